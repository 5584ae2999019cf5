/** A snapshot is a log's fold, kept beside it so that opening a sheet reads one row. */
import type { Data } from '../../engine/fields';
import type { System } from '../../engine/system';
import { checkpointAfter, isPast, type Checkpoint } from './checkpoint';
import { countIn, LAST_MOMENT, takesEffect, type Entry, type VersionVector } from '../entry';
import { fold, recordAfter, shapeOf, type Folded, type FoldState } from './index';
import { fromCurrent } from '../formats';
import { addToDigest } from '../hash';
import type { LogId } from '../ids';
import type { Character } from '../records/character';
import { ID } from '../validity';
import { isPhonesRound, type Unsettled } from './unsettled';

export interface Snapshot<Record = Data> extends Omit<FoldState, 'record'> {
  log: LogId;
  record: Record;
  /** Why it needs settling, if it does. */
  unsettled?: Unsettled['why'];
  /** With `digest` and `have`, what two devices compare to find what is missing. */
  count: number;
  digest: number;
  /** How many of each device's entries are held without a gap. */
  have: VersionVector;
  /** The highest `seq` of each device, which is past `have` where there is a gap. */
  reached: VersionVector;
  /** The highest order of any entry. */
  highest: number;
  /** The latest time on any entry, which says roughly which logs have changed most lately. */
  touched: number;
}

/** All that it takes to number a log's next entry. */
export type Reach = Pick<Snapshot, 'reached' | 'highest'>;

export function snapshotOf(
  log: LogId,
  system: System | undefined,
  entries: Entry[],
  viewer?: string,
): Snapshot {
  return counting(log, entries, fold(log, system, entries, undefined, viewer));
}

export interface WholeFold {
  snapshot: Snapshot;
  checkpoint?: Checkpoint;
}

export function foldWhole(
  log: LogId,
  system: System | undefined,
  entries: Entry[],
  viewer: string,
): WholeFold {
  const folded = fold(log, system, entries, undefined, viewer);
  const checkpoint = checkpointAfter(entries, folded);
  return { snapshot: counting(log, entries, folded), checkpoint };
}

/** The snapshot of a whole log that has been folded. */
export function counting(
  log: LogId,
  entries: Entry[],
  { record, doubts, unsettled }: Folded,
): Snapshot {
  const counts = { count: 0, digest: 0, have: {}, reached: {}, highest: 0, touched: 0 };
  const snapshot = { log, record, doubts, unsettled: unsettled?.why, ...counts };
  for (const entry of bySeq(entries)) count(snapshot, entry);
  return snapshot;
}

/**
 * The snapshot with one more entry, which must be the only one of its event. Gives nothing unless
 * it simply follows all the others: the log must then be folded again.
 */
export function advance(
  snapshot: Snapshot,
  system: System | undefined,
  entry: Entry,
): Snapshot | undefined {
  const { log, record, highest, unsettled } = snapshot;
  const revision = fromCurrent(entry);
  const follows =
    takesEffect(entry) &&
    entry.copy === undefined &&
    isPast({ ...snapshot, place: highest }, entry);
  // Only a fold can tell whether these leave the log in need of settling.
  const mayUnsettle =
    (unsettled && unsettled !== 'round') ||
    entry.settles ||
    isPhonesRound(revision) ||
    (record as Partial<Character>).earlyDice?.length;
  const counted = follows && !mayUnsettle && countedOn(snapshot, [entry]);
  if (!counted) return undefined;
  return { ...counted, record: recordAfter(shapeOf(log, system), record, revision, !!entry.gmOf) };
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

function count(snapshot: Snapshot, entry: Entry): void {
  const { id, device, seq, time } = entry;
  snapshot.count += 1;
  snapshot.digest = addToDigest(snapshot.digest, id);
  snapshot.touched = Math.max(snapshot.touched, sane(time));
  extend(snapshot, entry);
  if (typeof device === 'string' && seq === countIn(snapshot.have, device) + 1) {
    snapshot.have[device] = seq;
  }
}

/** How far a log would reach with these entries too. */
export function reachWith({ reached, highest }: Reach, entries: Entry[]): Reach {
  const reach = { reached: { ...reached }, highest };
  for (const entry of entries) extend(reach, entry);
  return reach;
}

/** A damaged number must not spread to the entries written after it. */
function extend(reach: Reach, { device, seq, order, place }: Entry): void {
  reach.highest = Math.max(reach.highest, sane(order), sane(place));
  if (!Number.isInteger(sane(seq)) || typeof device !== 'string' || !ID.test(device)) return;
  if (sane(seq) > countIn(reach.reached, device)) reach.reached[device] = seq;
}

function sane(value: unknown): number {
  return typeof value === 'number' && value <= LAST_MOMENT ? value : 0;
}
