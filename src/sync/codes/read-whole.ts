import { LIMITS, megabytes, withCommas } from '../../input/limits';
import { Refusal, tooLarge } from '../../input/refusal';
import { unpack, type Packet } from '../packet';
import { messagesIn } from './text';

/** The first packet in a code or a file, with any further parts that it has. */
export function readWhole(text: string): Packet {
  const parts: Packet[] = [];
  let [bytes, count] = [0, 0];
  for (const message of messagesIn(text)) {
    const { packet, size } = unpack(message);
    const [first = packet] = parts;
    if (packet.from !== first.from || packet.sentAt !== first.sentAt) break;
    bytes += size;
    count += packet.entries.length;
    if (bytes > LIMITS.fileInflatedBytes)
      throw tooLarge(`${megabytes(LIMITS.fileInflatedBytes)} when unpacked`);
    if (count > LIMITS.fileEntries) throw tooLarge(`${withCommas(LIMITS.fileEntries)} events`);
    if (parts.push(packet) >= (first.parts ?? 1)) {
      return { ...first, entries: parts.flatMap(({ entries }) => entries) };
    }
  }
  throw new Refusal(
    `This file is cut off: it has ${parts.length} of its ${parts[0]?.parts} parts. Nothing was changed.`,
  );
}
