/** The Heal skill, surgery, and a day of healing. */
import type { Verdict } from '../../../engine/action';
import { flag, group, optional, text, integer, type ValueOf } from '../../../engine/fields';
import { totalOf, type Modifier } from '../../../engine/numbers';
import { minutesTodayOn } from '../../../engine/system/pass-time';
import type { Procedure } from '../../../engine/questions';
import { periodsEnded, wholeDay, type Stretch } from '../../../engine/recovery';
import { outlasts } from '../../../engine/traits';
import { counted } from '../../../engine/words';
import type { Condition } from '../data/terms';
import { defineAction, sheetShape, type Critical, type Play, type Sheet } from '../sheet';
import {
  HARMFUL,
  nameOf,
  ongoingHarm,
  openCriticals,
  toughnessBonus,
  woundsLeft,
} from './character';
import { closeCriticals, markHealed } from './criticals';
import { enduranceTest } from './modifiers';
import { addStacks, endCondition, stacksRemoved } from './stacks';
import { ownTest, percentileTest, type Attempt, type Test } from './tests';
import { checkBleedingOut, restoreWounds, wakeUp } from './wounds';

export const HOURS_IN_DAY = 24;
const REST_BONUS = 20;
const SLEPT_OFF: Condition[] = ['stunned', 'fatigued', 'blinded', 'deafened'];

const healerField = group(
  'Healer',
  {
    skill: integer('Heal', { initial: 40, min: -999, hint: 'With the healer’s own penalty.' }),
    intBonus: integer('Int Bonus', { initial: 3, max: 20 }),
  },
  { role: 'healer', remember: true },
);
type Healer = ValueOf<typeof healerField>;

function healTest(play: Play, healer: Healer, matters: Test['matters']): Procedure<Attempt> {
  const modifiers = [{ label: 'skill', value: healer.skill }];
  return percentileTest(play, { die: 'heal', label: 'Heal', modifiers, matters });
}

export function canBeTended(sheet: Sheet): boolean {
  return sheet.lost > 0 && !sheet.tended;
}

function* tend(play: Play, healer: Healer): Procedure<Verdict> {
  const restores = ({ passed, levels }: Attempt): number => (passed ? healer.intBonus + levels : 0);
  const attempt = yield* healTest(play, healer, (tried) => restores(tried) > 0);
  play.sheet.tended = true;
  if (restores(attempt) === 0) return { id: 'noBetter', label: 'No better', severity: 4 };
  restoreWounds(play, restores(attempt), `IntB ${healer.intBonus} + ${attempt.levels} SL`);
  return { id: 'patchedUp', label: 'Patched up', severity: 0, succeeded: true };
}

export const heal = defineAction({
  label: 'Heal Wounds',
  hint: 'One Heal test for each incident. It restores the healer’s Intelligence Bonus + SL.',
  menu: 'recovery',
  input: group('Healing', { healer: healerField }),
  applies: canBeTended,
  procedure: (play, { healer }) => tend(play, healer),
});

export function canBeStaunched(sheet: Sheet): boolean {
  return sheet.conditions.bleeding > 0;
}

export const staunch = defineAction({
  label: 'Stop the bleeding',
  hint: 'A Heal test removes 1 + SL stacks.',
  input: group('Staunching', { healer: healerField }),
  applies: canBeStaunched,
  *procedure(play, { healer }) {
    const { bleeding } = play.sheet.conditions;
    const removed = (attempt: Attempt): number => stacksRemoved(attempt, bleeding);
    checkBleedingOut(play);
    const attempt = yield* healTest(play, healer, removed);
    if (!attempt.passed) return { id: 'stillBleeding', label: 'Still bleeding', severity: 4 };

    const left = addStacks(play, 'bleeding', -removed(attempt));
    closeCriticals(play);
    return left > 0
      ? { id: 'slowed', label: 'Slowed', severity: 2 }
      : {
          id: 'bleedingStopped',
          label: 'Bleeding stopped',
          brief: 'Stopped',
          severity: 0,
          succeeded: true,
        };
  },
});

const whichCritical = text('Critical Wound', { hidden: true });

function* operateOn(play: Play, critical: Critical, healer: Healer): Procedure<boolean> {
  const { passed } = yield* healTest(play, healer, (attempt) => attempt.passed);
  play.note(`Surgery for ${nameOf(critical)}`, passed ? 'Done' : 'Failed');
  if (passed) critical.surgery = false;
  return passed;
}

