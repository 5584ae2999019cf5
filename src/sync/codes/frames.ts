// A message too long for one QR code is cut into pieces. The first frames are the pieces, and each
// later frame is the XOR of a different half of them. Any frames will do, in any order: a camera
// that misses some needs about as many more, and never waits for a particular one to come round.
import { concatBytes } from '@noble/hashes/utils.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { hex, utf8 } from '@scure/base';
import { checksum } from '../packet/bytes';
import { LIMITS } from '../../input/limits';
import { Refusal } from '../../input/refusal';
import { findCode, readLetters, toText, verified, writeCode } from './text';

/** Fills a version 14 code, which is 73 modules wide: five pixels each on a small phone. */
const PIECE_BYTES = 400;
export const FRAMES_PER_SECOND = 10;
/** Frame numbers start again here, to keep the header short. */
const LAST_FRAME = 99_999;
const MESSAGES_KEPT = 8;

export interface AnimatedCode {
  /** How many frames a camera must catch. One means a still code. */
  pieces: number;
  frame(number: number): string;
}

export type Progress =
  { done: false; caught: number; needed: number } | { done: true; message: Uint8Array };

/** The XOR of the pieces whose bits are set in `mix`. */
interface Blend {
  mix: bigint;
  data: bigint;
}

export function fitsInCode(byteCount: number): boolean {
  return byteCount <= LIMITS.frames * PIECE_BYTES;
}

function measure(length: number): { pieces: number; pieceBytes: number } {
  if (!fitsInCode(length)) {
    throw new Refusal('This is too long for a code. Use a live link or a file.');
  }
  const pieces = Math.ceil(length / PIECE_BYTES);
  return { pieces, pieceBytes: Math.ceil(length / pieces) };
}

function toNumber(bytes: Uint8Array): bigint {
  return BigInt(`0x${hex.encode(bytes)}`);
}

function toBytes(number: bigint, length: number): Uint8Array {
  return hex.decode(number.toString(16).padStart(length * 2, '0'));
}

function mixOf(frame: number, pieces: number): bigint {
  if (frame < pieces) return 1n << BigInt(frame);
  const blocks = Array.from({ length: Math.ceil(pieces / 256) }, (_, block) =>
    sha256(utf8.decode(`${frame}/${block}`)),
  );
  return BigInt.asUintN(pieces, toNumber(concatBytes(...blocks))) || 1n;
}

function blendOf(mix: bigint, pieces: readonly bigint[]): bigint {
  const bits = mix.toString(2);
  return pieces.reduce(
    (data, piece, index) => (bits.at(-1 - index) === '1' ? data ^ piece : data),
    0n,
  );
}

export function makeAnimatedCode(message: Uint8Array): AnimatedCode {
  const { pieces, pieceBytes } = measure(message.length);
  if (pieces === 1) return { pieces, frame: () => toText(message) };

  const padded = new Uint8Array(pieces * pieceBytes);
  padded.set(message);
  const numbers = Array.from({ length: pieces }, (_, index) =>
    toNumber(padded.subarray(index * pieceBytes, (index + 1) * pieceBytes)),
  );
  const header = { checksum: checksum(message), length: message.length };
  return {
    pieces,
    frame(number) {
      const frame = number % (LAST_FRAME + 1);
      const data = blendOf(mixOf(frame, pieces), numbers);
      return writeCode({ ...header, frame }, toBytes(data, pieceBytes));
    },
  };
}

/** Gathers frames into messages. It keeps several apart, as two phones may be in view by turns. */
export class FrameCollector {
  /** For each message, the last seen last, its blends by the highest piece that each holds. */
  private readonly partial = new Map<string, Map<number, Blend>>();

  add(text: string): Progress {
    const code = findCode(text);
    if (code.frame === undefined) {
      return { done: true, message: verified(code, readLetters(code, code.length)) };
    }

    const { pieces, pieceBytes } = measure(code.length);
    const data = toNumber(readLetters(code, pieceBytes));
    const name = `${code.checksum}-${code.length}`;
    const blends = this.partial.get(name) ?? new Map<number, Blend>();
    this.partial.delete(name);
    insert(blends, { mix: mixOf(code.frame, pieces), data });
    if (blends.size < pieces) {
      this.partial.set(name, blends);
      for (const stale of [...this.partial.keys()].slice(0, -MESSAGES_KEPT))
        this.partial.delete(stale);
      return { done: false, caught: blends.size, needed: pieces };
    }
    const padded = concatBytes(...solve(blends).map((piece) => toBytes(piece, pieceBytes)));
    return { done: true, message: verified(code, padded.subarray(0, code.length)) };
  }
}

/** Gaussian elimination: a frame that adds nothing new cancels to zero and is dropped. */
function insert(blends: Map<number, Blend>, { mix, data }: Blend): void {
  while (mix !== 0n) {
    const highest = highestBit(mix);
    const known = blends.get(highest);
    if (!known) {
      blends.set(highest, { mix, data });
      return;
    }
    mix ^= known.mix;
    data ^= known.data;
  }
}

function highestBit(number: bigint): number {
  const digits = number.toString(16);
  return (digits.length - 1) * 4 + 31 - Math.clz32(parseInt(digits.charAt(0), 16));
}

/** Each blend holds only its own piece and lower ones, which are known by the time it is reached. */
function solve(blends: Map<number, Blend>): bigint[] {
  const pieces: bigint[] = [];
  for (const [, { mix, data }] of [...blends].sort(([a], [b]) => a - b)) {
    pieces.push(data ^ blendOf(mix, pieces));
  }
  return pieces;
}
