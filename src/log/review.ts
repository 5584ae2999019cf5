/** The doubts that a merge or a changed past can raise about an event, and the checks for them. */
import { dequal } from 'dequal/lite';
import type { AnySheet } from '../engine/action';
import { coerce } from '../engine/coerce';
import { apply, type Path } from '../engine/effects';
import type { Data, Json } from '../engine/fields';
import type { Answers } from '../engine/questions';
import { run, type Asking, type Result } from '../engine/run';
import { actionOf, type System } from '../engine/system';
import { touchesSheet, type ActionRequest } from './content';
import { kills, type Copy } from './copies';
import { causeOf, takesEffect } from './entry';
import { lookUp, type Clash } from './hand-edits';
import { stateHashOf } from './hash';
import { hasSeen, isCounted, wereApart, type Revision } from './revision';
import type { TimingDoubt } from './rival-times';
import { stepName } from './records/time';

export type Review =
  /** It would go differently on the sheet that is now before it. */
  | { kind: 'stale' }
  /** An earlier event, entered on another device, looks like the same one. */
  | { kind: 'duplicate'; other: Revision }
  /** Two such events were each removed, by people who each thought that the other one stayed. */
  | { kind: 'removedTwice'; other: Revision }
  /** Two people revised it while apart. */
  | { kind: 'fork'; copy: Copy }
  /** Two devices played it, to different ends. */
  | { kind: 'copies' }
  /** Someone else changed a value that this hand edit also changes. */
  | { kind: 'clash'; clashes: Clash[] }
  | ({ kind: 'timing' } & TimingDoubt);

/** The action that a revision records, set to run on `sheet`. */
export function requestOf(
  system: System,
  revision: Revision,
  sheet: AnySheet,
): ActionRequest | undefined {
  const cause = causeOf(revision);
  const action = cause && actionOf(system, cause.action);
  if (!action) return undefined;
  const situation = {
    shape: system.sheet,
    sheet,
    options: coerce(system.options, cause.options),
    inFight: cause.inFight,
    eventId: revision.event,
  };
  return { system, actionId: cause.action, action, situation, input: cause.input };
}

/** Whether the revision's cause ran on another sheet than this one. */
export function isStale(system: System, revision: Revision, sheet: AnySheet): boolean {
  return causeOf(revision) !== undefined && revision.stateHash !== stateHashOf(system, sheet);
}

/** The sheet that the revision's stored effects make of this one. */
export function asPlayed(system: System, { effects }: Revision, sheet: AnySheet): AnySheet {
  const own = effects.filter(touchesSheet).map((effect) => effect.with(1, effect[1].slice(1)));
  return apply<Data>(system.sheet, sheet, own as typeof effects) as AnySheet;
}

/** Every die that any copy of the event threw. Where two threw the same one, `own` is taken. */
export function diceOf(own: Revision, copies: Copy[]): Answers {
  const all = [...copies.map(({ standing }) => standing).toReversed(), own];
  return Object.assign({}, ...all.map((revision) => causeOf(revision)?.answers)) as Answers;
}

function runAgain(
  system: System,
  revision: Revision,
  sheet: AnySheet,
  copies: Copy[],
): Asking | Result | undefined {
  const request = requestOf(system, revision, sheet);
  return request && run(request.action, request.situation, request.input, diceOf(revision, copies));
}

/** For a stale revision. A test counts too, if it would now pass or fail otherwise. */
export function wouldDiffer(system: System, revision: Revision, sheet: AnySheet): boolean {
  const again = runAgain(system, revision, sheet, []);
  if (!again?.done) return again !== undefined;
  const { succeeded, label } = again.verdict;
  if (succeeded !== undefined && label !== revision.outcome?.label) return true;
  const played = asPlayed(system, revision, sheet);
  if (!mayNowDoMore(revision) || label !== revision.outcome?.label) {
    return !dequal(again.sheet, played);
  }
  const valueIn = (end: AnySheet, path: Path): Json => lookUp(system.sheet, end, path.slice(1))[1];
  return revision.effects
    .filter(touchesSheet)
    .some(([, path]) => !dequal(valueIn(again.sheet, path), valueIn(played, path)));
}

const ALWAYS_COMPARED_WHOLE = new Set(['hit', 'endTurn', 'endRound', 'passDays']);

/**
 * Some actions do more than they did in version 0.1: End fight now ends Stunned, for one. An update
 * must raise no question for that, so such an event is judged by its result and what it changed.
 */
function mayNowDoMore({ v, cause }: Revision): boolean {
  return v === 1 && !ALWAYS_COMPARED_WHOLE.has(cause?.action ?? '');
}

