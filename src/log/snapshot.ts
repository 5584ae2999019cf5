/** A head is a log's fold, kept beside it so that opening a sheet reads one row. */
import type { Data } from '../engine/fields';
import type { System } from '../engine/system';
import { LAST_MOMENT, type Entry, type Tally } from './entry';
import { fold, isStale, recordAfter, shapeOf, takesEffect, type Folded } from './fold';
import { addToDigest } from './hash';
import type { LogId } from './ids';

export interface Head<Record = Data> {
  log: LogId;
  record: Record;
  /** How many events wait for a review. */
  reviews: number;
  /** With `digest` and `have`, what two devices compare to find what is missing. */
  count: number;
  digest: number;
  have: Tally;
  /** The highest `seq` of each device, which is past `have` where there is a gap. */
  reached: Tally;
  /** The highest order of any entry. */
  highest: number;
}

export function headOf(
  log: LogId,
  system: System | undefined,
  entries: Entry[],
  folded = fold(log, system, entries),
): Head {
  const [record, reviews] = [folded.record, reviewsIn(folded)];
  const head = { log, record, reviews, count: 0, digest: 0, have: {}, reached: {}, highest: 0 };
  for (const entry of bySeq(entries)) count(head, entry);
  return head;
}

export function reviewsIn({ events }: Folded): number {
  return events.filter((event) => event.review).length;
}

/**
 * The head with one more entry, which must be the only one in its slot that takes effect. Gives
 * nothing unless it simply follows all the others: the log must then be folded again.
 */
export function advance(head: Head, system: System | undefined, entry: Entry): Head | undefined {
  const follows = takesEffect(entry) && Math.min(entry.place, entry.order) > head.highest;
  const counted = follows && countedOn(head, [entry]);
  if (!counted || (system && isStale(system, entry, head.record))) return undefined;
  return { ...counted, record: recordAfter(shapeOf(head.log, system), head.record, entry) };
}

/** The head's counts with these entries too. Gives nothing at a gap, which takes a recount. */
export function countedOn(head: Head, entries: Entry[]): Head | undefined {
  const next = { ...head, have: { ...head.have }, reached: { ...head.reached } };
  for (const entry of bySeq(entries)) {
    const have = tallyOf(next.have, entry.device);
    if (entry.seq !== have + 1 || tallyOf(next.reached, entry.device) !== have) return undefined;
    count(next, entry);
  }
  return next;
}

function bySeq(entries: Entry[]): Entry[] {
  return entries.toSorted((one, other) => one.seq - other.seq);
}

export function tallyOf(tally: Tally, device: string): number {
  return Object.hasOwn(tally, device) ? (tally[device] as number) : 0;
}

function count(head: Head, { id, device, seq, order, place }: Entry): void {
  head.count += 1;
  head.digest = addToDigest(head.digest, id);
  // A damaged number must not spread to the entries written after it.
  head.highest = Math.max(head.highest, sane(order), sane(place));
  if (!Number.isInteger(sane(seq)) || typeof device !== 'string') return;
  if (sane(seq) > tallyOf(head.reached, device)) head.reached[device] = seq;
  if (seq === tallyOf(head.have, device) + 1) head.have[device] = seq;
}

function sane(value: unknown): number {
  return typeof value === 'number' && value <= LAST_MOMENT ? value : 0;
}
