/** A snapshot is a log's fold, kept beside it so that opening a sheet reads one row. */
import type { Data } from '../engine/fields';
import type { System } from '../engine/system';
import { LAST_MOMENT, type Entry, type VersionVector } from './entry';
import { fold, isStale, recordAfter, shapeOf, takesEffect, type Folded } from './fold';
import { addToDigest } from './hash';
import type { LogId } from './ids';

export interface Snapshot<Record = Data> {
  log: LogId;
  record: Record;
  /** How many events wait for a review. */
  reviews: number;
  /** With `digest` and `have`, what two devices compare to find what is missing. */
  count: number;
  digest: number;
  have: VersionVector;
  /** The highest `seq` of each device, which is past `have` where there is a gap. */
  reached: VersionVector;
  /** The highest order of any entry. */
  highest: number;
}

export function snapshotOf(
  log: LogId,
  system: System | undefined,
  entries: Entry[],
  folded = fold(log, system, entries),
): Snapshot {
  const [record, reviews] = [folded.record, reviewsIn(folded)];
  const snapshot = { log, record, reviews, count: 0, digest: 0, have: {}, reached: {}, highest: 0 };
  for (const entry of bySeq(entries)) count(snapshot, entry);
  return snapshot;
}

export function reviewsIn({ events }: Folded): number {
  return events.filter((event) => event.review).length;
}

/**
 * The snapshot with one more entry, which must be the only one in its slot that takes effect. Gives
 * nothing unless it simply follows all the others: the log must then be folded again.
 */
export function advance(
  snapshot: Snapshot,
  system: System | undefined,
  entry: Entry,
): Snapshot | undefined {
  const follows = takesEffect(entry) && Math.min(entry.place, entry.order) > snapshot.highest;
  const counted = follows && countedOn(snapshot, [entry]);
  if (!counted || (system && isStale(system, entry, snapshot.record))) return undefined;
  return { ...counted, record: recordAfter(shapeOf(snapshot.log, system), snapshot.record, entry) };
}

/** The snapshot's counts with these entries too. Gives nothing at a gap, which takes a recount. */
export function countedOn(snapshot: Snapshot, entries: Entry[]): Snapshot | undefined {
  const next = { ...snapshot, have: { ...snapshot.have }, reached: { ...snapshot.reached } };
  for (const entry of bySeq(entries)) {
    const have = countIn(next.have, entry.device);
    if (entry.seq !== have + 1 || countIn(next.reached, entry.device) !== have) return undefined;
    count(next, entry);
  }
  return next;
}

function bySeq(entries: Entry[]): Entry[] {
  return entries.toSorted((one, other) => one.seq - other.seq);
}

export function countIn(vector: VersionVector, device: string): number {
  return Object.hasOwn(vector, device) ? (vector[device] as number) : 0;
}

function count(snapshot: Snapshot, { id, device, seq, order, place }: Entry): void {
  snapshot.count += 1;
  snapshot.digest = addToDigest(snapshot.digest, id);
  // A damaged number must not spread to the entries written after it.
  snapshot.highest = Math.max(snapshot.highest, sane(order), sane(place));
  if (!Number.isInteger(sane(seq)) || typeof device !== 'string') return;
  if (sane(seq) > countIn(snapshot.reached, device)) snapshot.reached[device] = seq;
  if (seq === countIn(snapshot.have, device) + 1) snapshot.have[device] = seq;
}

function sane(value: unknown): number {
  return typeof value === 'number' && value <= LAST_MOMENT ? value : 0;
}
