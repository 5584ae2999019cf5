/** A record is the effects of its log's standing entries, applied in order. */
import type { AnySheet } from '../engine/action';
import { apply } from '../engine/effects';
import type { Data, GroupField } from '../engine/fields';
import type { System } from '../engine/system';
import { characterShape } from './character';
import { causeOf, isUnderstood, type Entry } from './entry';
import { gmShape } from './gm';
import { basisOf } from './hash';
import { isCharacterLog, kindOf, type LogId } from './ids';
import { partyShape } from './party';
import { requestOf, reviewOf, type Review } from './review';
import { withLastRound } from './rounds';

/** One event, as it stands. */
export interface LogEvent {
  entry: Entry;
  /** The record just before it. */
  before: Data;
  review?: Review;
}

export interface Folded {
  record: Data;
  /** Oldest first, the undone ones too. */
  events: LogEvent[];
}

/** Where a fold takes up from. */
export interface FoldStart {
  record: Data;
  /** The last entries that took effect, among which a later one may have a duplicate. */
  applied: Entry[];
}

const UNREADABLE = { present: true, name: 'Unreadable: check every value' };

/** How far back to look for one event entered twice. */
export const DUPLICATE_REACH = 30;

export function shapeOf(log: LogId, system: System | undefined): GroupField {
  if (isCharacterLog(log)) return characterShape(system);
  return kindOf(log) === 'party' ? partyShape(system) : gmShape;
}

export function fold(
  log: LogId,
  system: System | undefined,
  entries: Entry[],
  start?: FoldStart,
): Folded {
  const shape = shapeOf(log, system);
  const events: LogEvent[] = [];
  const applied = [...(start?.applied ?? [])];
  const standing = standingEntries(entries);
  // A character whose very creation is damaged must not simply vanish from the list.
  const isNameless = kindOf(log) === 'sheet' && standing[0] && !isUnderstood(standing[0]);
  let record = start?.record ?? (isNameless ? { ...shape.initial, ...UNREADABLE } : shape.initial);

  for (const entry of standing) {
    const event: LogEvent = { entry, before: record };
    events.push(event);
    if (!takesEffect(entry)) continue;

    record = recordAfter(shape, record, entry);
    if (system && isStale(system, entry, event.before)) {
      const request = requestOf(system, entry, event.before.sheet as AnySheet);
      event.review =
        request &&
        reviewOf(request, entry, record.sheet as AnySheet, applied.slice(-DUPLICATE_REACH));
    }
    applied.push(entry);
  }
  return { record, events };
}

export function recordAfter(shape: GroupField, before: Data, { effects }: Entry): Data {
  return withLastRound(apply(shape, before, effects));
}

export function takesEffect(entry: Entry): boolean {
  return isUnderstood(entry) && !entry.undone;
}

/** Whether the entry's cause ran on another sheet than the one now before it. */
export function isStale(system: System, entry: Entry, before: Data): boolean {
  if (!causeOf(entry) || !isCharacterLog(entry.log)) return false;
  return entry.basis !== basisOf(system, before.sheet as AnySheet);
}

/** The entry that stands for each slot, in the order that they happened. */
export function standingEntries(entries: Entry[]): Entry[] {
  const bySlot = new Map<string, Entry>();
  for (const entry of entries) {
    const rival = bySlot.get(entry.slot);
    if (!rival || outranks(entry, rival)) bySlot.set(entry.slot, entry);
  }
  return [...bySlot.values()].toSorted(
    (one, other) => one.place - other.place || compareText(one.slot, other.slot),
  );
}

/**
 * Between equal revisions the one with more effects stands: of two devices that ended one round,
 * that is the one that knew about the bleeding.
 */
function outranks(entry: Entry, rival: Entry): boolean {
  const weight = (each: Entry): number => (takesEffect(each) ? each.effects.length : 0);
  const lead =
    entry.revision - rival.revision ||
    weight(entry) - weight(rival) ||
    rival.order - entry.order ||
    compareText(rival.id, entry.id);
  return lead > 0;
}

/** By code unit, which is the same on every device, unlike a locale's order. */
function compareText(one: string, other: string): number {
  return Number(one > other) - Number(one < other);
}
