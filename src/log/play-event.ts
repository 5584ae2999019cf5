/** Applies one event to a record: which copy stands, what it changes, and what is in doubt about it. */
import type { AnySheet } from '../engine/action';
import { apply, type Effect } from '../engine/effects';
import type { Data, GroupField } from '../engine/fields';
import { hasLivedHours } from '../engine/pass-time';
import type { System } from '../engine/system';
import type { Character } from './records/character';
import { branchesOf, kills, type Copy } from './copies';
import { causeOf, takesEffect } from './entry';
import type { FoldState, LogEvent } from './fold';
import { mergeEdit, type Clash } from './hand-edits';
import { isCharacterLog } from './ids';
import {
  chooseCopy,
  duplicateReview,
  isStale,
  wouldDiffer,
  wouldKill,
  type Review,
} from './review';
import { apartFrom, hasSeen, isCounted, type Revision, type Writers } from './revision';
import { clockAfter, stepName, type Timed } from './records/time';
import type { PlacedEvent } from './timeline';

/** How far back to look for one event entered twice. */
const DUPLICATE_REACH = 30;

export interface Context {
  shape: GroupField;
  /** Set for a character's log, whose events can be run again. */
  rules?: System;
  writers: Writers;
  /** Those folded so far. */
  events: LogEvent[];
  next?: PlacedEvent;
}

/** The copy that stands, and how it fits the sheet that is now before it. */
interface Standing {
  copy: Copy;
  /** The copies that are neither undone nor void. */
  live: Copy[];
  isDisputed: boolean;
  /** It was played on another sheet than this one. */
  stale: boolean;
  /** It is stale, and can be left out without a question. */
  isNeedless: boolean;
  counts: boolean;
}

export function playEvent(placed: PlacedEvent, state: FoldState, context: Context): LogEvent {
  const { id, when, step, copies } = placed;
  const before = state.record;
  const standing = standingOf(placed, before, context);
  const { copy, live, stale, isNeedless, counts } = standing;
  const entry = copy.standing;

  const isHeldBack = counts && stale && isDoubtfulDeath(copy, state, context);
  const { effects, clashes } =
    counts && !isHeldBack ? mergedEffects(copy, before, context) : { effects: [], clashes: [] };
  const review =
    rivalryIn(placed, standing, clashes) ??
    reviewByRules(standing, before.sheet as AnySheet, context) ??
    (isHeldBack ? { kind: 'stale' } : undefined);

  const followsOn = state.isInDoubt && (review?.kind === 'stale' || review?.kind === 'copies');
  const endsDoubt = counts && live.length === 1 && endsAnyDoubt(entry, stale);
  const isByGm = live.some(({ first }) => first.gmOf);
  const after = {
    record: live.length > 0 ? recordAfter(context.shape, before, effects, placed, isByGm) : before,
    reviews: state.reviews + Number(review !== undefined && !followsOn),
    isInDoubt: review !== undefined || (state.isInDoubt && !endsDoubt),
  };
  const isVoid = isNeedless
    ? (before.sheet as AnySheet).dead
    : live.length === 0 && takesEffect(entry);
  const played = { copy, entry, before, effects, counts, isVoid, isHeldBack };
  return { id, when, step, copies, ...played, review, followsOn, after };
}

function standingOf(placed: PlacedEvent, before: Data, context: Context): Standing {
  const { rules } = context;
  const sheet = before.sheet as AnySheet;
  const notUndone = placed.copies.filter((copy) => takesEffect(copy.standing));
  const live = notUndone.filter((copy) => !isForAbsentee(copy.first, before));
  const { copy, isDisputed } =
    rules && live.length > 1
      ? chooseCopy(rules, live, sheet)
      : { copy: live[0] ?? notUndone[0] ?? placed.copies[0], isDisputed: false };
  const stale = live.length > 0 && rules !== undefined && isStale(rules, copy.standing, sheet);
  const isNeedless = stale && !copy.standing.pinned && isNeedlessStep(copy, sheet, context);
  return { copy, live, isDisputed, stale, isNeedless, counts: live.length > 0 && !isNeedless };
}

