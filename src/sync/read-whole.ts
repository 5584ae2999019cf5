import { LIMITS, megabytes, withCommas } from '../input/limits';
import { Refusal, tooLarge } from '../input/refusal';
import { inWorker } from '../worker/thread';
import type { Packet } from './packet';

/** The packet of a code or a file that starts with this message, with any further parts. */
export async function readWhole(
  first: Uint8Array,
  following: Iterable<Uint8Array>,
): Promise<Packet> {
  const { packet, size } = await inWorker('unpack', [first]);
  const { parts: wanted = 1 } = packet;
  if (wanted <= 1) return packet;

  const parts = [packet];
  let [bytes, count] = [size, packet.entries.length];
  for (const message of following) {
    const next = await inWorker('unpack', [message]);
    if (next.packet.from !== packet.from || next.packet.sentAt !== packet.sentAt) break;
    bytes += next.size;
    count += next.packet.entries.length;
    if (bytes > LIMITS.fileInflatedBytes)
      throw tooLarge(`${megabytes(LIMITS.fileInflatedBytes)} when unpacked`);
    if (count > LIMITS.fileEntries) throw tooLarge(`${withCommas(LIMITS.fileEntries)} events`);
    if (parts.push(next.packet) === wanted) {
      return { ...packet, entries: parts.flatMap(({ entries }) => entries) };
    }
  }
  throw new Refusal(
    'cut-off',
    `This file is cut off: it has ${parts.length} of its ${wanted} parts. Nothing was changed.`,
  );
}
