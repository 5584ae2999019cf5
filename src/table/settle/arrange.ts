/** Puts what other devices did while apart among the events that were already here. */
import { dequal } from 'dequal/lite';
import type { Amendment, Doubt } from '../../log/doubt';
import type { Character } from '../../log/records/character';
import { isTurn, type Moment } from '../../log/records/time';
import { groupBy, hasSeen } from '../../log/revision';
import { boundsOf, courseOf, timeOf, type Course } from './course';
import { counts, isLive, type Draft, type Settling } from './draft';
import { lineUp, type Spot } from './line-up';
import { named, quoted } from './words';

/** Clocks that agree to within this are taken as right. */
const CLOCK_SLACK_MS = 120_000;

/** How many places are offered for the events of a device whose clock cannot be believed. */
const MOST_PLACES = 12;

/**
 * Gives the drafts in order, each with its place and its moment. `sheetLeftBy` tells whether another
 * way to line a device up would make any difference. Only then is the table asked.
 */
export function arranged(
  drafts: Draft[],
  settling: Settling,
  bounds: [lowest: number, highest: number],
  sheetLeftBy: (drafts: Draft[]) => unknown,
): Draft[] {
  const course = courseOf(
    drafts.filter(({ isNew }) => !isNew),
    settling,
  );
  const fresh = drafts.filter(({ isNew }) => isNew);
  const chains = groupBy(
    fresh.sort((one, other) => one.copy.first.seq - other.copy.first.seq),
    ({ copy }) => copy.first.device,
  );
  const choices = [...chains.values()].map((chain) => waysToLineUp(course, chain, settling));
  const likeliest = choices.map(([way]) => way as Spot[]);
  const orderOf = (ways: Spot[][]): Draft[] => merged(course, ways.flat(), settling);
  const order = withPlaces(orderOf(likeliest), ({ isNew }) => !isNew, bounds);
  const placed = new Map(order.map((draft) => [draft.copy, draft]));

  for (const [index, ways] of choices.entries()) {
    if (ways.length < 2) continue;
    const options: Option[] = [];
    for (const way of ways) {
      const moved = new Set(way.map(({ draft }) => draft.copy));
      const other = orderOf(likeliest.with(index, way)).map((draft) => ({
        ...draft,
        place: (placed.get(draft.copy) as Draft).place,
      }));
      const drafts = withPlaces(other, ({ copy }) => !moved.has(copy), bounds);
      const sheet = sheetLeftBy(drafts);
      if (!options.some((option) => dequal(option.sheet, sheet)))
        options.push({ way, drafts, sheet });
    }
    const subject = options.length > 1 && firstThatMoves(options.map(({ way }) => way));
    const draft = subject && placed.get(subject.copy);
    if (draft) draft.doubt ??= doubtAbout(draft, options, placed, course, settling);
  }
  return order;
}

interface Option {
  way: Spot[];
  drafts: Draft[];
  sheet: unknown;
}

/** The likeliest comes first. */
function waysToLineUp(course: Course, chain: Draft[], settling: Settling): Spot[][] {
  const times = chain.map((draft) => timeOf(draft, settling));
  const [byCount, byClock] = [true, false].map((each) => lineUp(course, chain, times, each)) as [
    Spot[],
    Spot[],
  ];
  const [lowest = 0] = boundsOf(course, chain.slice(0, 1))[0] ?? [];
  const began = times[0] as number;
  const isClockWrong =
    began < Math.max(settling.since, course.times[lowest - 1] ?? -Infinity) - CLOCK_SLACK_MS ||
    (times.at(-1) as number) > settling.now + CLOCK_SLACK_MS;
  if (isClockWrong) {
    const starts = [(course.times[lowest] ?? 0) - CLOCK_SLACK_MS, ...course.times.slice(lowest)];
    const shifted = [...new Set(starts)].slice(0, MOST_PLACES).map((start) => {
      const moved = times.map((time) => time - began + start);
      return lineUp(course, chain, moved, false);
    });
    return [byCount, ...shifted];
  }

  const shifts = chain.flatMap((draft, index) => {
    const [counted, timed] = [byCount[index], byClock[index]] as [Spot, Spot];
    if (!isLive(draft) || (draft.step && !isTurn(draft.step))) return [];
    const shift = draft.step
      ? (timed.when.round ?? 1) - (counted.when.round ?? 1)
      : timed.gap - counted.gap;
    return shift === 0 ? [] : shift;
  });
  if (shifts.length === 0) return [byCount];

  const taps = byClock.filter(({ draft }) => isLive(draft) && isCounted(draft));
  // A phone that took up the count late, and has kept time with the GM since, bears the clocks out.
  const isBorneOut =
    shifts.every((shift) => shift > 0) && taps.every(({ twin }) => twin !== undefined);
  if (isBorneOut) return [byClock];
  const { first } = (chain[0] as Draft).copy;
  const missed = course.events.filter(
    (each) => counts(each) && isCounted(each) && !hasSeen(first, each.copy.first),
  );
  return missed.length === taps.length ? [byCount, byClock] : [byClock, byCount];
}

