/** Time outside a fight: minutes, a night's rest, and one day of healing. */
import type { Verdict } from '../../../engine/action';
import { choice, flag, group, noInput, optional, integer } from '../../../engine/fields';
import type { Procedure } from '../../../engine/questions';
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

const HOURS_IN_NIGHT = 8;

export function daysToFall(
  { level, treated }: Pick<Wound, 'level' | 'treated'>,
  care: boolean,
): number {
  const { days } = WOUNDS[level];
  return treated ? Math.min(days, care ? TREATED_DAYS.withCare : TREATED_DAYS.withoutCare) : days;
}

/** Why a night or a day cannot pass, if it cannot. */
export function whyNoRest(sheet: Sheet): string | undefined {
  const harm = runningByRound(sheet);
  if (harm) return `Time cannot pass while ${harm} by the round. Play those rounds out first.`;
  if (!sheet.dying || sheet.dies) return undefined;
  return 'They are dying. Save them, or have the GM set how long they linger.';
}

function elapse(play: Play, minutes: number): Verdict | undefined {
  Object.assign(play.sheet, { charmed: false, penalty: 0 });
  return countDown(play, { left: minutes, unit: 'minutes' });
}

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
    elapse(play, time * MINUTES_IN[unit]) ?? { label: 'Time passes' },
});

function sleep(play: Play, minutes: number): Verdict | undefined {
  const { sheet } = play;
  const verdict = elapse(play, minutes);
  if (sheet.dead || sheet.dying) return verdict;

  const left = sheet.wounds.filter(({ level, treated }) => level !== 'scratch' || !treated);
  if (left.length < sheet.wounds.length) play.note('Treated Scratches are gone by morning');
  sheet.wounds = left;
  return sheet.unconscious && !sheet.wakes ? wakeUp(sheet) : verdict;
}

export const night = defineAction({
  label: 'A night’s rest',
  time: 'longer',
  input: noInput,
  applies: (sheet) => !whyNoRest(sheet),
  procedure: (play) =>
    sleep(play, HOURS_IN_NIGHT * MINUTES_IN.hours) ?? { label: 'Rested', severity: 0 },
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

export const day = defineAction({
  label: 'Pass a day',
  time: 'longer',
  input: group('Care', {
    care: flag('Continued care', {
      remember: true,
      hint: 'A treated wound falls a level each day with it, and every three days without.',
    }),
    medic: optional(medicField, { remember: true }),
  }),
  applies: (sheet) => !whyNoRest(sheet),
  *procedure(play, { care, medic }) {
    const { sheet } = play;
    if (medic) yield* tend(play, medic);
    const verdict = sleep(play, MINUTES_IN.days) ?? { label: 'A day passes' };
    if (sheet.dead || sheet.dying) return verdict;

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
    return verdict;
  },
});
