/**
 * Format 2 stored no decisions. Its fold chose between the copies of a step, merged hand edits and
 * held back doubtful deaths each time that it ran. This makes the same choices, so that those sheets
 * stay as they were. A few of them take the rules, which only settling runs. Until it has, the
 * answer is a guess that kills nobody.
 */
import { dequal } from 'dequal/lite';
import type { AnySheet } from '../../engine/action';
import { apply } from '../../engine/effects';
import type { Data, GroupField } from '../../engine/fields';
import type { Answers } from '../../engine/questions';
import type { System } from '../../engine/system';
import { hasLivedHours } from '../../engine/system/pass-time';
import { likenessOf, touchesSheet } from '../content';
import { branchesOf, isForAbsentee, kills, type Copy } from '../copies';
import { causeOf, isOld, takesEffect } from '../entry';
import { mergeEdit } from '../hand-edits';
import { stepName } from '../records/time';
import { apartFrom, hasSeen, isCounted, wereApart, writersOf, type Revision } from '../revision';
import { timelineOf, type PlacedEvent } from '../timeline';
import { format2HashOf } from './old-hashes';
import { areAlikeButForWords } from './old-words';

/** The sheet that an event leaves when played again, unless that needs a die that is not among these. */
export type Replay = (entry: Revision, sheet: AnySheet, dice: Answers) => AnySheet | undefined;

export interface Reading {
  shape: GroupField;
  /** Set for a character's log. */
  system?: System;
  replay?: Replay;
}

/** How events fit the sheet that is before them. */
interface Fit {
  sheet: AnySheet;
  /** Whether it was played on another sheet. */
  isStale: (copy: Copy) => boolean;
  asPlayed: (copy: Copy) => unknown;
  /** With its own dice, and then those of the `others`. */
  again: (copy: Copy, others?: Copy[]) => AnySheet | undefined;
}

/** How far back to look for one event entered twice, and for what an edit's writer had missed. */
const REACH = { double: 30, edit: 200 };

export function asFormat2Showed(revisions: Revision[], reading: Reading, first: Data): Revision[] {
  const old = revisions.filter(isOld);
  const writers = writersOf(old);
  if (writers.length < 2 && !old.some(isRevisedIn2)) return revisions;
  const { shape, system, replay } = reading;
  const changes = new Map<Revision, Partial<Revision>>();
  const timeline = timelineOf(old);
  const past: { copy: Copy; before: Data }[] = [];
  const wasMadeApart = ({ first: own, standing }: Copy): boolean =>
    apartFrom(own, writers).some((other) => !isCounted(standing.confirmed, other));
  let record = first;
  /** A question was open about an event, and nothing has been played on the resulting sheet since. */
  let isInDoubt = false;

  for (const [index, event] of timeline.entries()) {
    const fit = fitOn(record, reading);
    const written = event.copies.filter(({ standing }) => takesEffect(standing));
    const live = written.filter((copy) => !isForAbsentee(copy.first, record));
    const { copy, isDisputed } = chooseCopy(live, fit);
    for (const other of written.filter((each) => each !== copy)) {
      changes.set(other.standing, { aside: live.includes(other) ? 'copy' : 'absent' });
    }
    past.push({ copy: copy ?? event.copy, before: record });
    let isAsked = isDisputed || event.copies.some(wasInQuestion);
    if (!copy) {
      isInDoubt ||= isAsked;
      continue;
    }

    const { standing } = copy;
    const isStale = fit.isStale(copy);
    // What version 0.1 showed as a death was never held back.
    const mayBeSpared =
      isStale && standing.v > 1 && !fit.sheet.dead && kills(standing) && wasMadeApart(copy);
    const change: Partial<Revision> = {};
    if (live.some(fit.isStale) || isDisputed) change.isGuessed = true;
    // One that follows from an earlier question was not asked by itself.
    if (isDisputed && !isInDoubt) change.isDisputed = true;
    if (isStale && isNeedless(copy, fit, timeline[index + 1])) {
      change.effects = [];
      // The round's end has played this turn, so it must not be played again.
      if (!fit.sheet.dead && copy.step === 'missedTurn') change.cause = undefined;
    } else if (mayBeSpared && ((isInDoubt && copy.step) || !fit.again(copy)?.dead)) {
      // Time kills by what has built up, and the rounds that built it up may be in doubt themselves.
      Object.assign(change, { effects: [], heldBack: standing.effects });
      isAsked = true;
    } else if (standing.was && wasMadeApart(copy)) {
      const missed = past
        .slice(-REACH.edit, -1)
        .filter((each) => !hasSeen(copy.first, each.copy.first));
      const meanwhile = (): Data[] => missed.map(({ before }) => before);
      const merged = mergeEdit(shape, record, standing.effects, standing.was, meanwhile);
      change.effects = merged.effects;
      if (merged.clashes.length > 0) {
        Object.assign(change, { asTyped: standing.effects, isGuessed: true });
        isAsked = true;
      }
    } else if (isStale && replay) {
      isAsked ||= !areAlikeButForWords(fit.again(copy), fit.asPlayed(copy));
    }
    if (isStale && system && replay) {
      const earlier = past.slice(-REACH.double - 1, -1).map((each) => each.copy);
      change.looksLike = earlier.findLast((other) => mayBeOne(system, copy, other))?.first.id;
      isAsked ||= change.looksLike !== undefined;
    }
    changes.set(standing, change);
    isInDoubt = isAsked || (isInDoubt && (live.length > 1 || isStale || !standing.cause));
    record = apply(shape, record, change.effects ?? standing.effects);
  }
  return revisions.map((each) => (changes.has(each) ? { ...each, ...changes.get(each) } : each));
}

