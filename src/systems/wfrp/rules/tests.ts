/** The d100 test. */
import { d100 } from '../../../engine/dice';
import { choice, group, integer } from '../../../engine/fields';
import { passedOrFailed } from '../../../engine/verdicts';
import { plain, signed, spellOut } from '../../../engine/words';
import { clamp, tens, totalOf, unlessZero, type Modifier } from '../../../engine/numbers';
import { roll, type Procedure } from '../../../engine/questions';
import { TEST_NAMES, twoDigits, type TestKind } from '../data/terms';
import { defineAction, type Play, type Sheet } from '../sheet';
import { fortuneLeft, isAwake } from './character';
import { enduranceOf, modifiersTo } from './modifiers';

const ALWAYS_PASSES = 5;
const BEST_TARGET = 95;

export interface Attempt {
  passed: boolean;
  /** Success Levels. 01 to 05 have at least 1, and 96 to 00 at most −1. */
  levels: number;
  rolled: number;
}

export interface Test {
  die: string;
  label: string;
  /** The skill first, then what modifies it. */
  modifiers: Modifier[];
  /** All of the attempt that can change the verdict. */
  matters(attempt: Attempt): number | boolean;
  /** Set where only a pass's SL count, and only up to this many. Fortune is not offered for more. */
  mostLevels?: number;
}

function highestPass(target: number): number {
  return clamp(target, ALWAYS_PASSES, BEST_TARGET);
}

function attemptAt(target: number, rolled: number): Attempt {
  const passed = rolled <= highestPass(target);
  const levels = tens(Math.max(0, target)) - tens(rolled);
  if (rolled <= ALWAYS_PASSES) return { passed, levels: Math.max(1, levels), rolled };
  return { passed, levels: rolled > BEST_TARGET ? Math.min(-1, levels) : levels, rolled };
}

export function* percentileTest(play: Play, test: Test): Procedure<Attempt> {
  const target = totalOf(test.modifiers);
  const sum = spellOut(test.modifiers);
  play.note(`${test.label}: ${sum}`, target);
  play.stakes(`${test.label} on ${plain(target)}`);

  const rolled = yield* roll({
    name: test.die,
    label: test.label,
    detail: `${highestPass(target)} or under`,
    sum,
    dice: d100,
    grade: (total) => test.matters(attemptAt(target, total)),
  });
  const attempt = attemptAt(target, rolled);
  const outcome = `${attempt.passed ? 'Passed' : 'Failed'}, ${signed(attempt.levels)} SL`;
  play.note(`Rolled ${twoDigits(rolled)}`, outcome);
  return attempt;
}

/** A test that the character makes for themselves, and so can spend Fortune on. */
export function* ownTest(play: Play, test: Test): Procedure<Attempt> {
  let attempt = yield* percentileTest(play, test);
  if (!attempt.passed && spendsFortune(play, `reroll ${test.die}`, `Reroll ${test.label}`)) {
    const again = { ...test, die: `${test.die}Reroll`, label: `${test.label}, rerolled` };
    attempt = yield* percentileTest(play, again);
  }
  const canRise =
    test.mostLevels === undefined || (attempt.passed && attempt.levels < test.mostLevels);
  if (canRise && spendsFortune(play, `raise ${test.die}`, `Add 1 SL to ${test.label}`)) {
    attempt = { ...attempt, levels: attempt.levels + 1 };
    play.note('With Fortune', `${signed(attempt.levels)} SL`);
  }
  return attempt;
}

function spendsFortune(play: Play, name: string, label: string): boolean {
  const { sheet } = play;
  const isAffordable = (): boolean => fortuneLeft(sheet) > 0;
  if (!play.secondChance(name, { label, detail: '1 Fortune point', isAffordable })) return false;
  sheet.fortuneSpent += 1;
  play.gain(`Fortune ${fortuneLeft(sheet) + 1} → ${fortuneLeft(sheet)}`);
  return true;
}

type SkillTest = { skill: number; modifier: number; kind?: TestKind };

export function termsOf(sheet: Sheet, { skill, modifier, kind }: SkillTest): Modifier[] {
  return [
    { label: 'skill', value: skill },
    ...unlessZero('modifier', modifier),
    ...modifiersTo(sheet, kind),
  ];
}

/** A test that stands alone, and so shows its SL for the table to use. */
export function* testSkill(play: Play, label: string, test: SkillTest): Procedure<boolean> {
  const { passed, levels } = yield* ownTest(play, {
    die: 'test',
    label,
    modifiers: termsOf(play.sheet, test),
    matters: (attempt) => attempt.passed,
  });
  play.gain(`${signed(levels)} SL`);
  return passed;
}

export const skillTest = defineAction({
  label: 'Make a test',
  hint: 'Conditions, Critical Wounds and Advantage are counted for you.',
  menu: 'sheet',
  input: group('Test', {
    skill: integer('Skill', { max: 200 }),
    modifier: integer('Modifier', { min: -99, max: 99 }),
    kind: choice('Kind of test', { ...TEST_NAMES, all: 'Other' }),
  }),
  applies: isAwake,
  adjust: (input, sheet, changed) =>
    changed === undefined && input.skill === 0 ? { ...input, skill: enduranceOf(sheet) } : input,
  *procedure(play, input) {
    return passedOrFailed(yield* testSkill(play, 'Test', input));
  },
});
