/** The one format that links, codes, files and the relay all carry: a kind byte, then deflated JSON. */
import { concatBytes } from '@noble/hashes/utils.js';
import { deflateSync, strFromU8, strToU8 } from 'fflate';
import * as v from 'valibot';
import type { Entry } from '../../log/entry';
import {
  countSchema,
  faultIn,
  faultInEntry,
  idSchema,
  logSchema,
  versionVectorSchema,
  timeSchema,
} from '../../log/validity';
import { inflateWithin } from './inflate';
import { parseWithinLimits } from '../../input/json';
import { LIMITS, megabytes, withCommas } from '../../input/limits';
import { MessageKind, messageKindOf } from './message';
import type { Versions } from '../../log/fold/versions';
import { damaged, Refusal, tooLarge } from '../../input/refusal';

/** A file with up to this many entries is one packet, and so can also be shown as a code. */
const MOST_ENTRIES_UNSPLIT = 20_000;
const ENTRIES_IN_A_PART = 5_000;

const nameSchema = v.pipe(v.string(), v.maxLength(200));
const versionSchema = v.object({
  have: versionVectorSchema,
  count: countSchema,
  digest: countSchema,
});

/** Newer versions may add fields, which older ones ignore. */
const schema = v.object({
  /** Absent from a phone that asks to join, as it knows no party yet. */
  party: v.optional(v.pipe(logSchema, v.startsWith('party:'))),
  /** The sender's device. */
  from: idSchema,
  entries: v.custom<Entry[]>(Array.isArray),
  /** The party's name, to say whose this is when it reaches the wrong one. */
  title: v.optional(nameSchema),
  /** The sender's name for themselves. */
  author: v.optional(nameSchema),
  /** By the sender's clock. It only ever makes a file look older than its arrival. */
  sentAt: v.optional(timeSchema),
  /** The stored format that the sender writes. The first release sends none, which means 1. */
  format: v.optional(countSchema),
  /** What the sender holds of each shared log. */
  holdings: v.optional(v.record(logSchema, versionSchema)),
  /** From the GM: how many seconds ago each other device was heard, or 0 while it is live. */
  heard: v.optional(v.record(idSchema, countSchema)),
  /** From the GM: the format of each of those devices, where it is known. */
  formats: v.optional(v.record(idSchema, countSchema)),
  /** Through a relay: the sender's X25519 key, in hexadecimal. */
  publicKey: v.optional(v.pipe(v.string(), v.regex(/^[0-9a-f]{64}$/))),
  /** In a room that the GM has closed: the next room's key, sealed for each device that stays. */
  handover: v.optional(v.record(idSchema, v.string())),
  /** A long history is cut into this many packets. This is the one numbered `part`, from 1. */
  parts: v.optional(countSchema),
  part: v.optional(countSchema),
  /** Opens a conversation: anything sent earlier may have been lost. */
  hello: v.optional(v.boolean()),
});

type WirePacket = v.InferOutput<typeof schema>;

/** The first release named the versions `holdings`, and the files and relays that it filled still do. */
export type Packet = Omit<WirePacket, 'holdings'> & { versions?: Versions };

function checkCounts({ entries, versions = {}, heard = {} }: Packet): void {
  if (entries.length > LIMITS.entries) throw tooLarge(`${withCommas(LIMITS.entries)} events`);
  const logs = new Set(entries.map((entry: Entry | null) => entry?.log));
  if (Math.max(logs.size, Object.keys(versions).length, Object.keys(heard).length) > LIMITS.logs) {
    throw tooLarge(`${withCommas(LIMITS.logs)} characters or devices`);
  }
}

/** Refuses to write what no device would read. */
export function writePacket(packet: Packet): Uint8Array {
  checkCounts(packet);
  const { versions, ...rest } = packet;
  const json = strToU8(JSON.stringify({ ...rest, holdings: versions } satisfies WirePacket));
  if (json.length > LIMITS.inflatedBytes) throw tooLarge(megabytes(LIMITS.inflatedBytes));
  const message = concatBytes(Uint8Array.of(MessageKind.packet), deflateSync(json));
  if (message.length > LIMITS.packedBytes) throw tooLarge(megabytes(LIMITS.packedBytes));
  return message;
}

/** One message, or several where the packet has more than `most` entries. */
export function writeParts(packet: Packet, most: number): Uint8Array[] {
  const parts = Math.ceil(packet.entries.length / most);
  if (parts <= 1) return [writePacket(packet)];
  return Array.from({ length: parts }, (_, index) => {
    const entries = packet.entries.slice(index * most, (index + 1) * most);
    return writePacket({ ...packet, entries, parts, part: index + 1 });
  });
}

export function writeFileParts(packet: Packet): Uint8Array[] {
  const { length } = packet.entries;
  if (length > LIMITS.fileEntries) throw tooLarge(`${withCommas(LIMITS.fileEntries)} events`);
  return writeParts(
    packet,
    length > MOST_ENTRIES_UNSPLIT ? ENTRIES_IN_A_PART : MOST_ENTRIES_UNSPLIT,
  );
}

/** Each message's packet, or why it was refused. */
export function readEach(messages: Uint8Array[]): (Packet | string)[] {
  return messages.map((message) => {
    try {
      return readPacket(message);
    } catch (error) {
      if (error instanceof Refusal) return error.message;
      throw error;
    }
  });
}

/** The whole packet, valid in form, or a `Refusal`. Whether it may be stored is the gate's to say. */
export function readPacket(message: Uint8Array): Packet {
  return unpack(message).packet;
}

/** As `readPacket`, with the packet's size when unpacked. */
export function unpack(message: Uint8Array): { packet: Packet; size: number } {
  if (message.length > LIMITS.packedBytes) throw tooLarge(megabytes(LIMITS.packedBytes));
  if (messageKindOf(message) !== 'packet') {
    throw new Refusal('That code starts a live link. Use it on the Connect screen.');
  }
  const json = inflateWithin(message.subarray(1), LIMITS.inflatedBytes);
  const value = parseWithinLimits(strFromU8(json));
  const fault = faultIn(schema, value);
  if (fault) throw damaged(`it has no valid “${fault}”`);

  const { holdings, ...rest } = value as WirePacket;
  const packet: Packet = { ...rest, versions: holdings };
  checkCounts(packet);
  // The entries are left as they came, so that fields which this version does not know are kept.
  for (const [index, entry] of packet.entries.entries()) {
    const wrong = faultInEntry(entry);
    if (wrong) throw damaged(`event ${index + 1} has no valid “${wrong}”`);
  }
  return { packet, size: json.length };
}
