/** Takes a room's packets through the gate. */
import type { Entry } from '../../log/entry';
import type { LogId } from '../../log/ids';
import { useStore } from '../../store/state';
import { pauseIfDue } from '../../device/slices';
import { takePacket } from '../gate';
import { noteSender } from '../sender';
import { readPacket, type Packet } from '../packet';
import { peerOf } from '../presence';
import { Refusal } from '../../input/refusal';

export interface Intake {
  /** Every entry that passed, new to this device or not. */
  entries: Entry[];
  refusals: Refusal[];
}

/** A refused packet is left out, and the rest are stored. Rejects only if storage fails. */
export async function takeAll(party: LogId, messages: Uint8Array[]): Promise<Intake> {
  const refusals: Refusal[] = [];
  const note = (error: unknown): [] => {
    if (!(error instanceof Refusal)) throw error;
    refusals.push(error);
    return [];
  };

  const bySender = new Map<string, Packet[]>();
  for (const message of messages) {
    try {
      const packet = readPacket(message);
      const sender = `${packet.party} ${packet.from}`;
      if (!bySender.get(sender)?.push(packet)) bySender.set(sender, [packet]);
    } catch (error) {
      note(error);
    }
    await pauseIfDue();
  }

  const taken: Entry[][] = [];
  for (const packets of bySender.values()) {
    try {
      // A campaign is thousands of small packets, and one write for them all is far quicker.
      taken.push(await take(party, packets));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      for (const packet of packets) taken.push(await take(party, [packet]).catch(note));
    }
  }
  return { entries: taken.flat(), refusals };
}

async function take(party: LogId, packets: Packet[]): Promise<Entry[]> {
  const whole: Packet = {
    ...(packets.at(-1) as Packet),
    entries: packets.flatMap(({ entries }) => entries),
    versions: packets.findLast(({ versions }) => versions)?.versions,
    format: Math.max(...new Set(packets.map(({ format = 1 }) => format))),
  };
  await takePacket(party, whole);

  if (whole.from === useStore.getState().device) return whole.entries;
  // The packets may have waited for weeks, and must not replace what has been heard since.
  const sentAt = Math.min(Date.now(), whole.sentAt ?? 0);
  const isLatest = sentAt > (peerOf(party, whole.from).heardAt ?? 0);
  noteSender(party, isLatest ? whole : { ...whole, versions: undefined }, sentAt);
  return whole.entries;
}
