/** The dying clock, and the two treatments that buy time on it. */
import type { Verdict } from '../../../engine/action';
import { group, noInput, integer, type Data } from '../../../engine/fields';
import { overruleAction } from '../../../engine/fight';
import { minutesTodayOn, spanInWords } from '../../../engine/system/pass-time';
import { aside, roll, type Procedure } from '../../../engine/questions';
import { MINUTES_IN_HOUR } from '../../../engine/recovery';
import { hasTried, rescuerIn, spendTry } from '../../../engine/system/rescue';
import { DEAD } from '../../../engine/verdicts';
import { counted } from '../../../engine/words';
import { HOURS_IN_DAY, STAGE_NAMES, type ClockUnit } from '../data/terms';
import { timeInWords } from '../data/words';
import { defineAction, type Play, type Sheet } from '../sheet';
import { clockOf, isDying, stageAt, thresholdsOf } from './character';
import { d6, rollPool } from './pools';

type Clock = NonNullable<Sheet['clock']>;

/** A days clock moves as each day ends, so the hours already gone today come off it. */
function minutesIn(sheet: Sheet, days: number): number {
  return days * HOURS_IN_DAY * MINUTES_IN_HOUR - minutesTodayOn(sheet);
}

export function timeToLive(sheet: Sheet, { unit, left }: Clock): string {
  return unit === 'days'
    ? spanInWords(minutesIn(sheet, left), HOURS_IN_DAY)
    : timeInWords(left, unit);
}

export function* startClock(play: Play, unit: ClockUnit): Procedure {
  const { sheet } = play;
  const label = `How many ${unit} to live`;
  const rolled = yield* roll({ name: 'clock', label, dice: d6(), grade: aside });
  play.note(`Dying from ${thresholdsOf(sheet).dying}: d6 ${unit}`, timeInWords(rolled, unit));
  const hoursHad = sheet.clock?.unit === 'hours' ? sheet.clock.left : 0;
  const isNoGain = unit === 'days' && minutesIn(sheet, rolled) <= hoursHad * MINUTES_IN_HOUR;
  if (isNoGain) play.note('Too little of today is left to count as a day');
  sheet.clock = { unit, left: rolled + (isNoGain ? 1 : 0) };
  play.gain(`Dies in ${timeToLive(sheet, sheet.clock)}`, 5);
}

export function die(play: Play, why: string): Verdict {
  play.note(why);
  play.gain(why, 6);
  play.sheet.dead = true;
  play.sheet.clock = null;
  return DEAD;
}

/** Takes time off the clock, if it counts in this unit. */
export function countDown(play: Play, unit: ClockUnit, passed: number): void {
  const clock = clockOf(play.sheet);
  if (clock?.unit !== unit) return;
  clock.left -= passed;
  if (clock.left <= 0) die(play, 'The dying clock runs out');
  else play.gain(`Dies in ${timeToLive(play.sheet, clock)}`, 5);
}

export function removeDamage(play: Play, why: string, points: number): void {
  const { sheet } = play;
  const removed = Math.min(sheet.damage, points);
  sheet.damage -= removed;
  play.note(why, `Damage ${sheet.damage + removed} → ${sheet.damage}`);
  play.gain(`Damage −${removed}`, 0);
  if (!isDying(sheet)) sheet.clock = null;
}

/** Only a change by hand, or two devices' hits adding up, can leave the dying without a clock. */
export function lacksClock(sheet: Sheet): boolean {
  return isDying(sheet) && !sheet.clock;
}

export const rollClock = defineAction({
  label: 'Roll the dying clock',
  input: noInput,
  applies: lacksClock,
  *procedure(play) {
    yield* startClock(play, 'rounds');
    return { id: 'dying', label: 'Dying', severity: 5 };
  },
});

/** How much damage must go for them to stop dying. */
function excess(sheet: Sheet): number {
  return sheet.damage - thresholdsOf(sheet).dying + 1;
}

