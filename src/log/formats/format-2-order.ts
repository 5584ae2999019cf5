/**
 * Formats 1 and 2 stored no order. It was worked out from the day, the fight and the round of each
 * event, and then from the clocks. This works it out once more, and gives it as places.
 */
import { copiesOf, type Copy } from '../copies';
import { takesEffect } from '../entry';
import { isCharacterLog } from '../ids';
import { fightOf, stepName, type Timed } from '../records/time';
import { compareText, groupBy, hasSeen, type Revision } from '../revision';
import { lineUpFights } from './format-2-fights';

/** Keeps apart two events that were written with the same place. */
const NUDGE = 2 ** -16;

export function inFormat2Order(revisions: Revision[]): Revision[] {
  const isTimed = isCharacterLog(revisions[0]?.log ?? '');
  const written = inWrittenOrder(copiesOf(revisions));
  const asked = isTimed ? lineUpFights(written) : undefined;
  const isRetimed = written.some(({ time, first }) => time !== first.time);
  const played = isTimed ? inPlayedOrder(isRetimed ? inWrittenOrder(written) : written) : written;

  const nameOf = (copy: Copy): string => stepName(copy) ?? copy.first.event;
  const events = groupBy(played, nameOf);
  const ordered = played.flatMap((copy) => {
    const copies = events.get(nameOf(copy)) as Copy[];
    // An event sits where its first copy does, leaving aside those that were taken back.
    return copy === (copies.find(({ standing }) => takesEffect(standing)) ?? copies[0])
      ? copies
      : [];
  });
  const places = written.map(({ first }) => first.place).sort((one, other) => one - other);
  let place = -Infinity;
  return ordered.flatMap((copy, index) => {
    const doubt = asked?.has(copy) && { mayHaveBeen: asked.get(copy), isGuessed: true };
    place = Math.max(places[index] as number, place + NUDGE);
    return copy.revisions.map((each) => ({ ...each, place, when: copy.when, ...doubt }));
  });
}

function byPlace({ first: one }: Copy, { first: other }: Copy): number {
  return one.place - other.place || compareText(one.event, other.event);
}

function mustFollow(one: Copy, other: Copy): boolean {
  const isPinned = one.first.pinned || other.first.pinned;
  return byPlace(one, other) > 0 && (isPinned || hasSeen(one.first, other.first));
}

/**
 * Merges each device's copies into one list. Nothing comes before what its writer had seen, and
 * the devices' clocks decide only the rest. So a wrong clock never affects another device's events.
 */
function inWrittenOrder(copies: Copy[]): Copy[] {
  const latestFirst = copies.toSorted(
    (one, other) => byPlace(other, one) || compareText(other.first.id, one.first.id),
  );
  const stacks = [...groupBy(latestFirst, ({ first }) => first.device)]
    .toSorted(([one], [other]) => compareText(one, other))
    .map(([, stack]) => stack);

  return copies.map(() => {
    const waiting = stacks.flatMap((stack) => stack.at(-1) ?? []);
    const next = waiting
      .filter((copy) => !waiting.some((other) => mustFollow(copy, other)))
      .reduce((best, copy) => (copy.time < best.time ? copy : best));
    return stacks.find((stack) => stack.at(-1) === next)?.pop() as Copy;
  });
}

/** A fight's events, kept together, or one event outside any fight. */
interface Scene {
  index: number;
  copies: Copy[];
  /** The first round that no device has ended. */
  round: number;
}

/** By day, then by scene, and within a fight by round. Equals keep the order they were written in. */
function inPlayedOrder(written: Copy[]): Copy[] {
  const scenes: Scene[] = [];
  const fights = new Map<string, Scene>();
  for (const copy of written) {
    const fight = fightOf(copy) && `${copy.when.day} ${copy.when.fight}`;
    let scene = fight ? fights.get(fight) : undefined;
    if (!scene || resumes(copy, scene, scenes)) {
      scene = { index: scenes.length, copies: [], round: scene?.round ?? 1 };
      scenes.push(scene);
      if (fight) fights.set(fight, scene);
    }
    scene.copies.push(copy);
    if (copy.step === 'round' && takesEffect(copy.standing)) {
      scene.round = Math.max(scene.round, roundOf(copy) + 1);
    }
  }
  return scenes
    .flatMap(({ copies }) =>
      copies.toSorted((one, other) => roundOf(one) - roundOf(other) || phase(one) - phase(other)),
    )
    .toSorted((one, other) => partOfDay(one) - partOfDay(other));
}

/** Whether the fight goes on after something outside it, which this copy's writer knew of. */
function resumes(copy: Copy, scene: Scene, scenes: Scene[]): boolean {
  if (roundOf(copy) < scene.round) return false;
  const isBetween = (other: Copy): boolean =>
    takesEffect(other.standing) &&
    other.when.day === copy.when.day &&
    // A late copy of an earlier step is not where that step happened.
    (!stepName(other) || other.when.fight === copy.when.fight) &&
    mustSee(copy.first, other.first);
  return scenes.slice(scene.index + 1).some(({ copies }) => copies.some(isBetween));
}

function mustSee(one: Revision, other: Revision): boolean {
  return one.pinned || other.pinned || hasSeen(one, other);
}

function roundOf({ when }: Timed): number {
  return when.round ?? 1;
}

/** A round closes with the turns that were missed, and then with its own end. */
function phase({ step }: Timed): number {
  return step === 'round' ? 2 : Number(step === 'missedTurn');
}

/** The step that passes a day comes after all that happened on it. */
function partOfDay({ when, step }: Timed): number {
  return when.day * 2 + Number(step === 'day');
}
