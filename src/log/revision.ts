/** An entry as the fold reads it, and what the writer of one knew of another. */
import { dequal } from 'dequal/lite';
import type { Effect } from '../engine/effects';
import { firstIndex } from '../engine/numbers';
import { countIn, isOld, type Entry, type VersionVector } from './entry';
import type { Moment } from './records/time';

/** What reading a format 2 entry found. None of it is stored. */
interface OldReading {
  /** Only the rules can tell whether it counted, or version 0.2 asked about it. Settling must look. */
  isGuessed?: boolean;
  /** Version 0.2 asked which of these moments it happened at. */
  mayHaveBeen?: Moment[];
  /** Version 0.2 asked whether this copy counts, or another. */
  isDisputed?: boolean;
  /** Version 0.2 asked whether it was this earlier entry's event, typed again. */
  looksLike?: string;
  /** The effects of a hand edit that clashed with another, before the two were merged. */
  asTyped?: Effect[];
  /** The effects of a death that waits for an answer. */
  heldBack?: Effect[];
}

/** One telling of an event: the first, or an undo, a redo or a correction of it. */
export interface Revision extends Omit<Entry, 'slot' | 'revision'>, OldReading {
  event: string;
  copy: string;
  replaces: string[];
  when: Moment;
}

export function isCounted(vector: VersionVector | undefined, { device, seq }: Revision): boolean {
  return vector !== undefined && countIn(vector, device) >= seq;
}

/** Whether the writer of `one` held `other`. An entry that does not say goes by its order. */
export function hasSeen(one: Revision, other: Revision): boolean {
  if (one.device === other.device) return one.seq > other.seq;
  // A device that had not been updated kept newer entries, but did not show them.
  if (isOld(one) && !isOld(other)) return false;
  return one.saw ? isCounted(one.saw, other) : one.order > other.order;
}

/** Whether two entries were written by devices that had not heard from each other. */
export function wereApart(one: Revision, other: Revision): boolean {
  return one !== other && !hasSeen(one, other) && !hasSeen(other, one);
}

/** Each device's entries, in the order that it wrote them. */
export type Writers = Revision[][];

export function writersOf(revisions: Revision[]): Writers {
  const bySeq = revisions.toSorted((one, other) => one.seq - other.seq);
  return [...groupBy(bySeq, ({ device }) => device).values()];
}

/** The index of the first of one device's entries that the writer of `revision` did not hold. */
export function firstUnseen(revision: Revision, written: Revision[]): number {
  return firstIndex(written, (other) => !hasSeen(revision, other));
}

/** The entries that were written apart from this one. */
export function apartFrom(revision: Revision, writers: Writers): Revision[] {
  return writers.flatMap((written) => {
    const from = firstUnseen(revision, written);
    let end = from;
    while (end < written.length && wereApart(revision, written[end] as Revision)) end++;
    return written.slice(from, end);
  });
}

/** Whether two revisions of one event leave it the same, whoever wrote them and why. */
export function areAlike(one: Revision, other: Revision): boolean {
  const gist = ({ undone, movedAs, effects, cause }: Revision): unknown =>
    undone ? [movedAs] : [effects, cause?.input];
  return dequal(gist(one), gist(other));
}

export function groupBy<Item, Key>(items: Item[], keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const group = groups.get(keyOf(item));
    if (group) group.push(item);
    else groups.set(keyOf(item), [item]);
  }
  return groups;
}

/** Oldest first. */
export function byOrder(one: Revision, other: Revision): number {
  return one.order - other.order || compareText(one.id, other.id);
}

/** By code unit, which is the same on every device, unlike a locale's order. */
export function compareText(one: string, other: string): number {
  return Number(one > other) - Number(one < other);
}