export const operate = defineAction({
  label: 'Surgery',
  hint: 'A Heal test. Once it is passed, the Critical Wound’s days start to run.',
  input: group('Surgery', { healer: healerField, id: whichCritical }),
  applies: (sheet) => openCriticals(sheet).some(({ surgery }) => surgery),
  *procedure(play, { healer, id }) {
    const critical = openCriticals(play.sheet).find((each) => each.id === id && each.surgery);
    if (!critical) return { id: 'nothingToOperateOn', label: 'Nothing to operate on' };
    if (!(yield* operateOn(play, critical, healer)))
      return { id: 'failed', label: 'Failed', severity: 4 };
    if (critical.days > 0) play.gain(`Heals in ${counted(critical.days, 'day')}`);
    closeCriticals(play);
    return { id: 'onTheMend', label: 'On the mend', severity: 0, succeeded: true };
  },
});

export const healCritical = defineAction({
  label: 'Mark healed',
  input: group('Critical Wound', { id: whichCritical }),
  procedure(play, { id }) {
    const critical = openCriticals(play.sheet).find((each) => each.id === id);
    if (!critical) return { id: 'nothingToHeal', label: 'Nothing to heal' };
    markHealed(play, critical);
    return { id: 'healed', label: 'Healed', severity: 0 };
  },
});

export const careInput = group('Care', {
  restful: flag('Restful', { remember: true, hint: 'A day of rest restores TB more Wounds.' }),
  healer: optional(healerField, { remember: true }),
});
export type Care = ValueOf<typeof careInput>;

/** Poison or Bleeding that has nothing more to take ends at once. Sleep comes as the day ends. */
export function* elapse(play: Play, stretch: Stretch): Procedure {
  const { sheet } = play;
  if (!ongoingHarm(sheet)) for (const condition of HARMFUL) endCondition(play, condition);
  closeCriticals(play);
  if (periodsEnded(stretch, wholeDay(HOURS_IN_DAY).minutes) === 0) return;
  for (const condition of SLEPT_OFF) sheet.conditions[condition] = 0;
}

export function* endDay(play: Play, { restful, healer }: Care): Procedure {
  const { sheet } = play;
  if (healer && canBeTended(sheet)) yield* tend(play, healer);
  yield* recoverWounds(play, restful);

  for (const critical of openCriticals(sheet)) {
    if (!critical.surgery) countDay(critical);
    else if (healer) yield* operateOn(play, critical, healer);
  }
  closeCriticals(play);

  const isOut = woundsLeft(sheet) === 0;
  if (sheet.unconscious && !isOut) wakeUp(play);
  Object.assign(sheet, { unconscious: isOut, prone: isOut });
}

function nightlyTest(sheet: Sheet): Modifier[] {
  return [...enduranceTest(sheet), { label: 'sleep', value: REST_BONUS }];
}

/** What tonight's Endurance test will be rolled on, once the day has ended all that it ends. */
export function targetTonight(sheet: Sheet): number {
  const minutes = wholeDay(HOURS_IN_DAY).minutes - minutesTodayOn(sheet);
  const traits = sheet.traits.filter((trait) => outlasts(trait, minutes, HOURS_IN_DAY));
  const { conditions } = sheetShape.initial;
  return totalOf(nightlyTest({ ...sheet, conditions, traits, ignoresPain: false }));
}

function* recoverWounds(play: Play, restful: boolean): Procedure {
  const { sheet } = play;
  if (sheet.lost === 0) return;
  const bonus = toughnessBonus(sheet);
  const { passed, levels } = yield* ownTest(play, {
    die: 'endurance',
    label: 'Endurance',
    modifiers: nightlyTest(sheet),
    matters: () => false,
    mostLevels: sheet.lost - (restful ? 2 : 1) * bonus,
  });
  if (passed) restoreWounds(play, bonus + levels, `TB ${bonus} + ${levels} SL`);
  if (restful && sheet.lost > 0) restoreWounds(play, bonus, `A restful day: TB ${bonus}`);
}

function countDay(critical: Critical): void {
  // Days that were typed by hand give it an end too.
  if (critical.days > 0) critical.timed = true;
  critical.days = Math.max(0, critical.days - 1);
}
