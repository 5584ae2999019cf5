import { sha256 } from '@noble/hashes/sha2.js';
import { hex } from '@scure/base';

/** Eight hexadecimal digits that tell one message from another, and a whole one from a damaged one. */
export function checksum(bytes: Uint8Array): string {
  return hex.encode(sha256(bytes).subarray(0, 4)).toUpperCase();
}
