/** The one format that links, codes, files and the relay all carry: a kind byte, then deflated JSON. */
import { Deflate, strFromU8, strToU8 } from 'fflate';
import * as v from 'valibot';
import { isData } from '../../engine/fields';
import { atOnce, pausingMap, type Pausable } from '../../engine/pausable';
import { withEntryLines } from '../../files/entry-lines';
import type { Entry } from '../../log/entry';
import type { LogId } from '../../log/ids';
import {
  countSchema,
  faultIn,
  faultInEntry,
  idSchema,
  logSchema,
  versionVectorSchema,
  timeSchema,
} from '../../log/validity';
import type { Loan } from '../../store/storage/borrowing';
import { joinBytes } from './bytes';
import { inflatingWithin } from './inflate';
import { parsingWithinLimits } from '../../input/json';
import { LIMITS, megabytes, withCommas } from '../../input/limits';
import { MessageKind, messageKindOf } from './message';
import type { Versions } from '../../log/versions';
import { damaged, Refusal, tooLarge } from '../../input/refusal';

/** Newer versions may add fields, which older ones ignore. */
export interface Packet {
  /** Absent from a phone that asks to join, as it knows no party yet. */
  party?: LogId;
  /** The sender's device. */
  from: string;
  entries: Entry[];
  /** The party's name, to say whose this is when it reaches the wrong one. */
  title?: string;
  /** The sender's name for themselves. */
  author?: string;
  /** By the sender's clock. It only ever makes a file look older than its arrival. */
  sentAt?: number;
  /** The stored format that the sender writes. The first release sends none, which means 1. */
  format?: number;
  /** What the sender holds of each shared log. */
  versions?: Versions;
  /** From the GM: how many seconds ago each other device was heard, or 0 while it is live. */
  heard?: Record<string, number>;
  /** From the GM: the format of each of those devices, where it is known. */
  formats?: Record<string, number>;
  /** Through a relay: the sender's X25519 key, in hexadecimal. */
  publicKey?: string;
  /** In a room that the GM has closed: the next room's key, sealed for each device that stays. */
  handover?: Record<string, string>;
  /** In a file: how many packets it takes, of which this is one. */
  parts?: number;
  /** Opens a conversation: anything sent earlier may have been lost. */
  hello?: boolean;
  /** From the GM to a new phone, ahead of the long logs themselves. */
  loans?: Loan[];
  /** Through a relay, from a phone that holds nothing of the party. */
  wantsLoans?: boolean;
}

const ENTRIES_IN_A_PART = 5_000;
/** The first release reads only a file's first packet, so a file is one for as long as is safe. */
const MOST_ENTRIES_UNSPLIT = 20_000;

/** The first release named the versions `holdings`, and its devices still read and write that. */
type WirePacket = Omit<Packet, 'versions'> & { holdings?: Versions };

const foldState = { record: v.custom(isData), reviews: countSchema, isInDoubt: v.boolean() };

const loanSchema = v.object({
  snapshot: v.object({
    ...foldState,
    log: logSchema,
    build: v.string(),
    count: countSchema,
    digest: countSchema,
    have: versionVectorSchema,
    reached: versionVectorSchema,
    highest: timeSchema,
    touched: timeSchema,
  }),
  checkpoint: v.object({ ...foldState, place: timeSchema, reached: versionVectorSchema }),
  entries: v.custom(Array.isArray),
});

const schema = v.object({
  party: v.optional(v.pipe(logSchema, v.startsWith('party:'))),
  from: idSchema,
  entries: v.custom(Array.isArray),
  title: v.optional(v.pipe(v.string(), v.maxLength(200))),
  author: v.optional(v.pipe(v.string(), v.maxLength(200))),
  sentAt: v.optional(timeSchema),
  holdings: v.optional(
    v.record(
      logSchema,
      v.object({ have: versionVectorSchema, count: countSchema, digest: countSchema }),
    ),
  ),
  heard: v.optional(v.record(idSchema, countSchema)),
  format: v.optional(countSchema),
  formats: v.optional(v.record(idSchema, countSchema)),
  publicKey: v.optional(v.pipe(v.string(), v.regex(/^[0-9a-f]{64}$/))),
  handover: v.optional(v.record(idSchema, v.string())),
  parts: v.optional(countSchema),
  hello: v.optional(v.boolean()),
  loans: v.optional(v.pipe(v.array(loanSchema), v.maxLength(LIMITS.logs))),
  wantsLoans: v.optional(v.boolean()),
});