/** Whether it would kill on this sheet too, with no dice but those that were thrown. */
export function wouldKill(system: System, revision: Revision, sheet: AnySheet): boolean {
  const again = runAgain(system, revision, sheet, []);
  return again?.done === true && again.sheet.dead;
}

/**
 * Picks the copy of an event that stands, from those that do not stand undone, the first played
 * first. Each is run again on the sheet as it really was, since a device may have missed a wound.
 */
export function chooseCopy(
  system: System,
  live: Copy[],
  sheet: AnySheet,
): { copy: Copy; isDisputed: boolean } {
  const copies = rivalsAmong(system, live, sheet);
  const chosen = copies.filter(({ standing }) =>
    copies.every(({ first }) => isCounted(standing.confirmed, first)),
  );
  const last = chosen.find((one) =>
    chosen.every((other) => one === other || isCounted(one.standing.confirmed, other.standing)),
  );
  if (last) return { copy: last, isDisputed: false };

  const ends = copies.map((copy) => {
    const played = asPlayed(system, copy.standing, sheet);
    if (!isStale(system, copy.standing, sheet)) return { copy, end: played, isRight: true };
    const again = runAgain(system, copy.standing, sheet, copies);
    const end = again?.done ? again.sheet : undefined;
    return { copy, end, isRight: dequal(end, played) };
  });
  const isDisputed = ends.some(({ end }) => !dequal(end, ends[0]?.end));
  const rank = ({ copy, isRight }: (typeof ends)[number]): number =>
    Number(isDisputed && kills(copy.standing)) * 2 + Number(!isRight);
  const best = ends.reduce((one, other) => (rank(other) < rank(one) ? other : one));
  return { copy: best.copy, isDisputed };
}

function rivalsAmong(system: System, live: Copy[], sheet: AnySheet): Copy[] {
  // A turn that someone took outweighs the one that End round played in case they had not, unless
  // it was ended without knowing of something on the sheet.
  const isTaken = ({ step }: Copy): boolean => step === 'turn';
  const isBlind = ({ standing }: Copy): boolean =>
    standing.cause?.action === 'endTurn' && isStale(system, standing, sheet);
  const copies = live.some((copy) => isTaken(copy) && !isBlind(copy)) ? live.filter(isTaken) : live;
  return copies.filter((copy) => !copies.some((other) => isOvertakenEcho(copy, other)));
}

/**
 * Whether a copy only repeated the dice of `original`, which has been changed since, as by a reroll
 * for Fate. Nobody rolled the repeat, so it is no rival.
 */
function isOvertakenEcho({ first, standing }: Copy, original: Copy): boolean {
  const repeats = (revision: Revision): boolean =>
    hasSeen(first, revision) && dequal(revision.cause?.answers, standing.cause?.answers);
  return (
    hasSeen(first, original.first) &&
    !hasSeen(standing, original.standing) &&
    original.revisions.some(repeats)
  );
}

/** Two events that were entered apart, and look like one. Steps of time count once without this. */
function lookAlike(system: System, one: Copy, other: Copy): boolean {
  const [cause, otherCause] = [causeOf(one.standing), causeOf(other.standing)];
  const action = cause && actionOf(system, cause.action);
  if (!action || cause.action !== otherCause?.action) return false;
  if (stepName(one) !== undefined || cause.action === 'passHours') return false;
  // Two rests from version 0.1 that began on one day may overlap, whatever their lengths.
  const keys = one.step ? [] : (action.likeness ?? Object.keys(action.input.fields));
  return (
    wereApart(one.first, other.first) &&
    (!one.step || one.when.day === other.when.day) &&
    !isCounted(one.standing.confirmed, other.first) &&
    !isCounted(other.standing.confirmed, one.first) &&
    [one, other].every(({ standing }) => standing.effects.some(touchesSheet)) &&
    keys.every((key) => dequal(cause.input[key], otherCause.input[key]))
  );
}

/** `earlier` is the standing copies of the events just before this one. */
export function duplicateReview(system: System, copy: Copy, earlier: Copy[]): Review | undefined {
  const isLive = takesEffect(copy.standing);
  const other = earlier.findLast(
    (each) =>
      takesEffect(each.standing) === isLive &&
      (isLive || wereEachRemoved(copy, each)) &&
      lookAlike(system, copy, each),
  );
  return other && { kind: isLive ? 'duplicate' : 'removedTwice', other: other.standing };
}

function wereEachRemoved(one: Copy, other: Copy): boolean {
  return (
    wereApart(one.standing, other.standing) &&
    hasSeen(one.standing, other.first) &&
    hasSeen(other.standing, one.first)
  );
}
