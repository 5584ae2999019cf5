/** Takes a room's packets through the gate. */
import type { Entry } from '../../log/entry';
import type { LogId } from '../../log/ids';
import { useStore } from '../../store/state';
import { inWorker } from '../../worker/thread';
import { REMOVED, takePacket } from '../gate';
import { noteSender } from '../sender';
import { readEach, type Packet } from '../packet';
import { peerOf, useArrival } from '../presence';
import { Refusal } from '../../input/refusal';

export interface Intake {
  /** Every entry that passed, new to this device or not. */
  entries: Entry[];
  /** Why the last packet that was left out was refused. A removed device's are expected. */
  refusal?: string;
}

/** A refused packet is left out, and the rest are stored. Rejects only if storage fails. */
export async function takeAll(party: LogId, messages: Uint8Array[]): Promise<Intake> {
  let refusal: string | undefined;
  const note = (error: unknown): [] => {
    if (!(error instanceof Refusal)) throw error;
    if (error.message !== REMOVED) refusal = error.message;
    return [];
  };

  const bySender = new Map<string, Packet[]>();
  for (const read of await readAll(messages)) {
    if (typeof read === 'string') {
      refusal = read;
      continue;
    }
    const sender = `${read.party} ${read.from}`;
    if (!bySender.get(sender)?.push(read)) bySender.set(sender, [read]);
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
  return { entries: taken.flat(), refusal };
}

/** A few hundred entries, which are read sooner than the worker could be asked. */
const BYTES_AT_ONCE = 30_000;

async function readAll(messages: Uint8Array[]): Promise<ReturnType<typeof readEach>> {
  const batches: Uint8Array[][] = [];
  let bytes = 0;
  for (const message of messages) {
    (batches[Math.floor((bytes += message.length) / BYTES_AT_ONCE)] ??= []).push(message);
  }
  if (bytes < BYTES_AT_ONCE) return readEach(messages);

  const read: ReturnType<typeof readEach> = [];
  try {
    for (const batch of batches.filter(Boolean)) {
      read.push(...(await inWorker('readEach', [batch])));
      useArrival.setState({ share: read.length / messages.length });
    }
    return read;
  } finally {
    useArrival.setState({ share: undefined });
  }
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
