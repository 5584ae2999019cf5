/** Says where each of one device's events belongs among those whose order is known. */
import { clamp, firstIndex } from '../../engine/numbers';
import { fightOf, isOwnFight, isTurn, ownFight, stepName } from '../../log/records/time';
import type { Moment } from '../../log/records/time';
import { groupBy, hasSeen } from '../../log/revision';
import { boundsOf, gapAt, type Course, type Scene } from './course';
import { isLive, type Draft } from './draft';

/** One event, where a line-up has put it. */
export interface Spot {
  draft: Draft;
  gap: number;
  /** By this device's clock. It orders the events of different devices in one gap. */
  time: number;
  when: Moment;
  /** For a step that the course has too: the index of that copy. */
  twin?: number;
}

/** A player may tap End my turn just after the GM has moved on for them. */
const LATE_TAP_MS = 20_000;

/**
 * `chain` is in the order that it was written. A phone's steps are the course's first that it had
 * missed, and so on. `byCount` keeps its other events between the same steps as on the phone.
 * Otherwise those go by their `times`, and its steps follow them.
 */
export function lineUp(course: Course, chain: Draft[], times: number[], byCount: boolean): Spot[] {
  const bounds = boundsOf(course, chain);
  let [gap, time] = [0, -Infinity];
  const spots = chain.map((draft, index): Spot => {
    time = Math.max(time, times[index] as number);
    gap = Math.max(gap, clamp(gapAt(course, time), ...(bounds[index] as [number, number])));
    return { draft, gap, time, when: draft.when };
  });

  const nameStep = stepNamer(course, chain);
  let lastEvent = 0;
  for (const spot of spots.filter(({ draft }) => isLive(draft))) {
    if (spot.draft.step) nameStep(spot, byCount ? 0 : lastEvent);
    else lastEvent = spot.gap;
  }
  keepInOrder(byCount ? spots : spots.filter(({ draft }) => draft.step));
  for (const spot of spots.filter(({ draft }) => !stepName(draft))) {
    spot.when = momentIn(course.scenes[spot.gap] as Scene, spot.draft);
  }
  for (const spot of spots.filter(({ draft }) => isTurn(draft.step))) keepInRound(course, spot);
  return spots;
}

/** The steps that have a twin stay where they are, and the other spots give way to them. */
function keepInOrder(spots: Spot[]): void {
  const isAnchor = ({ twin, draft }: Spot): boolean => twin !== undefined && !isTurn(draft.step);
  let limit = Infinity;
  for (const spot of spots.toReversed()) {
    if (isAnchor(spot)) limit = spot.twin as number;
    else spot.gap = Math.min(spot.gap, limit);
  }
  let reached = 0;
  for (const spot of spots) reached = spot.gap = Math.max(spot.gap, reached);
}

function keepInRound({ steps }: Course, spot: Spot): void {
  const { when, twin } = spot;
  const endOf = (round: number): number | undefined =>
    steps.get(stepName({ when: { ...when, round }, step: 'round' }) ?? '');
  const round = when.round ?? 1;
  const lowest = (endOf(round - 1) ?? -1) + 1;
  spot.gap = Math.max(lowest, Math.min(spot.gap, twin ?? endOf(round) ?? Infinity));
}

/** Inside one of the GM's fights, an event is part of it. Outside, its fight is the phone's own. */
function momentIn({ fight }: Scene, draft: Draft): Moment {
  const { day, date } = draft.when;
  if (draft.step === 'rest') return draft.when;
  if (fight) return { day, date, fight: fight.id, round: fight.round };
  const named = draft.when.fight;
  if (!named || isOwnFight(named)) return draft.when;
  return draft.content.cause ? { ...draft.when, fight: ownFight(named) } : { day, date };
}

