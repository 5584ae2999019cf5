import {
  isOpenTo,
  perform,
  quietly,
  type Action,
  type AnySheet,
  type Play,
  type Verdict,
} from './action';
import { coerce } from './coerce';
import { flag, group, integer, type Data } from './fields';
import type { Procedure } from './questions';
import type { Prompt, Status, Step, Tag } from './status';
import type { System } from './system';
import { counted } from './words';

/** How a system heals. `care` is the input of its `day`: who tends the patient, and where. */
export interface Recovery<Sheet = AnySheet, Options = Data> {
  day: Action<Sheet, Options>;
  hoursInDay: number;
  /** Ways to pass less than a day. */
  shortSpans: Prompt[];
  /** Typical good care, which the prognosis sets beside none: "With a medic". */
  tended: { label: string; care: Data };
  /** The state that healing ends in: "Uninjured". */
  goal: string;
  isHealed(sheet: Sheet, options: Options): boolean;
  /** Why days cannot pass yet, if they cannot. */
  blocked(sheet: Sheet, options: Options): string | undefined;
  /** Why more days of this care would never heal them, if that is so. */
  hopeless(sheet: Sheet, options: Options, care: Data): string | undefined;
  /** What came of one day that the player should stop for, such as an infection. */
  alarm(before: Sheet, after: Sheet, options: Options): string | undefined;
  /** What is due, and when. */
  due(sheet: Sheet, options: Options): Step[];
}

export const MOST_DAYS = 999;
export const TOO_LONG = `Still not healed after ${MOST_DAYS} days.`;

export function* leaveFight(system: System, play: Play<AnySheet, Data>): Procedure {
  const { endFight } = system.actions;
  yield* perform(endFight, quietly(play), endFight.input.initial);
}

/** Several days as one event, and so one undo. */
export function passDays(system: System): Action {
  const { recovery } = system;

  function treatments(sheet: AnySheet, options: Data): Prompt[] {
    return Object.entries(system.actions)
      .filter(([, action]) => action.menu === 'recovery' && isOpenTo(action, sheet, options))
      .map(([action, { label }]) => ({ action, label }));
  }

  function* procedure(play: Play<AnySheet, Data>, input: Data): Procedure<Verdict> {
    const { sheet, options } = play;
    yield* leaveFight(system, play);
    const openBefore = new Set(treatments(sheet, options).map(({ action }) => action));
    const { stages, stop } = yield* liveThrough(system, play, input);

    for (const { label, severity } of stages) play.gain(label, severity);
    if (stop) play.gain(stop, 4);
    const { brief, severity, lasting } = system.status(sheet, options);
    for (const cost of lasting) play.gain(cost.label, cost.severity);

    const isHealed = recovery.isHealed(sheet, options) && !sheet.dead;
    const offers = treatments(sheet, options).filter(({ action }) => !openBefore.has(action));
    return { label: isHealed ? 'Healed' : brief, severity, offers };
  }

  return {
    label: 'Pass days',
    time: 'longer',
    input: group('Days', {
      days: integer('Days', { min: 1, max: MOST_DAYS }),
      untilHealed: flag('Until healed'),
      ...recovery.day.input.fields,
    }),
    applies: (sheet, options) => !recovery.blocked(sheet, options),
    title: (input) =>
      input.untilHealed ? 'Rest until healed' : `Rest for ${counted(Number(input.days), 'day')}`,
    procedure,
  };
}

/** Plays the days that were asked for. Gives their story in brief, and why they stopped short. */
function* liveThrough(
  system: System,
  play: Play<AnySheet, Data>,
  input: Data,
): Procedure<{ stages: Tag[]; stop?: string }> {
  const { recovery } = system;
  const { sheet, options } = play;
  const { untilHealed } = input;
  const isOver = (): boolean =>
    sheet.dead || (untilHealed ? recovery.isHealed(sheet, options) : days === input.days);

  const stages: Tag[] = [];
  const atFirst = system.status(sheet, options);
  let stage = atFirst.brief;
  let days = 0;
  let stop: string | undefined;
  while (!stop && !isOver()) {
    stop = days === MOST_DAYS ? TOO_LONG : recovery.blocked(sheet, options);
    if (untilHealed) stop ??= recovery.hopeless(sheet, options, input);
    if (stop) break;

    const before = coerce(system.sheet, sheet);
    days += 1;
    yield* onDay(days, perform(recovery.day, dated(play, days), input));
    const { brief, severity } = system.status(sheet, options);
    if (brief !== stage) stages.push({ label: `Day ${days}: ${stage} → ${brief}`, severity });
    stage = brief;
    stop = sheet.dead ? undefined : recovery.alarm(before, sheet, options);
  }
  play.passed(days);
  if (stages.length === 0) stages.push(...progressWithin(atFirst, system.status(sheet, options)));
  const span = isOver()
    ? `${counted(days, 'day')} passed`
    : `Stopped after ${counted(days, 'day')}`;
  return { stages: [{ label: span }, ...stages], stop };
}

/** Days that leave them at the same stage may still have changed the number in its box. */
function progressWithin(before: Status, after: Status): Tag[] {
  const [from, to] = [before, after].map(
    ({ tracks }) => tracks[0]?.boxes.find(({ current }) => current)?.value,
  );
  return from && to && from !== to
    ? [{ label: `${after.brief} ${from} → ${to}`, severity: after.severity }]
    : [];
}

/** A day's notes say which day. Its chips are left out, as the account at the end sums them up. */
function dated(play: Play<AnySheet, Data>, day: number): Play<AnySheet, Data> {
  return { ...quietly(play), note: (label, value) => play.note(`Day ${day}: ${label}`, value) };
}

function* onDay(day: number, procedure: Procedure<Verdict>): Procedure {
  let next = procedure.next(null);
  while (!next.done) {
    next = procedure.next(yield { ...next.value, label: `Day ${day}: ${next.value.label}` });
  }
}