function checkCounts({ entries, versions = {}, heard = {} }: Packet): void {
  if (entries.length > LIMITS.entries) throw tooLarge(`${withCommas(LIMITS.entries)} events`);
  const logs = new Set(entries.map((entry: Entry | null) => entry?.log));
  if (Math.max(logs.size, Object.keys(versions).length, Object.keys(heard).length) > LIMITS.logs) {
    throw tooLarge(`${withCommas(LIMITS.logs)} characters or devices`);
  }
}

/** The entries are left as they came, so that fields which this version does not know are kept. */
function* checkingEntries(entries: Entry[]): Pausable<void> {
  yield* pausingMap(entries.entries(), ([index, entry]) => {
    const fault = faultInEntry(entry);
    if (fault) throw damaged(`event ${index + 1} has no valid “${fault}”`);
  });
}

/** Refuses to write what no device would read. */
export function writePacket(packet: Packet): Uint8Array {
  return atOnce(writingPacket(packet));
}

function* writingPacket(packet: Packet): Pausable<Uint8Array> {
  checkCounts(packet);
  const { versions, entries, ...rest } = packet;
  const header: Omit<WirePacket, 'entries'> = { ...rest, holdings: versions };
  const pieces: Uint8Array[] = [Uint8Array.of(MessageKind.packet)];
  const stream = new Deflate((piece) => pieces.push(piece));
  let size = 0;
  for (const text of withEntryLines(header, entries)) {
    const json = strToU8(text);
    size += json.length;
    if (size > LIMITS.inflatedBytes) throw tooLarge(megabytes(LIMITS.inflatedBytes));
    stream.push(json);
    yield;
  }
  stream.push(new Uint8Array(), true);
  const message = joinBytes(pieces);
  if (message.length > LIMITS.packedBytes) throw tooLarge(megabytes(LIMITS.packedBytes));
  return message;
}

/** The packet as several, each with a share of the entries that is far below the limits. */
export function inParts(packet: Packet): Packet[] {
  const length = Math.max(1, Math.ceil(packet.entries.length / ENTRIES_IN_A_PART));
  return Array.from({ length }, (_, part) => ({
    ...packet,
    entries: packet.entries.slice(part * ENTRIES_IN_A_PART, (part + 1) * ENTRIES_IN_A_PART),
  }));
}

/** The messages that a file holds: one, or several for a long history. */
export function* writingParts(packet: Packet): Pausable<Uint8Array[]> {
  const { length } = packet.entries;
  if (length > LIMITS.fileEntries) throw tooLarge(`${withCommas(LIMITS.fileEntries)} events`);
  if (length <= MOST_ENTRIES_UNSPLIT) return [yield* writingPacket(packet)];
  const parts = inParts(packet);
  const messages: Uint8Array[] = [];
  for (const part of parts) messages.push(yield* writingPacket({ ...part, parts: parts.length }));
  return messages;
}

/** The packet that starts with this message, with any further parts that `writingParts` made. */
export function* readingWhole(
  first: Uint8Array,
  following: Iterable<Uint8Array>,
): Pausable<Packet> {
  const { packet, size } = yield* unpacking(first);
  const { parts: wanted = 1 } = packet;
  if (wanted <= 1) return packet;

  const parts = [packet];
  let [bytes, count] = [size, packet.entries.length];
  for (const message of following) {
    const next = yield* unpacking(message);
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

/** The whole packet, valid in form, or a `Refusal`. Whether it may be stored is the gate's to say. */
export function readPacket(message: Uint8Array): Packet {
  return atOnce(unpacking(message)).packet;
}

function* unpacking(message: Uint8Array): Pausable<{ packet: Packet; size: number }> {
  if (message.length > LIMITS.packedBytes) throw tooLarge(megabytes(LIMITS.packedBytes));
  if (messageKindOf(message) !== 'packet') {
    throw new Refusal('wrong-step', 'That code starts a live link. Use it on the Connect screen.');
  }
  const json = yield* inflatingWithin(message.subarray(1), LIMITS.inflatedBytes);
  const value = yield* parsingWithinLimits(strFromU8(json));
  const fault = faultIn(schema, value);
  if (fault) throw damaged(`it has no valid “${fault}”`);

  const { holdings, ...rest } = value as WirePacket;
  const packet: Packet = { ...rest, versions: holdings };
  checkCounts(packet);
  yield* checkingEntries(packet.entries);
  for (const { snapshot, entries } of packet.loans ?? []) {
    yield* checkingEntries(entries);
    const isOfLog = entries.every(({ log }) => log === snapshot.log);
    if (!isOfLog || entries.length > snapshot.count)
      throw damaged('a sheet does not fit its events');
  }
  return { packet, size: json.length };
}