/** For a stale step of time: whether it has nothing left to do. */
function isNeedlessStep(copy: Copy, sheet: AnySheet, { rules, next }: Context): boolean {
  const cause = causeOf(copy.standing);
  const isHours = cause?.action === 'passHours';
  // A device that had not heard of a death went on passing time for them.
  if (sheet.dead) return isHours || stepName(copy) !== undefined;
  // Another device passed the same hours. If dice were thrown for them here, the table is asked.
  if (isHours) return hasLivedHours(sheet, cause.input) && Object.keys(cause.answers).length === 0;
  // Another device, which knew the sheet, ended this turn and the round in one.
  const endings = copy.step === 'missedTurn' && next?.step === 'round' ? next.copies : [];
  return endings.some(
    ({ standing }) => takesEffect(standing) && rules && !isStale(rules, standing, sheet),
  );
}

/**
 * For a stale event: whether it killed only because its writer had not heard from another device.
 * Such a death waits for an answer, so that a sync never kills.
 */
function isDoubtfulDeath(copy: Copy, state: FoldState, { rules, writers }: Context): boolean {
  const sheet = state.record.sheet as AnySheet;
  // What version 0.1 showed as a death must still be one after an update.
  if (copy.standing.v === 1) return false;
  if (!rules || sheet.dead || !kills(copy.standing) || !wasMadeApart(copy, writers)) return false;
  // Time kills by what has built up, and the rounds that built it up may be in doubt themselves.
  return (state.isInDoubt && copy.step !== undefined) || !wouldKill(rules, copy.standing, sheet);
}

function mergedEffects(
  copy: Copy,
  before: Data,
  { shape, writers, events }: Context,
): { effects: Effect[]; clashes: Clash[] } {
  const { effects, was } = copy.standing;
  // A checkpoint holds only what every later writer had seen, so none of these lie before one.
  const meanwhile = (): Data[] =>
    events.filter((event) => !hasSeen(copy.first, event.copy.first)).map((event) => event.before);
  return was && wasMadeApart(copy, writers)
    ? mergeEdit(shape, before, effects, was, meanwhile)
    : { effects, clashes: [] };
}

/** The first way in which two devices disagree about the event. Its answer may settle the others. */
function rivalryIn(
  { timing, copies }: PlacedEvent,
  { isDisputed }: Standing,
  clashes: Clash[],
): Review | undefined {
  if (timing) return { kind: 'timing', ...timing };
  const forked = copies.find((copy) => branchesOf(copy).length > 1);
  if (forked) return { kind: 'fork', copy: forked };
  if (isDisputed) return { kind: 'copies' };
  return clashes.length > 0 ? { kind: 'clash', clashes } : undefined;
}

/** Whether it looks like an earlier event, or would now go differently. */
function reviewByRules(
  { copy, stale, isNeedless, counts }: Standing,
  sheet: AnySheet,
  { rules, events }: Context,
): Review | undefined {
  if (!rules || isNeedless || (counts && !stale)) return undefined;
  const earlier = events.slice(-DUPLICATE_REACH).map((event) => event.copy);
  const duplicate = duplicateReview(rules, copy, earlier);
  if (duplicate) return duplicate;
  return stale && wouldDiffer(rules, copy.standing, sheet) ? { kind: 'stale' } : undefined;
}

/** An action played on the sheet as it stands owes nothing to whatever was in doubt before it. */
export function endsAnyDoubt(revision: Revision, stale: boolean): boolean {
  return revision.cause !== undefined && !stale;
}

/** Whether a GM played this step of time for someone who was no longer in their party. */
export function isForAbsentee(revision: Revision, record: Data): boolean {
  const { gmOf, log, cause } = revision;
  if (!gmOf || gmOf === record.party || !isCharacterLog(log)) return false;
  const action = cause?.action;
  return stepName(revision) !== undefined || action === 'passHours' || action === 'startTurn';
}

/** Whether someone else wrote to the log meanwhile, and nobody has let this event stand since. */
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
