/** A record is the effects of its log's events, applied in the order that they happened. */
import type { Effect } from '../engine/effects';
import type { Data, GroupField } from '../engine/fields';
import type { System } from '../engine/system';
import { characterShape } from './records/character';
import type { Copy } from './copies';
import { isUnderstood, type Entry } from './entry';
import { revisionsOf } from './formats';
import { gmShape } from './records/gm';
import { isCharacterLog, kindOf, type LogId } from './ids';
import { partyShape } from './records/party';
import { playEvent } from './play-event';
import type { Review } from './review';
import { writersOf, type Revision } from './revision';
import { timelineOf, type PlacedEvent } from './timeline';

/** How far a fold has got. */
export interface FoldState {
  record: Data;
  /** How many questions are open. */
  reviews: number;
  /** The last event was played on a sheet that an open question may yet change. */
  isInDoubt: boolean;
}

/** One event, as it stands. */
export interface LogEvent extends Omit<PlacedEvent, 'timing'> {
  /** The copy that stands, and its revision that does. */
  copy: Copy;
  entry: Revision;
  /** The record just before it. */
  before: Data;
  /** What it did to that record. A hand edit's own effects may have been merged with another's. */
  effects: Effect[];
  /** A step of time that was played for someone who had already died, or left the party. */
  isVoid?: boolean;
  /** Whether it changed the record, as far as it had anything to change. */
  counts: boolean;
  /** It would kill, and has no effect until its review is answered. */
  isHeldBack: boolean;
  review?: Review;
  /** Its review has the same cause as the one before, and is answered with it. */
  followsOn?: boolean;
  after: FoldState;
}

export interface Folded extends FoldState {
  /** Oldest first, the undone ones too. */
  events: LogEvent[];
}

const UNREADABLE = { present: true, name: 'Unreadable: check every value' };

export function shapeOf(log: LogId, system: System | undefined): GroupField {
  if (isCharacterLog(log)) return characterShape(system);
  return kindOf(log) === 'party' ? partyShape(system) : gmShape(system);
}

/** With a `start`, the events up to its `place` are taken as already folded into it. */
export function fold(
  log: LogId,
  system: System | undefined,
  entries: Entry[],
  start?: FoldState & { place: number },
): Folded {
  const shape = shapeOf(log, system);
  const rules = isCharacterLog(log) ? system : undefined;
  const revisions = revisionsOf(entries);
  const writers = writersOf(revisions);
  const timeline = timelineOf(log, start ? revisions.filter(isAfter(start)) : revisions);

  // A character whose very creation is damaged must not simply vanish from the list.
  const creation = timeline[0]?.copies[0].standing;
  const isNameless = kindOf(log) === 'sheet' && creation && !isUnderstood(creation);
  let state: FoldState = start
    ? { record: start.record, reviews: start.reviews, isInDoubt: start.isInDoubt }
    : { record: { ...shape.initial, ...(isNameless && UNREADABLE) }, reviews: 0, isInDoubt: false };

  const events: LogEvent[] = [];
  for (const [index, placed] of timeline.entries()) {
    const next = timeline[index + 1];
    const event = playEvent(placed, state, { shape, rules, writers, events, next });
    events.push(event);
    state = event.after;
  }
  return { ...state, events };
}

function isAfter({ place }: { place: number }): (revision: Revision) => boolean {
  return (revision) => revision.place > place;
}
