/** Rounds, hours and days. */
import { perform, type Verdict } from '../../../engine/action';
import { group, integer, type ValueOf } from '../../../engine/fields';
import { totalOf, type Modifier } from '../../../engine/numbers';
import { choose, type Procedure } from '../../../engine/questions';
import { MINUTES_IN_HOUR, periodsEnded, type Stretch } from '../../../engine/recovery';
import type { RoundRules } from '../../../engine/system/rounds';
import { DEAD } from '../../../engine/verdicts';
import { counted } from '../../../engine/words';
import { STAGE_NAMES, STAGE_SEVERITY } from '../data/terms';
import { timeInWords } from '../data/words';
import type { Options } from '../options';
import { defineAction, type Play, type Sheet } from '../sheet';
import { clockOf, stageAt } from './character';
import { countDown, die, lacksClock, removeDamage, startClock } from './dying';
import { hospitalFlag, mendInjuries } from './injury';
import { canRally } from './pools';

const HOSPITAL_BONUS = 2;
const NO_TIME_PASSES: Verdict = { id: 'noTimePasses', label: 'No time passes' };

export const NOTHING_HEALS = 'With Brawn 0 and no help, nothing heals';

function* endRound(play: Play): Procedure<Verdict | undefined> {
  const { sheet } = play;
  if (lacksClock(sheet)) yield* startClock(play, 'rounds');
  countDown(play, 'rounds', 1);
  if (sheet.dead) return DEAD;

  sheet.roundsToWait = Math.max(0, sheet.roundsToWait - 1);
  if (canRally(sheet)) play.gain('Can try to rally');
  return undefined;
}

/** A dying clock keeps running. */
function endFight({ sheet }: Play): void {
  sheet.thisFight = { moderate: 0, severe: 0 };
  sheet.outOfAction = false;
  sheet.roundsToWait = 0;
}

export const rounds: RoundRules<Sheet, Options> = { endRound, endFight };

/** Why so many hours would mean death, if they would. */
export function whyFatal(sheet: Sheet, hours: number): string | undefined {
  if (lacksClock(sheet)) return 'They are dying, with only rounds to live.';
  const clock = clockOf(sheet);
  const runsOut = clock?.unit === 'rounds' || (clock?.unit === 'hours' && clock.left <= hours);
  return runsOut
    ? `They are dying, with ${timeInWords(clock.left, clock.unit)} to live.`
    : undefined;
}

function runClock(play: Play, hours: number): void {
  if (whyFatal(play.sheet, hours)) die(play, 'The dying clock runs out');
  else countDown(play, 'hours', hours);
}

function* passHours(play: Play, count: number, hospital: boolean): Procedure {
  runClock(play, count);
  if (!play.sheet.dead) yield* mendInjuries(play, count, hospital);
}

function stageVerdict(sheet: Sheet): Verdict {
  const stage = stageAt(sheet);
  return sheet.dead
    ? DEAD
    : { id: stage, label: STAGE_NAMES[stage], severity: STAGE_SEVERITY[stage] };
}

const hoursInput = group('Hours', {
  hours: integer('Hours', { initial: 1 }),
  hospital: hospitalFlag,
});

/** The rule alone: these hours never add up to a day. The screens use `passHours`. */
export const hours = defineAction({
  label: 'Hours go by',
  time: 'longer',
  input: hoursInput,
  *procedure(play, input) {
    if (input.hours === 0) return NO_TIME_PASSES;
    yield* passHours(play, input.hours, input.hospital);
    return stageVerdict(play.sheet);
  },
});

/** How version 0.1 passed hours. Its events are run again when they are corrected. */
export const wait = defineAction({
  label: 'Pass hours',
  time: 'longer',
  input: group('Hours', { ...hoursInput.fields, hours: integer('Hours', { min: 1 }) }),
  title: (input) => `Wait ${counted(input.hours, 'hour')}`,
  *procedure(play, input) {
    const warning = whyFatal(play.sheet, input.hours);
    if (warning) {
      play.stakes(`${warning} Waiting means death`);
      const answer = yield* choose({
        name: 'warning',
        label: 'Waiting means death',
        assumption: 'they do not wait',
        detail: warning,
        options: [
          { value: 'stop', label: 'Do not wait', detail: 'No time passes.' },
          { value: 'wait', label: 'Wait anyway', detail: 'They die.', severity: 6 },
        ],
      });
      if (answer === 'stop') return NO_TIME_PASSES;
    }

    endFight(play);
    return yield* perform(hours, play, input);
  },
});

export function dailyHealing(sheet: Sheet, hospital: boolean): Modifier[] {
  return [
    { label: 'Brawn', value: sheet.brawn },
    ...(hospital ? [{ label: 'hospital', value: HOSPITAL_BONUS }] : []),
    ...(sheet.dailyBonus > 0 ? [{ label: 'Bounce Back', value: sheet.dailyBonus }] : []),
  ];
}

export const careInput = group('Care', { hospital: hospitalFlag });
export type Care = ValueOf<typeof careInput>;

export function* elapse(play: Play, stretch: Stretch, { hospital }: Care): Procedure {
  yield* passHours(play, periodsEnded(stretch, MINUTES_IN_HOUR), hospital);
}

export function* endDay(play: Play, { hospital }: Care): Procedure {
  const { sheet } = play;
  const healing = dailyHealing(sheet, hospital);
  const why = healing.map(({ label, value }) => `${label} ${value}`).join(' + ');
  if (sheet.damage > 0 && totalOf(healing) === 0) play.note(NOTHING_HEALS);
  else if (sheet.damage > 0) removeDamage(play, why, totalOf(healing));
  countDown(play, 'days', 1);
}