function isCounted({ step }: Draft): boolean {
  return step === 'round' || step === 'day';
}

/** The course with the spots in its gaps, and the days numbered again in that order. */
function merged({ events }: Course, spots: Spot[], { before }: Settling): Draft[] {
  const gaps = groupBy(spots, ({ gap }) => gap);
  const order = [...events, undefined].flatMap(
    (event, gap): Pick<Spot, 'draft' | 'when' | 'twin'>[] => [
      ...(gaps.get(gap) ?? []).sort((one, other) => one.time - other.time),
      ...(event ? [{ draft: event, when: event.when }] : []),
    ],
  );

  let today = (before as Character).clock.day;
  const days = new Map<string, Moment>();
  return order.map(({ draft, when, twin }) => {
    const isDay = draft.step === 'day' && isLive(draft);
    if (!isDay) {
      const date = when.date + today - when.day;
      return {
        ...draft,
        when: draft.isNew ? { ...when, day: today, date: Math.max(0, date) } : when,
      };
    }
    const counted = events[twin ?? -1] ?? draft;
    const name = `${counted.isNew} ${counted.when.day}`;
    if (!days.has(name)) {
      const day = counted.isNew ? today : Math.max(today, counted.when.day);
      const date = counted.when.date + (counted.isNew ? day - counted.when.day : 0);
      days.set(name, { day, date: Math.max(0, date) });
      today = day + 1;
    }
    return { ...draft, when: days.get(name) as Moment };
  });
}

/** Gives rising places, between the bounds. A draft keeps its own where that fits. */
function withPlaces(
  drafts: Draft[],
  isFixed: (draft: Draft) => boolean,
  [lowest, highest]: [number, number],
): Draft[] {
  let [last, next] = [lowest, 0];
  return drafts.map((draft, index) => {
    const holds = (each: Draft): boolean => isFixed(each) && each.place > last;
    for (next = Math.max(next, index); next < drafts.length && !holds(drafts[next] as Draft);)
      next++;
    const limit = drafts[next]?.place ?? highest;
    const fits = next === index || (draft.place > last && draft.place < limit);
    last = fits ? draft.place : last + (limit - last) / (next - index + 1);
    return { ...draft, place: last };
  });
}

function firstThatMoves([way = [], ...others]: Spot[][]): Draft | undefined {
  const moves = ({ gap, when }: Spot, index: number): boolean =>
    others.some((other) => other[index]?.gap !== gap || !dequal(other[index]?.when, when));
  const moved = way.filter((spot, index) => isLive(spot.draft) && moves(spot, index));
  return (moved.find(({ draft }) => !draft.step) ?? moved[0])?.draft;
}

function doubtAbout(
  subject: Draft,
  options: Option[],
  placed: Map<Draft['copy'], Draft>,
  { events, scenes }: Course,
  settling: Settling,
): Doubt {
  const spots = options.map(
    ({ way }) => way.find(({ draft }) => draft.copy === subject.copy) as Spot,
  );
  const moments = spots.map(({ gap, when }) =>
    scenes[gap]?.fight ? `in round ${when.round}` : `on day ${(scenes[gap]?.date ?? 0) + 1}`,
  );
  const labels = spots.map(({ gap }, index) => {
    const moment = moments[index] as string;
    if (moments.filter((other) => other === moment).length < 2) return moment;
    const last = events.slice(0, gap).findLast(counts);
    return `${moment}, ${last ? `after ${quoted(last)}` : 'first of all'}`;
  });
  const answers = options.map(({ drafts }, index) => ({
    label: `It was ${labels[index]}`,
    changes: drafts.flatMap(({ copy, place, when }): Amendment[] => {
      const now = placed.get(copy) as Draft;
      return now.place === place && dequal(now.when, when)
        ? []
        : [{ copy: copy.first.id, place, when }];
    }),
  }));

  const { name } = settling.before as Character;
  const what = subject.content.cause?.action === 'hit' ? `${name} hit` : quoted(subject);
  const title = labels.length === 2 ? `Was ${what} ${labels.join(' or ')}?` : `When was ${what}?`;
  const by = named(subject.copy.first, settling);
  const detail = `${quoted(subject)} was entered on ${by} while it was out of touch, and its count and its clock leave room for doubt. What it entered next moves with it.`;
  return { kind: 'when', title, detail, answers };
}
