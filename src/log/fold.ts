/** A record is the effects of its log's events, applied in the order that they happened. */
import type { AnySheet } from '../engine/action';
import { apply, type Effect } from '../engine/effects';
import type { Data, GroupField } from '../engine/fields';
import type { System } from '../engine/system';
import { characterShape, type Character } from './character';
import { branchesOf, type Copy } from './copies';
import { isUnderstood, takesEffect, type Entry } from './entry';
import { revisionsOf } from './formats';
import { gmShape } from './gm';
import { mergeEdit } from './hand-edits';
import { isCharacterLog, kindOf, type LogId } from './ids';
import { partyShape } from './party';
import { atOnce, type Pausable } from './pausable';
import { chooseCopy, duplicateReview, isStale, wouldDiffer, type Review } from './review';
import { apartFrom, isCounted, writersOf, type Revision, type Writers } from './revision';
import { clockAfter, stepName, type Timed } from './time';
import { standingIn, timelineOf, type PlacedEvent } from './timeline';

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

/** How far back to look for one event entered twice. */
const DUPLICATE_REACH = 30;

export function shapeOf(log: LogId, system: System | undefined): GroupField {
  if (isCharacterLog(log)) return characterShape(system);
  return kindOf(log) === 'party' ? partyShape(system) : gmShape;
}

export function fold(...what: Parameters<typeof folding>): Folded {
  return atOnce(folding(...what));
}

/** With a `start`, the events up to its `place` are taken as already folded into it. */
export function* folding(
  log: LogId,
  system: System | undefined,
  entries: Entry[],
  start?: FoldState & { place: number },
): Pausable<Folded> {
  const shape = shapeOf(log, system);
  const rules = isCharacterLog(log) ? system : undefined;
  const revisions = yield* revisionsOf(entries);
  const writers = writersOf(revisions);
  yield;
  const timeline = yield* timelineOf(log, start ? revisions.filter(isAfter(start)) : revisions);

  // A character whose very creation is damaged must not simply vanish from the list.
  const creation = timeline[0]?.copies[0].standing;
  const isNameless = kindOf(log) === 'sheet' && creation && !isUnderstood(creation);
  let state: FoldState = start
    ? { record: start.record, reviews: start.reviews, isInDoubt: start.isInDoubt }
    : { record: { ...shape.initial, ...(isNameless && UNREADABLE) }, reviews: 0, isInDoubt: false };

  const events: LogEvent[] = [];
  for (const [index, placed] of timeline.entries()) {
    const event = play(placed, state, { shape, rules, writers, events, next: timeline[index + 1] });
    events.push(event);
    state = event.after;
    yield index / timeline.length;
  }
  return { ...state, events };
}

function isAfter({ place }: { place: number }): (revision: Revision) => boolean {
  return (revision) => revision.place > place;
}

interface Context {
  shape: GroupField;
  /** Set for a character's log, whose events can be run again. */
  rules?: System;
  writers: Writers;
  /** Those folded so far. */
  events: LogEvent[];
  next?: PlacedEvent;
}

function play({ timing, ...placed }: PlacedEvent, state: FoldState, context: Context): LogEvent {
  const { shape, rules, writers, events } = context;
  const before = state.record;
  const sheet = before.sheet as AnySheet;
  const standing = placed.copies.filter((copy) => takesEffect(copy.standing));
  const live = standing.filter((copy) => !isVoid(copy.first, before));
  const { copy, isDisputed } =
    rules && live.length > 1
      ? chooseCopy(rules, live, sheet)
      : { copy: live[0] ?? standing[0] ?? placed.copies[0], isDisputed: false };
  const entry = copy.standing;
  const stale = live.length > 0 && rules !== undefined && isStale(rules, entry, sheet);
  const isNeedless = stale && !entry.pinned && isNeedlessStep(placed, sheet, context);
  const isLive = live.length > 0 && !isNeedless;

  const { effects, clashes } =
    isLive && entry.was && wasMadeApart(copy, writers)
      ? mergeEdit(shape, before, entry.effects, entry.was)
      : { effects: isLive ? entry.effects : [], clashes: [] };
  const forked = placed.copies.find((each) => branchesOf(each).length > 1);

  // Only the first that applies is raised. Answering it may settle the others.
  const review = ((): Review | undefined => {
    if (timing) return { kind: 'timing', ...timing };
    if (forked) return { kind: 'fork', copy: forked };
    if (isDisputed) return { kind: 'copies' };
    if (clashes.length > 0) return { kind: 'clash', clashes };
    if (!rules || isNeedless || (isLive && !stale)) return undefined;
    const earlier = events.slice(-DUPLICATE_REACH).map((event) => event.copy);
    const duplicate = duplicateReview(rules, copy, earlier);
    return duplicate ?? (stale && wouldDiffer(rules, entry, sheet) ? { kind: 'stale' } : undefined);
  })();

  const followsOn = state.isInDoubt && (review?.kind === 'stale' || review?.kind === 'copies');
  const endsDoubt = isLive && endsAnyDoubt(entry, stale) && live.length === 1;
  const isByGm = live.some(({ first }) => first.gmOf);
  const after = {
    record: live.length > 0 ? recordAfter(shape, before, effects, placed, isByGm) : before,
    reviews: state.reviews + Number(review !== undefined && !followsOn),
    isInDoubt: review !== undefined || (state.isInDoubt && !endsDoubt),
  };
  const isVoided = !isLive && standing.length > 0 && (!isNeedless || sheet.dead);
  return {
    ...placed,
    copy,
    entry,
    before,
    effects,
    counts: isLive,
    isVoid: isVoided,
    review,
    followsOn,
    after,
  };
}

/** For a step of time that was played on an outdated sheet: whether it can go without a question. */
function isNeedlessStep(timed: Timed, sheet: AnySheet, { rules, next }: Context): boolean {
  // A device that had not heard of a death went on passing time for them.
  if (sheet.dead) return stepName(timed) !== undefined;
  // Another device, which knew the sheet, ended this turn and the round in one.
  const endings = timed.step === 'missedTurn' && next?.step === 'round' ? next.copies : [];
  return endings.some(
    ({ standing }) => takesEffect(standing) && rules && !isStale(rules, standing, sheet),
  );
}

/** An action played on the sheet as it stands owes nothing to whatever was in doubt before it. */
export function endsAnyDoubt(revision: Revision, stale: boolean): boolean {
  return revision.cause !== undefined && !stale;
}

export function isVoid(revision: Revision, record: Data): boolean {
  const { gmOf, log } = revision;
  return Boolean(gmOf && isCharacterLog(log) && stepName(revision) && gmOf !== record.party);
}

/** Whether someone else wrote to the log meanwhile, and nobody has let this edit stand since. */
function wasMadeApart({ first, standing }: Copy, writers: Writers): boolean {
  for (const other of apartFrom(first, writers)) {
    if (!isCounted(standing.confirmed, other)) return true;
  }
  return false;
}

export function recordAfter(
  shape: GroupField,
  before: Data,
  effects: Effect[],
  timed: Timed,
  isByGm: boolean,
): Data {
  const record = apply(shape, before, effects);
  if (!before.clock) return record;
  const clock = clockAfter((before as Character).clock, timed, isByGm);
  // A party's days are counted from when the character joined it.
  return {
    ...record,
    clock: record.party === before.party ? clock : { ...clock, gmDay: clock.day },
  };
}

export { takesEffect };
export function standingEntries(entries: Entry[]): Entry[] {
  return standingIn(entries).map(({ standing }) => ({ ...standing, slot: '', revision: 0 }));
}
