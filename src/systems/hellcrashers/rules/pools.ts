/** The game's dice, and the rolls that a character makes for themselves. */
import type { Dice } from '../../../engine/dice';
import { choice, flag, group, integer } from '../../../engine/fields';
import { counted, spellOut } from '../../../engine/words';
import { clamp, totalOf, unlessZero, type Modifier } from '../../../engine/numbers';
import { roll, type Procedure, type Roll } from '../../../engine/questions';
import { ROLL_NAMES } from '../data/terms';
import { diceInWords } from '../data/words';
import { defineAction, type Play, type Sheet } from '../sheet';
import { isDying, penalties } from './character';

const LARGEST_POOL = 30;

/** Every d6 in this game explodes. */
export function d6(count = 1): Dice {
  return { count, sides: 6, explodes: true };
}

export function poolSize(modifiers: Modifier[]): number {
  return clamp(totalOf(modifiers), 1, LARGEST_POOL);
}

/** `modifiers` has the starting dice first. Gives the successes. */
export function* rollPool(
  play: Play,
  label: string,
  modifiers: Modifier[],
  grade: Roll['grade'] = (successes) => successes > 0,
): Procedure<number> {
  const size = poolSize(modifiers);
  play.note(spellOut(modifiers), diceInWords(size));
  play.stakes(`${spellOut(modifiers)} · roll ${diceInWords(size)}`);

  const successes = yield* roll({
    name: 'successes',
    label: `${label}: successes`,
    detail: 'type how many succeed',
    dice: { ...d6(size), succeedsOn: 5 },
    grade,
  });
  play.note('Rolled', counted(successes, 'success', 'successes'));
  return successes;
}

export const rollDice = defineAction({
  label: 'Roll a pool',
  hint: 'Pain, Injuries, conditions and riot gear come off by themselves.',
  menu: 'sheet',
  input: group('Roll', {
    pool: integer('Dice', { initial: 3, max: LARGEST_POOL }),
    kind: choice('Kind of roll', { ...ROLL_NAMES, all: 'Other' }),
    modifier: integer('Extra dice', { min: -20, max: 20 }),
    isAttack: flag('Attack', { hidden: true }),
  }),
  title: ({ isAttack }) => (isAttack ? 'Attack' : 'Roll a pool'),
  applies: (sheet) => !isDying(sheet),
  *procedure(play, { pool, kind, modifier, isAttack }) {
    const modifiers = [
      { label: 'Pool', value: pool },
      ...penalties(play.sheet, kind),
      ...unlessZero('extra', modifier),
    ];
    // Every success of an attack adds to its damage.
    const successes = yield* rollPool(play, 'Roll', modifiers, isAttack ? Number : undefined);
    if (successes === 0) return { id: 'failed', label: 'Failed', severity: 4, hits: [] };
    play.gain(counted(successes, 'success', 'successes'), 0);
    return { id: 'passed', label: 'Passed', severity: 0, succeeded: true, hits: [{ successes }] };
  },
});

/** Resolve or Brawn, whichever is better. */
export function rallyPool(sheet: Sheet): Modifier[] {
  const best =
    sheet.brawn > sheet.resolve
      ? { label: 'Brawn', value: sheet.brawn }
      : { label: 'Resolve', value: sheet.resolve };
  return [best, ...penalties(sheet)];
}

export function canRally(sheet: Sheet): boolean {
  return sheet.outOfAction && sheet.roundsToWait === 0 && !isDying(sheet);
}

export const rally = defineAction({
  label: 'Rally',
  hint: 'A Resolve or Brawn roll to get back in action. One try a round.',
  time: 'fight',
  input: group('Rally', { extra: integer('Extra dice', { min: -9, max: 20 }) }),
  applies: canRally,
  *procedure(play, { extra }) {
    const { sheet } = play;
    const help = unlessZero('extra', extra);
    if ((yield* rollPool(play, 'Rally', [...rallyPool(sheet), ...help])) === 0) {
      sheet.roundsToWait = 1;
      play.gain('Try again next round');
      return { id: 'stillOut', label: 'Still out of action', brief: 'Still out', severity: 4 };
    }
    sheet.outOfAction = false;
    return { id: 'backInAction', label: 'Back in action', severity: 0, succeeded: true };
  },
});

/** For what the GM rules, such as a blast that floors someone without an Injury. */
export const setOutOfAction = defineAction({
  label: 'Out of action',
  input: group('Out of action', { isOut: flag('Out of action', { initial: true, hidden: true }) }),
  title: ({ isOut }) => (isOut ? 'Put out of action' : 'Back in action'),
  procedure({ sheet }, { isOut }) {
    sheet.outOfAction = isOut;
    sheet.roundsToWait = isOut ? Math.max(1, sheet.roundsToWait) : 0;
    return isOut
      ? { id: 'outOfAction', label: 'Out of action', severity: 4 }
      : { id: 'backInAction', label: 'Back in action', severity: 0 };
  },
});
