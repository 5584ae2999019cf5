/** The two actions that pass time on one sheet: part of a day, and a day to its end. */
import { perform, quietly, type Action, type AnySheet, type Play, type Verdict } from '../action';
import { coerce } from '../coerce';
import { flag, group, integer, type Data } from '../fields';
import type { Procedure } from '../questions';
import { MINUTES_IN_HOUR, MOST_DAYS, TOO_LONG, minutesInDay, type Stretch } from '../recovery';
import type { System } from './index';
import { passTraitTime } from '../traits/actions';
import { timeLeft, type Trait } from '../traits';
import { counted } from '../words';

type AnyPlay = Play<AnySheet, Data>;

/** How much of the day a sheet has lived, so that hours passed now and later add up, and count once. */
export const minutesToday = integer('Minutes into the day', {
  max: 24 * MINUTES_IN_HOUR,
  hidden: true,
});

export function minutesTodayOn(sheet: AnySheet): number {
  return Number(sheet.minutesToday ?? 0);
}

/** Whether the sheet has already lived all the hours that this input of `passHours` stands for. */
export function hasLivedHours(sheet: AnySheet, { from, minutes }: Data): boolean {
  return Number(from) + Number(minutes) <= minutesTodayOn(sheet);
}

/** Enough for any fire or bleeding to run its course. */
const MOST_ROUNDS_ALONE = 100;

/** "3 days and 5 hours". */
export function spanInWords(minutes: number, hoursInDay: number): string {
  const hours = Math.floor(minutes / MINUTES_IN_HOUR);
  const parts = [
    [Math.floor(hours / hoursInDay), 'day'],
    [hours % hoursInDay, 'hour'],
    [minutes % MINUTES_IN_HOUR, 'minute'],
  ] as const;
  const words = parts.filter(([count]) => count > 0).map(([count, unit]) => counted(count, unit));
  return words.join(' and ') || 'no time';
}

/** Cuts a span at each day's end. */
export function* stretchesOf(system: System, from: number, minutes: number): Generator<Stretch> {
  const day = minutesInDay(system.recovery);
  for (let start = from % day, left = minutes; left > 0; start = 0) {
    const stretch = { from: start, minutes: Math.min(left, day - start) };
    left -= stretch.minutes;
    yield stretch;
  }
}

export function endsDay(system: System, { from, minutes }: Stretch): boolean {
  return from + minutes >= minutesInDay(system.recovery);
}

export function* leaveFight(system: System, play: AnyPlay): Procedure {
  const { endFight } = system.actions;
  yield* perform(endFight, quietly(play), endFight.input.initial);
}

/** The minutes of a stretch. It is cut wherever a trait ends, since that can change the rest. */
export function* elapse(system: System, play: AnyPlay, stretch: Stretch, care: Data): Procedure {
  const { recovery } = system;
  const end = stretch.from + stretch.minutes;
  for (let { from } = stretch; from < end && !play.sheet.dead;) {
    const traits = (play.sheet.traits ?? []) as Trait[];
    const minutes = Math.min(end - from, ...traits.map((trait) => minutesLeft(system, trait)));
    yield* recovery.elapse(play, { from, minutes }, care);
    yield* passTraitTime(system, play, minutes);
    from += minutes;
  }
}

function minutesLeft({ recovery }: System, trait: Trait): number {
  if (trait.lasts !== 'hours' && trait.lasts !== 'days') return Infinity;
  const unit = trait.lasts === 'hours' ? MINUTES_IN_HOUR : minutesInDay(recovery);
  return Math.max(1, Math.round(timeLeft(trait, recovery.hoursInDay) * unit));
}

export function* liveThrough(
  system: System,
  play: AnyPlay,
  stretch: Stretch,
  care: Data,
): Procedure {
  const { recovery } = system;
  const isLast = endsDay(system, stretch);
  const end = stretch.from + stretch.minutes;
  // Another device may have passed some of these hours already.
  const from = Math.max(stretch.from, minutesTodayOn(play.sheet));
  play.sheet.minutesToday = isLast ? 0 : Math.max(from, end);
  yield* elapse(system, play, { from, minutes: end - from }, care);
  if (isLast && !play.sheet.dead) yield* recovery.endDay(play, care);
  if (isLast) play.passed(1);
}

