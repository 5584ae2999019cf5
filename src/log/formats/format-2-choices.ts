/**
 * Format 2 stored no decisions. Its fold chose between the copies of a step, merged hand edits and
 * held back doubtful deaths each time that it ran. This makes the same choices from the entries
 * alone, so that those sheets stay as they were.
 */
import type { AnySheet } from '../../engine/action';
import { apply, type Effect } from '../../engine/effects';
import type { Data, GroupField } from '../../engine/fields';
import { hasLivedHours } from '../../engine/system/pass-time';
import { isForAbsentee, kills, type Copy } from '../copies';
import { causeOf, isOld, takesEffect } from '../entry';
import { mergeEdit } from '../hand-edits';
import { stepName } from '../records/time';
import { hasSeen, isCounted, wereApart, type Revision } from '../revision';
import { timelineOf, type PlacedEvent } from '../timeline';

interface Past extends PlacedEvent {
  before: Data;
}

/** Further back than this, an event that a writer had not heard of is not looked for. */
const REACH = 200;

export function asFormat2Showed(revisions: Revision[], shape: GroupField, first: Data): Revision[] {
  const old = revisions.filter(isOld);
  if (new Set(old.map(({ device }) => device)).size < 2 && !old.some(isRevisedIn2))
    return revisions;
  const changes = new Map<Revision, Partial<Revision>>();
  const timeline = timelineOf(old);
  const past: Past[] = [];
  let record = first;

  for (const [index, event] of timeline.entries()) {
    const written = event.copies.filter(({ standing }) => takesEffect(standing));
    const live = written.filter((copy) => !isForAbsentee(copy.first, record));
    const recent = past.slice(-REACH);
    const chosen = chooseCopy(live, recent);
    for (const copy of written.filter((each) => each !== chosen)) {
      changes.set(copy.standing, { aside: live.includes(copy) ? 'copy' : 'absent' });
    }
    past.push({ ...event, copy: chosen ?? event.copy, before: record });
    if (!chosen) continue;
    const isVoid = isNeedless(chosen, record, recent, timeline[index + 1]);
    const effects = isVoid ? [] : effectsOf(chosen, shape, record, recent);
    if (effects !== chosen.standing.effects) changes.set(chosen.standing, { effects });
    record = apply(shape, record, effects);
  }
  return revisions.map((each) => (changes.has(each) ? { ...each, ...changes.get(each) } : each));
}

function isRevisedIn2({ v, replaces, pinned }: Revision): boolean {
  return v === 2 && (replaces.length > 0 || pinned === true);
}

/** The earlier events that this copy was played without, as they now stand. */
function missedBy({ standing }: Copy, past: Past[]): Revision[] {
  return past.flatMap(({ copy, copies }) => {
    const isHeard = copies.some((each) => hasSeen(standing, each.standing));
    const matters =
      copy.standing.replaces.length > 0 ||
      (takesEffect(copy.standing) && copy.standing.effects.length > 0);
    return isHeard || !matters ? [] : copy.standing;
  });
}

/** The one that someone chose or, failing that, the one that kills nobody and knew the most. */
function chooseCopy(live: Copy[], past: Past[]): Copy | undefined {
  if (live.length < 2) return live[0];
  const isBlind = (copy: Copy): boolean => missedBy(copy, past).length > 0;
  const taken = live.filter(({ step }) => step === 'turn');
  const isTaken = taken.some((copy) => copy.standing.cause?.action !== 'endTurn' || !isBlind(copy));
  const rivals = isTaken ? taken : live;
  const answered = rivals.filter(({ standing }) =>
    rivals.every(({ first }) => isCounted(standing.confirmed, first)),
  );
  const last = answered.find((one) =>
    answered.every((other) => one === other || isCounted(one.standing.confirmed, other.standing)),
  );
  const lead = (one: Copy, other: Copy): number =>
    Number(kills(one.standing)) - Number(kills(other.standing)) ||
    Number(isBlind(one)) - Number(isBlind(other)) ||
    (isBlind(one) ? other.standing.effects.length - one.standing.effects.length : 0);
  return last ?? rivals.toSorted(lead)[0];
}

/** Whether a step of time had nothing left to do, through something that its writer had missed. */
function isNeedless(copy: Copy, record: Data, past: Past[], next?: PlacedEvent): boolean {
  const [sheet, cause] = [record.sheet as AnySheet | undefined, causeOf(copy.standing)];
  if (!sheet || !cause || !copy.step || copy.standing.pinned) return false;
  const isHours = cause.action === 'passHours';
  if (sheet.dead) return isHours || stepName(copy) !== undefined;
  if (isHours) return hasLivedHours(sheet, cause.input) && Object.keys(cause.answers).length === 0;
  // Another device, which knew the sheet, ended this turn and the round in one.
  const endings = copy.step === 'missedTurn' && next?.step === 'round' ? next.copies : [];
  const knew = (each: Copy): boolean => takesEffect(each.standing) && !missedBy(each, past)[0];
  return endings.some(knew) && !knew(copy);
}

function effectsOf(copy: Copy, shape: GroupField, record: Data, past: Past[]): Effect[] {
  const { first, standing } = copy;
  const isApart = ({ copies }: Past): boolean =>
    copies.some(({ revisions }) =>
      revisions.some((each) => wereApart(first, each) && !isCounted(standing.confirmed, each)),
    );
  if (standing.v === 1 || !(standing.was || kills(standing)) || !past.some(isApart)) {
    return standing.effects;
  }
  if (standing.was) {
    const meanwhile = (): Data[] =>
      past.filter((event) => !hasSeen(first, event.copy.first)).map(({ before }) => before);
    return mergeEdit(shape, record, standing.effects, standing.was, meanwhile).effects;
  }
  // Time kills by what has built up, so its death waited if the writer had missed a treatment.
  const mightSpare = ({ cause, step, undone }: Revision): boolean =>
    undone === true || (!step && cause?.action !== 'hit');
  return copy.step && missedBy(copy, past).some(mightSpare) ? [] : standing.effects;
}
