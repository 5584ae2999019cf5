// The written form of any message: FW1-CHECKSUM-LENGTH-BASE32. One frame of an animated code has
// LENGTH/NUMBER in place of LENGTH. Every character is in the compact alphabet of QR codes, and
// none is changed by a chat or mail program.
import { base32nopad } from '@scure/base';
import { checksum } from '../packet/bytes';
import { LIMITS, megabytes } from '../../input/limits';
import { damaged, fromNewerVersion, Refusal, tooLarge } from '../../input/refusal';

const FORMAT = 1;
const BITS_PER_LETTER = 5;
/** Leaves room for the line breaks and words around the longest message. */
export const MAX_TEXT_LENGTH = LIMITS.packedBytes * 2;
/** What wrapping, quoting in a reply and invisible formatting add to a pasted code. */
const PADDING = /[\s>\p{Cc}\p{Cf}]+/gu;
const START = /FW(\d{1,3})-[0-9A-F]/;
const HEADER = /FW1-([0-9A-F]{8})-(\d{1,10})(?:\/(\d{1,6}))?-/;

export interface Header {
  /** Of the whole message, as is the length. */
  checksum: string;
  length: number;
  frame?: number;
}

export interface Code extends Header {
  /** Whatever follows the header, which may run on into other words. */
  letters: string;
}

export function writeCode(header: Header, bytes: Uint8Array): string {
  const frame = header.frame === undefined ? '' : `/${header.frame}`;
  return `FW${FORMAT}-${header.checksum}-${header.length}${frame}-${base32nopad.encode(bytes)}`;
}

/** Finds the code in scanned or pasted text, whatever its case and whatever surrounds it. */
export function findCode(text: string): Code {
  if (text.length > MAX_TEXT_LENGTH) throw tooLarge(megabytes(MAX_TEXT_LENGTH));
  const compact = text.replace(PADDING, '').toUpperCase();
  const match = HEADER.exec(compact);
  if (!match) throw explainMissingHeader(compact);

  const [header, sum = '', length, frame] = match;
  if (Number(length) > LIMITS.packedBytes) throw tooLarge(megabytes(LIMITS.packedBytes));
  if (Number(length) === 0) throw damaged('it is empty');
  return {
    checksum: sum,
    length: Number(length),
    frame: frame === undefined ? undefined : Number(frame),
    letters: compact.slice(match.index + header.length),
  };
}

function explainMissingHeader(compact: string): Refusal {
  if (compact === '') return new Refusal('That is empty. Ask for the code again.');
  const format = START.exec(compact)?.[1];
  if (Number(format) > FORMAT) return fromNewerVersion();
  if (format) return cutOff('its end is missing');
  if (/^[A-Z2-7]{60}/.test(compact.slice(0, 60))) return cutOff('its beginning is missing');
  if (compact.startsWith('{')) {
    return new Refusal(
      'That looks like a backup or a character file. Open it under “Back up, restore or import”.',
    );
  }
  return new Refusal(
    'That is not a Fleshwound code. Use the one on the other device’s Connect screen.',
  );
}

function cutOff(detail: string): Refusal {
  return new Refusal(`This code is cut off: ${detail}. Copy all of it, or send it as a file.`);
}

export function readLetters(code: Code, byteCount: number): Uint8Array {
  const needed = Math.ceil((byteCount * 8) / BITS_PER_LETTER);
  if (code.letters.length < needed) {
    throw cutOff(`only ${Math.floor((100 * code.letters.length) / needed)}% of it is here`);
  }
  try {
    return base32nopad.decode(code.letters.slice(0, needed));
  } catch {
    throw damaged('part of it is missing or changed');
  }
}

export function verified(header: Header, message: Uint8Array): Uint8Array {
  if (checksum(message) !== header.checksum) throw damaged('part of it is missing or changed');
  return message;
}

export function toText(message: Uint8Array): string {
  return writeCode({ checksum: checksum(message), length: message.length }, message);
}

export function fromText(text: string): Uint8Array {
  const code = findCode(text);
  if (code.frame !== undefined) throw cutOff('it is one frame of a moving code');
  return verified(code, readLetters(code, code.length));
}

/** The messages in a text, of which there is at least one. Each is decoded only when asked for. */
export function* messagesIn(text: string): Generator<Uint8Array> {
  if (text.length > LIMITS.fileBytes) throw tooLarge(megabytes(LIMITS.fileBytes));
  const compact = text.replace(PADDING, '').toUpperCase();
  let start = 0;
  for (const { index } of compact.matchAll(new RegExp(HEADER, 'g'))) {
    if (HEADER.test(compact.slice(start, index))) yield fromText(compact.slice(start, index));
    start = index;
  }
  yield fromText(compact.slice(start));
}
