/** Time outside a fight: minutes, a night's rest, and one day of healing. */
import type { Verdict } from '../../../engine/action';
import {
  choice,
  flag,
  group,
  noInput,
  optional,
  integer,
  type ValueOf,
} from '../../../engine/fields';
import type { Procedure } from '../../../engine/questions';
import type { Stretch } from '../../../engine/recovery';
import { FAIR, GOOD, POOR, ladder } from '../data/ladder';
import { TREATED_DAYS, WOUNDS, isGrave } from '../data/wounds';
import { defineAction, type Play, type Sheet, type Wound } from '../sheet';
import {
  MINUTES_IN,
  countDown,
  dropIdleCountdowns,
  runningByRound,
  timeInWords,
  wakeUp,
} from './countdowns';
import { canHelp, lower, treatWound } from './treatment';

export const HOURS_IN_DAY = 24;
export const HOURS_IN_NIGHT = 8;

export function daysToFall(
  { level, treated }: Pick<Wound, 'level' | 'treated'>,
  care: boolean,
): number {
  const { days } = WOUNDS[level];
  return treated ? Math.min(days, care ? TREATED_DAYS.withCare : TREATED_DAYS.withoutCare) : days;
}

/** Why time cannot pass, if it cannot. */
export function whyNoRest(sheet: Sheet): string | undefined {
  const harm = runningByRound(sheet);
  if (harm) return `Time cannot pass while ${harm} by the round. Play those rounds out first.`;
  if (!sheet.dying || sheet.dies) return undefined;
  if (sheet.lastAct === 'speak') return 'They are dying, and have their last words to say.';
  return 'They are dying. Save them, or have the GM set how long they linger.';
}

function runDown(play: Play, minutes: number): Verdict | undefined {
  Object.assign(play.sheet, { charmed: false, penalty: 0 });
  return countDown(play, { left: minutes, unit: 'minutes' });
}

/** The rule alone: these hours never add up to a day. The screens use `passHours`. */
export const wait = defineAction({
  label: 'Pass minutes or hours',
  hint: 'Runs down the GM’s countdowns. Wounds heal only as days pass.',
  time: 'longer',
  input: group('Time', {
    time: integer('Time', { initial: 10, min: 1 }),
    unit: choice('Unit', { minutes: 'Minutes', hours: 'Hours' }),
  }),
  title: ({ time, unit }) =>
    `Pass ${timeInWords({ left: time * MINUTES_IN[unit], unit: 'minutes' })}`,
  applies: (sheet) => !runningByRound(sheet),
  procedure: (play, { time, unit }) =>
    runDown(play, time * MINUTES_IN[unit]) ?? { id: 'timePasses', label: 'Time passes' },
});

function sleep(play: Play): Verdict | undefined {
  const { sheet } = play;
  if (sheet.dead || sheet.dying) return undefined;

  const left = sheet.wounds.filter(({ level, treated }) => level !== 'scratch' || !treated);
  if (left.length < sheet.wounds.length) play.note('Treated Scratches are gone by morning');
  sheet.wounds = left;
  return sheet.unconscious && !sheet.wakes ? wakeUp(sheet) : undefined;
}

export const night = defineAction({
  label: 'A night’s rest',
  time: 'longer',
  input: noInput,
  applies: (sheet) => !whyNoRest(sheet),
  procedure(play) {
    const verdict = runDown(play, HOURS_IN_NIGHT * MINUTES_IN.hours);
    return sleep(play) ?? verdict ?? { id: 'rested', label: 'Rested', severity: 0 };
  },
});

const medicField = group(
  'Healer',
  {
    firstAid: ladder('First Aid', { initial: GOOD }),
    battleSurgery: optional(ladder('Battle Surgery', { initial: POOR })),
  },
  { role: 'medic', hint: 'Tries each untreated wound once a day, against Fair.' },
);

function* tend(play: Play, medic: typeof medicField.initial): Procedure {
  for (const wound of play.sheet.wounds.filter(({ treated }) => !treated)) {
    const surgery = wound.level === 'mortal' ? null : medic.battleSurgery;
    const operates = surgery !== null && (isGrave(wound.level) || surgery > medic.firstAid);
    const method = operates ? 'battleSurgery' : 'firstAid';
    const skill = operates ? surgery : medic.firstAid;
    if (canHelp(method, wound)) yield* treatWound(play, wound, { method, skill, difficulty: FAIR });
  }
}

export const careInput = group('Care', {
  care: flag('Continued care', {
    remember: true,
    hint: 'A treated wound falls a level each day with it, and every three days without.',
  }),
  medic: optional(medicField, { remember: true }),
  night: flag('A night’s rest', { hidden: true }),
});
export type Care = ValueOf<typeof careInput>;

/** A healer makes their round as the day begins. */
export function* elapse(play: Play, { from, minutes }: Stretch, care: Care): Procedure {
  if (care.medic && from === 0) yield* tend(play, care.medic);
  const ended = runDown(play, minutes);
  const verdict = (care.night ? sleep(play) : undefined) ?? ended;
  if (verdict && !play.sheet.dead) play.gain(verdict.label, verdict.severity);
}

export function* endDay(play: Play, { care }: Care): Procedure {
  const { sheet } = play;
  if (sheet.dying) return;
  const waking = sleep(play);
  if (waking) play.gain(waking.label, waking.severity);

  for (const wound of sheet.wounds) {
    wound.days += 1;
    if (wound.days < daysToFall(wound, care)) continue;
    const { level } = wound;
    lower(sheet, wound);
    play.note(
      `${WOUNDS[level].name} heals`,
      level === 'scratch' ? 'Gone' : WOUNDS[wound.level].name,
    );
  }
  dropIdleCountdowns(sheet);
}
