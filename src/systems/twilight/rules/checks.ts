/** What a character rolls or takes for themselves. */
import { choice, group, noInput, integer } from '../../../engine/fields';
import { unlessZero } from '../../../engine/numbers';
import { testModifiers } from '../../../engine/traits';
import { passedOrFailed } from '../../../engine/verdicts';
import { PACE_SPEEDS, PAINKILLER_NAMES, type Pace } from '../data/effects';
import { DIFFICULTY_NAMES, LEVEL_NAMES, PHYSICAL_NAMES } from '../data/terms';
import type { Options } from '../options';
import { MOST_ATTRIBUTE, defineAction, type Sheet } from '../sheet';
import {
  canAct,
  current,
  feltLevel,
  handicap,
  isAwake,
  isDeadlyWounded,
  kindOf,
  lowered,
  movement,
  natural,
} from './character';
import { attempt, endurance, type Task } from './task';
import { woundLevel } from './tracks';

export const task = defineAction({
  label: 'Roll a task',
  hint: 'Skill plus attribute, with whatever wounds and stun do to them.',
  menu: 'sheet',
  input: group('Task', {
    skill: integer('Skill', { max: 30 }),
    attribute: choice('Attribute', { ...PHYSICAL_NAMES, WILL: 'WILL', other: 'Other' }),
    difficulty: choice('Difficulty', DIFFICULTY_NAMES, { initial: 'average' }),
    other: integer('Other attribute', {
      initial: 5,
      max: MOST_ATTRIBUTE,
      hint: 'The mental attribute that “Other” stands for, such as INT.',
      remember: true,
    }),
  }),
  applies: (sheet, options) =>
    canAct(sheet, options) || (isAwake(sheet, options) && sheet.lastAction === 'allowed'),
  *procedure(play, { skill, attribute, difficulty, other }) {
    const { sheet, options } = play;
    const kind = kindOf(attribute);
    const unhurt = attribute === 'other' ? other : natural(sheet, attribute);
    const value = lowered(sheet, options, kind, unhurt);
    const { harder, penalty } = handicap(sheet, options, kind);
    const name = attribute === 'other' ? 'attribute' : attribute;
    const hurt = value < unhurt ? ` (${unhurt} unhurt)` : '';
    play.note(`Skill ${skill} + ${name} ${value}${hurt}`, skill + value);

    const isLast = isDeadlyWounded(sheet, options);
    if (isLast) sheet.lastAction = 'spent';
    const passed = yield* attempt(play, {
      die: 'task',
      label: 'Task',
      basis: `skill + ${name}`,
      asset: skill + value,
      difficulty,
      harder,
      modifiers: [...unlessZero('hurt', -penalty), ...testModifiers(sheet, kind)],
      disadvantage: isLast,
    });
    return passedOrFailed(passed);
  },
});

/** The pace that takes [STR + AGL] just now, if one does. */
export function paceInDoubt(sheet: Sheet, options: Options): Pace | undefined {
  const limit = movement(sheet, options);
  return 'check' in limit && canAct(sheet, options) ? limit.check : undefined;
}

export function paceCheck(sheet: Sheet, options: Options, pace: Pace): Task {
  const asset = current(sheet, options, 'STR') + current(sheet, options, 'AGL');
  const modifiers = testModifiers(sheet, 'physical');
  return {
    die: 'pace',
    label: `To ${pace}`,
    basis: 'STR + AGL',
    asset,
    difficulty: 'average',
    modifiers,
  };
}

export const hurry = defineAction({
  label: 'Try to move faster',
  hint: '[STR + AGL] to sprint, run or trot, whichever the wounds put in doubt.',
  menu: 'sheet',
  input: noInput,
  applies: (sheet, options) => paceInDoubt(sheet, options) !== undefined,
  *procedure(play) {
    const pace = paceInDoubt(play.sheet, play.options) as Pace;
    const passed = yield* attempt(play, paceCheck(play.sheet, play.options, pace));
    const label = passed ? `Can ${pace}, ${PACE_SPEEDS[pace]}` : `Cannot ${pace}`;
    return { ...passedOrFailed(passed), label };
  },
});

export const lastAction = defineAction({
  label: 'Try for one last action',
  hint: 'If the GM allows. It is taken with attributes at 1, three levels harder and at disadvantage.',
  menu: 'sheet',
  input: noInput,
  applies: (sheet, options) =>
    isAwake(sheet, options) && isDeadlyWounded(sheet, options) && sheet.lastAction === 'untried',
  *procedure(play) {
    const check = endurance(play.sheet, 'lastAction', 'One last action');
    const passed = yield* attempt(play, { ...check, difficulty: 'difficult' });
    play.sheet.lastAction = passed ? 'allowed' : 'spent';
    if (!passed) return { id: 'nothingLeft', label: 'Nothing left', severity: 5, succeeded: false };
    const offers = [{ label: 'Roll the task', action: 'task' }];
    return { id: 'oneLastAction', label: 'One last action', severity: 3, succeeded: true, offers };
  },
});

export const takePainkiller = defineAction({
  label: 'Painkillers',
  hint: 'Over the counter for Light and Moderate, codeine or lidocaine for Serious, morphine for Critical. They last until you choose None.',
  menu: 'sheet',
  input: group('Painkillers', { painkiller: choice('Painkiller', PAINKILLER_NAMES) }),
  adjust: (input, { painkiller }, changed) => (changed ? input : { painkiller }),
  procedure(play, { painkiller }) {
    const { sheet, options } = play;
    sheet.painkiller = painkiller;
    if (painkiller === 'none') return { id: 'noPainkillers', label: 'No painkillers' };

    const [level, felt] = [woundLevel(sheet, options), feltLevel(sheet, options)];
    play.note('Painkiller', PAINKILLER_NAMES[painkiller]);
    if (level === 0) return { id: 'nothingToEaseYet', label: 'Nothing to ease yet' };
    if (felt === level)
      return { id: 'tooWeak', label: `Too weak for a ${LEVEL_NAMES[level]} wound`, severity: 3 };
    play.gain(`Wound effects ${LEVEL_NAMES[level]} → ${LEVEL_NAMES[felt]}`, 0);
    return { id: 'thePainEases', label: 'The pain eases', severity: 0 };
  },
});
