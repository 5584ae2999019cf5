import { sha256 } from '@noble/hashes/sha2.js';
import { hex } from '@scure/base';

/** Takes a list, because a long message has more pieces than a call may have arguments. */
export function joinBytes(pieces: readonly Uint8Array[]): Uint8Array<ArrayBuffer> {
  const whole = new Uint8Array(pieces.reduce((size, piece) => size + piece.length, 0));
  let offset = 0;
  for (const piece of pieces) {
    whole.set(piece, offset);
    offset += piece.length;
  }
  return whole;
}

/** Eight hexadecimal digits that tell one message from another, and a whole one from a damaged one. */
export function checksum(bytes: Uint8Array): string {
  return hex.encode(sha256(bytes).subarray(0, 4)).toUpperCase();
}
