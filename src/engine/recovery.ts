import { perform, quietly, type Action, type AnySheet, type Play, type Verdict } from './action';
import { conform } from './conform';
import { flag, group, whole, type Data } from './fields';
import type { Procedure } from './questions';
import type { Prompt, Step } from './status';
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

/** Several days as one event, and so one undo. */
export function passDays(system: System): Action {
  const { recovery } = system;

  function* procedure(play: Play<AnySheet, Data>, input: Data): Procedure<Verdict> {
    const { sheet, options } = play;
    yield* perform(system.actions.endFight, quietly(play), system.actions.endFight.input.initial);

    const started = system.status(sheet, options).brief;
    let days = 0;
    let stop: string | undefined;
    while (!stop && !sheet.dead && days < (input.untilHealed ? MOST_DAYS : Number(input.days))) {
      if (input.untilHealed && recovery.isHealed(sheet, options)) break;
      stop = input.untilHealed ? recovery.hopeless(sheet, options, input) : undefined;
      if (stop) break;

      const before = conform(system.sheet, sheet);
      days += 1;
      yield* onDay(days, perform(recovery.day, dated(play, days), input));
      stop = sheet.dead ? undefined : recovery.alarm(before, sheet, options);
    }

    const { brief, severity, lasting } = system.status(sheet, options);
    play.passed(days);
    play.gain(`${counted(days, 'day')} passed`);
    if (brief !== started) play.gain(`${started} → ${brief}`, severity);
    if (stop) play.gain(stop, 4);
    for (const cost of lasting) play.gain(cost.label, cost.severity);
    if (recovery.isHealed(sheet, options) && !sheet.dead) return { label: 'Healed', severity };
    return { label: brief, severity };
  }

  return {
    label: 'Pass days',
    time: 'longer',
    input: group('Days', {
      days: whole('Days', { min: 1, max: MOST_DAYS }),
      untilHealed: flag('Until healed'),
      ...recovery.day.input.fields,
    }),
    applies: (sheet, options) => !recovery.blocked(sheet, options),
    title: (input) =>
      input.untilHealed ? 'Rest until healed' : `Rest for ${counted(Number(input.days), 'day')}`,
    procedure,
  };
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