type Treatment = 'firstAid' | 'hospital';

/**
 * Whether a helper from outside the party has failed at it this round. Only a clock of rounds makes
 * them wait, since no round need end on a longer one.
 */
export function mustWait(sheet: Sheet, treatment: Treatment): boolean {
  return clockOf(sheet)?.unit === 'rounds' && hasTried(sheet, treatment);
}

function failed(play: Play, treatment: Treatment, input: Data): Verdict {
  const isByRound = clockOf(play.sheet)?.unit === 'rounds';
  // The engine counts a party member's try under their own id.
  if (isByRound && !rescuerIn(input)) spendTry(play.sheet, treatment);
  play.gain(isByRound ? 'It can be tried again next round' : 'It can be tried again');
  return { id: 'failed', label: 'Failed', severity: 5 };
}

function* afterTreatment(play: Play, next: ClockUnit): Procedure<Verdict> {
  if (isDying(play.sheet)) {
    yield* startClock(play, next);
    return {
      id: 'buysTime',
      label: 'Still dying, but has more time',
      brief: 'Buys time',
      severity: 3,
      succeeded: true,
    };
  }
  play.gain(STAGE_NAMES[stageAt(play.sheet)]);
  return { id: 'saved', label: 'No longer dying', brief: 'Saved', severity: 0, succeeded: true };
}

export const firstAid = defineAction({
  label: 'First aid',
  hint: 'An Education (First Aid) roll. It removes d6 + successes, and turns rounds into hours.',
  input: group('First aid', {
    medic: group(
      'Medic',
      { pool: integer('First Aid dice', { initial: 4, min: 1, max: 30 }) },
      { role: 'medic', remember: true },
    ),
  }),
  applies: (sheet) => clockOf(sheet)?.unit === 'rounds' && !mustWait(sheet, 'firstAid'),
  *procedure(play, { medic }) {
    const needed = excess(play.sheet);
    const pool = [{ label: 'First Aid', value: medic.pool }];
    const successes = yield* rollPool(play, 'First aid', pool, (rolled) =>
      Math.min(rolled, needed),
    );
    if (successes === 0) return failed(play, 'firstAid', { medic });

    const rolled = yield* roll({
      name: 'heal',
      label: 'Damage removed',
      detail: `${successes} is added`,
      dice: d6(),
      grade: (total) => total + successes >= needed,
    });
    const why = `Rolled ${rolled} + ${counted(successes, 'success', 'successes')}`;
    removeDamage(play, why, rolled + successes);
    return yield* afterTreatment(play, 'hours');
  },
});

export const hospital = defineAction({
  label: 'Hospital treatment',
  hint: 'It removes a d6 for each success, and turns the clock into days.',
  input: group('Hospital', {
    pool: integer('Doctor’s dice', { initial: 6, min: 1, max: 30, remember: true }),
  }),
  applies: (sheet) =>
    ['rounds', 'hours'].includes(clockOf(sheet)?.unit ?? '') && !mustWait(sheet, 'hospital'),
  *procedure(play, input) {
    const needed = excess(play.sheet);
    const pool = [{ label: 'Doctor', value: input.pool }];
    const successes = yield* rollPool(play, 'Hospital', pool, (rolled) => Math.min(rolled, needed));
    if (successes === 0) return failed(play, 'hospital', input);

    const rolled = yield* roll({
      name: 'heal',
      label: 'Damage removed',
      dice: d6(successes),
      grade: (total) => total >= needed,
    });
    removeDamage(play, `Rolled ${rolled} on ${successes}d6`, rolled);
    return yield* afterTreatment(play, 'days');
  },
});

export const overrule = overruleAction(
  'They live, with their damage just short of dying at worst.',
  (play: Play) => {
    if (isDying(play.sheet)) removeDamage(play, 'Just short of dying', excess(play.sheet));
  },
);
