import { concatBytes } from '@noble/hashes/utils.js';
import { Inflate } from 'fflate';
import { megabytes } from '../../input/limits';
import { damaged, Refusal, tooLarge } from '../../input/refusal';

/** Deflate expands about a thousandfold at most, so one slice overshoots a limit by 8 MB at most. */
const SLICE_BYTES = 8 * 1024;

/** Inflates a slice at a time, and stops as soon as the result passes the limit. */
export function inflateWithin(packed: Uint8Array, limitBytes: number): Uint8Array {
  const pieces: Uint8Array[] = [];
  let size = 0;
  const stream = new Inflate((piece) => {
    size += piece.length;
    if (size > limitBytes) throw tooLarge(`${megabytes(limitBytes)} when unpacked`);
    pieces.push(piece);
  });

  try {
    for (let start = 0; start < packed.length; start += SLICE_BYTES) {
      const end = start + SLICE_BYTES;
      stream.push(packed.subarray(start, end), end >= packed.length);
    }
  } catch (error) {
    throw error instanceof Refusal ? error : damaged('it does not unpack');
  }
  return concatBytes(...pieces);
}