/** Gives a function to call with each step in turn, and the first gap that the step may lie in. */
function stepNamer(course: Course, chain: Draft[]): (spot: Spot, floor: number) => void {
  const { events, scenes, steps, times } = course;
  const { first } = (chain[0] as Draft).copy;
  const own = events.filter((each) => each.copy.first.device === first.device && isLive(each));
  const played = new Set(own.filter(({ aside }) => aside !== 'early').map(stepName));
  const days = [...steps].flatMap(([name, index]) => {
    const { step, when } = events[index] as Draft;
    return step === 'day' && when.day >= first.when.day && !played.has(name) ? index : [];
  });
  const lastRests = new Map(
    events.flatMap((each, index) =>
      each.step === 'rest' && isLive(each) ? [[each.when.day, index]] : [],
    ),
  );
  const rounds = groupBy(
    events.filter((each) => each.step === 'round' && isLive(each)),
    ({ when }) => when.fight,
  );
  const firstGaps = new Map(scenes.map(({ fight }, gap) => [fight?.id, gap] as const).toReversed());
  const nextRounds = new Map<string, number>();
  let [lastFight, firstDay] = ['', 0];

  function nextRoundIn(fight: string, { when }: Draft): number {
    if (!nextRounds.has(fight)) {
      const isKnown = (each: Draft): boolean =>
        each.copy.first.device === first.device
          ? each.aside !== 'early' || when.fight !== fight
          : when.fight !== fight && hasSeen(first, each.copy.first) && !each.aside;
      const ended = (rounds.get(fight) ?? []).filter(isKnown);
      nextRounds.set(
        fight,
        1 + ended.reduce((last, each) => Math.max(last, each.when.round ?? 1), 0),
      );
    }
    return Math.max(nextRounds.get(fight) as number, when.fight === fight ? (when.round ?? 1) : 1);
  }

  /** The running fight or else, for a phone that is catching up, the one that it was last in. */
  function fightFor({ draft, gap }: Spot): string | undefined {
    const running = scenes[gap]?.fight?.id;
    if (running) return running;
    const fight = isOwnFight(draft.when.fight ?? '') ? lastFight : (draft.when.fight as string);
    const when = { ...draft.when, fight, round: nextRoundIn(fight, draft) };
    const step = draft.step === 'endOfFight' ? draft.step : 'round';
    // Of someone who joined during the fight, the GM's device may have written nothing in it yet.
    const isUnheard = fight && gap < (firstGaps.get(fight) ?? Infinity);
    return steps.has(stepName({ when, step }) ?? '') || isUnheard ? fight : undefined;
  }

  function roundAt(fight: string, gap: number): number {
    const running = scenes[gap]?.fight;
    return running?.id === fight ? running.round : 1;
  }

  const hasCounted = chain.some((each) => each.step === 'round' && isLive(each));
  function nameInFight(spot: Spot, floor: number): void {
    const { draft } = spot;
    const fight = fightFor(spot);
    if (!fight) {
      spot.when = momentIn(scenes[spot.gap] as Scene, draft);
      return;
    }
    const isLate = spot.time - (times[spot.gap - 1] ?? -Infinity) < LATE_TAP_MS;
    const tapped = spot.gap - Number(isLate && events[spot.gap - 1]?.step === 'round');
    const byClock = isTurn(draft.step) && !hasCounted ? Math.max(floor, tapped) : floor;
    const round = Math.max(nextRoundIn(fight, draft), byClock > 0 ? roundAt(fight, byClock) : 1);
    if (draft.step === 'round') nextRounds.set(fight, round + 1);
    lastFight = fight;
    spot.when = { ...draft.when, fight, round };
    spot.twin = steps.get(stepName({ when: spot.when, step: draft.step }) ?? '');
    if (spot.twin !== undefined && !isTurn(draft.step)) spot.gap = spot.twin + 1;
  }

  /** Time that a phone passed before one of the GM's fights is not the GM's time after it. */
  function nameInDays(spot: Spot, floor: number): void {
    const isInReach = (index: number | undefined): index is number =>
      index !== undefined &&
      (scenes[index] as Scene).fightsBegun <= (scenes[spot.gap] as Scene).fightsBegun;
    const day = days[firstIndex(days, (index) => index >= Math.max(floor, firstDay))];
    const rest = lastRests.get(spot.when.day);
    if (spot.draft.step === 'rest') {
      if (isInReach(day)) spot.gap = Math.min(spot.gap, day);
    } else if (isInReach(day)) {
      [spot.twin, spot.gap, firstDay] = [day, day + 1, day + 1];
    } else if (isInReach(rest)) spot.gap = Math.max(spot.gap, rest + 1);
  }

  return (spot, floor) => {
    const isOfFight = fightOf(spot.draft) ?? spot.draft.step === 'endOfFight';
    return isOfFight ? nameInFight(spot, floor) : nameInDays(spot, floor);
  };
}