export function timeActions(system: System): Record<string, Action> {
  const { recovery } = system;
  const day = minutesInDay(recovery);
  const from = integer('Minutes into the day', { max: day - 1, hidden: true });
  const applies: Action['applies'] = (sheet, options) => !recovery.blocked(sheet, options);

  /** Ends the fight, plays the time, and says where it has left them. */
  function* pass(play: AnyPlay, time: Procedure): Procedure<Verdict> {
    const { sheet, options } = play;
    const wasHealed = recovery.isHealed(sheet, options);
    yield* leaveFight(system, play);
    yield* time;
    const { id, brief, severity } = system.status(sheet, options);
    const hasHealed = !wasHealed && !sheet.dead && recovery.isHealed(sheet, options);
    return {
      id,
      label: brief,
      brief,
      severity,
      ...(hasHealed && { id: 'healed', label: 'Healed' }),
    };
  }

  const passHours: Action = {
    label: 'Pass hours',
    time: 'longer',
    input: group('Hours', {
      from,
      minutes: integer('Minutes', { min: 1, max: day - 1 }),
      ...recovery.care.fields,
    }),
    applies,
    title: (input) => `Rest for ${spanInWords(Number(input.minutes), recovery.hoursInDay)}`,
    procedure(play, input) {
      const stretch = { from: Number(input.from), minutes: Number(input.minutes) };
      if (hasLivedHours(play.sheet, input))
        return { id: 'theseHoursHaveAlreadyPassed', label: 'These hours have already passed' };
      return pass(play, liveThrough(system, play, stretch, input));
    },
  };

  const passDays: Action = {
    label: 'Pass days',
    time: 'longer',
    input: group('Days', {
      from,
      days: integer('Days', { min: 1, max: MOST_DAYS }),
      untilHealed: flag('Until healed'),
      ...recovery.care.fields,
    }),
    applies,
    title(input) {
      if (input.untilHealed) return 'Rest until healed';
      const minutes = Number(input.days) * day - Number(input.from);
      return `Rest for ${spanInWords(minutes, recovery.hoursInDay)}`;
    },
    procedure: (play, input) => pass(play, liveDays(system, play, input)),
  };

  const leftAlone: Action = {
    label: 'Left alone',
    time: 'longer',
    input: group('Time', { from, minutes: integer('Minutes', { max: MOST_DAYS * day }) }),
    title: (input) => `Left alone for ${spanInWords(Number(input.minutes), recovery.hoursInDay)}`,
    *procedure(play, input) {
      yield* usualChoices(playOutRounds(system, quietly(play)));
      return yield* pass(play, usualChoices(liveUntended(system, quietly(play), input)));
    },
  };

  return { passHours, passDays, leftAlone };
}

/**
 * The screens pass one day at a time. Logs from version 0.1 hold whole rests as one event, and
 * correcting one must stop where it first did.
 */
function* liveDays(system: System, play: AnyPlay, input: Data): Procedure {
  const { recovery } = system;
  const { sheet, options } = play;
  const { untilHealed } = input;
  const isLong = untilHealed === true || input.days !== 1;
  const isOver = (): boolean =>
    sheet.dead || (untilHealed ? recovery.isHealed(sheet, options) : days === input.days);

  let days = 0;
  let stop: string | undefined;
  while (!stop && !isOver()) {
    stop = days === MOST_DAYS ? TOO_LONG : recovery.blocked(sheet, options);
    if (untilHealed) stop ??= recovery.hopeless(sheet, options, input);
    if (stop) break;

    const from = days === 0 ? Number(input.from) : 0;
    const stretch = { from, minutes: minutesInDay(recovery) - from };
    days += 1;
    if (!isLong) return yield* liveThrough(system, play, stretch, input);

    const before = coerce(system.sheet, sheet);
    yield* onDay(days, liveThrough(system, dated(play, days), stretch, input));
    stop = sheet.dead ? undefined : recovery.alarm?.(before, sheet, options);
  }
  if (days > 0) play.gain(`${counted(days, 'day')} passed`);
  if (stop) play.gain(stop, 4);
}

function dated(play: AnyPlay, day: number): AnyPlay {
  return { ...quietly(play), note: (label, value) => play.note(`Day ${day}: ${label}`, value) };
}

function* onDay(day: number, procedure: Procedure): Procedure {
  let next = procedure.next(null);
  while (!next.done) {
    next = procedure.next(yield { ...next.value, label: `Day ${day}: ${next.value.label}` });
  }
}

function* playOutRounds(system: System, play: AnyPlay): Procedure {
  const { sheet, options } = play;
  for (let round = 0; round < MOST_ROUNDS_ALONE; round++) {
    if (sheet.dead || !system.footing(sheet, options).ongoing) return;
    yield* perform(system.actions.endRound, { ...play, inFight: true }, {});
  }
}

function* liveUntended(system: System, play: AnyPlay, input: Data): Procedure {
  const { recovery } = system;
  for (const stretch of stretchesOf(system, Number(input.from), Number(input.minutes))) {
    if (play.sheet.dead || recovery.blocked(play.sheet, play.options)) return;
    yield* liveThrough(system, play, stretch, recovery.care.initial);
  }
}

/** Leaves the rolls to be asked, and takes the usual option of each choice. */
function* usualChoices(procedure: Procedure): Procedure {
  let next = procedure.next(null);
  while (!next.done) {
    const question = next.value;
    const isChoice = question.kind === 'choice';
    next = procedure.next(isChoice ? (question.options[0]?.value ?? null) : yield question);
  }
}