function isRevisedIn2({ v, replaces, pinned }: Revision): boolean {
  return v === 2 && (replaces.length > 0 || pinned === true);
}

function fitOn(record: Data, { shape, system, replay }: Reading): Fit {
  const sheet = record.sheet as AnySheet;
  let hash: string | undefined;
  return {
    sheet,
    isStale: ({ standing }) =>
      !!system &&
      !!causeOf(standing) &&
      standing.stateHash !== (hash ??= format2HashOf(standing.log, system, sheet)),
    asPlayed: ({ standing }) => apply(shape, record, standing.effects).sheet,
    again: (copy, others = []) => {
      const dice = [...others.toReversed(), copy].map(({ standing }) => causeOf(standing)?.answers);
      return replay?.(copy.standing, sheet, Object.assign({}, ...dice) as Answers);
    },
  };
}

/** The one that someone chose or, failing that, the first that leaves what playing it again would. */
function chooseCopy(live: Copy[], fit: Fit): { copy?: Copy; isDisputed: boolean } {
  if (live.length < 2) return { copy: live[0], isDisputed: false };
  const rivals = rivalsAmong(live, fit);
  const answered = rivals.filter(({ standing }) =>
    rivals.every(({ first }) => isCounted(standing.confirmed, first)),
  );
  const last = answered.find((one) =>
    answered.every((other) => one === other || isCounted(one.standing.confirmed, other.standing)),
  );
  if (last) return { copy: last, isDisputed: false };

  const ends = rivals.map((copy) => {
    const played = fit.asPlayed(copy);
    const end = fit.isStale(copy) ? fit.again(copy, rivals) : played;
    return { copy, end, isRight: areAlikeButForWords(end, played) };
  });
  const isDisputed = ends.some(({ end }) => !areAlikeButForWords(end, ends[0]?.end));
  const rank = ({ copy, isRight }: (typeof ends)[number]): number =>
    2 * Number(isDisputed && kills(copy.standing)) + Number(!isRight);
  return { copy: ends.toSorted((one, other) => rank(one) - rank(other))[0]?.copy, isDisputed };
}

/** A turn that someone took knowing the sheet outweighs the one that End round played for them. */
function rivalsAmong(live: Copy[], { isStale }: Fit): Copy[] {
  const taken = live.filter(({ step }) => step === 'turn');
  const isTaken = taken.some((copy) => copy.standing.cause?.action !== 'endTurn' || !isStale(copy));
  const copies = isTaken ? taken : live;
  return copies.filter((copy) => !copies.some((other) => isOvertakenEcho(copy, other)));
}

/** Whether a copy only repeated the dice of `original`, which has been changed since. */
function isOvertakenEcho({ first, standing }: Copy, original: Copy): boolean {
  const repeats = (revision: Revision): boolean =>
    hasSeen(first, revision) && dequal(revision.cause?.answers, standing.cause?.answers);
  return (
    original.first !== first &&
    hasSeen(first, original.first) &&
    !hasSeen(standing, original.standing) &&
    original.revisions.some(repeats)
  );
}

/** For a stale step of time: whether it had nothing left to do. */
function isNeedless(copy: Copy, { sheet, isStale }: Fit, next?: PlacedEvent): boolean {
  const cause = causeOf(copy.standing);
  if (!cause || copy.standing.pinned) return false;
  const isHours = cause.action === 'passHours';
  if (sheet.dead) return isHours || stepName(copy) !== undefined;
  if (isHours) return hasLivedHours(sheet, cause.input) && Object.keys(cause.answers).length === 0;
  // Another device, which knew the sheet, ended this turn and the round in one.
  const endings = copy.step === 'missedTurn' && next?.step === 'round' ? next.copies : [];
  return endings.some((each) => takesEffect(each.standing) && !isStale(each));
}

/** Whether its time was in doubt, or two people had changed it. */
function wasInQuestion(copy: Copy): boolean {
  return copy.standing.mayHaveBeen !== undefined || branchesOf(copy).length > 1;
}

/** Whether two events may have been one, entered on two devices. */
function mayBeOne(system: System, one: Copy, other: Copy): boolean {
  return (
    [one, other].every(
      ({ standing, step }) => !step && takesEffect(standing) && standing.effects.some(touchesSheet),
    ) &&
    likenessOf(system, one.standing) === likenessOf(system, other.standing) &&
    wereApart(one.first, other.first) &&
    !isCounted(one.standing.confirmed, other.first) &&
    !isCounted(other.standing.confirmed, one.first)
  );
}
