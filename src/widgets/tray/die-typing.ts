/** What the keypad's digits mean as a roll of real dice, and when that roll is complete. */
import { diceName, limitsOf, type Dice } from '../../engine/dice';
import { sum } from '../../engine/numbers';

export interface TypedDie {
  /** What the dice show, if the typing stopped here. */
  value?: number;
  /** No further digit could belong to this roll. */
  isComplete: boolean;
  problem?: string;
}

/** A lone exploding die is typed as it falls: 6, 6 and 2 are 14. */
function isTypedByFace({ count, explodes, succeedsOn }: Dice): boolean {
  return count === 1 && explodes === true && !succeedsOn;
}

export function readDie(digits: string, dice: Dice): TypedDie {
  if (digits === '') return { isComplete: false };
  const refused = { isComplete: false, problem: `${diceName(dice)} cannot show ${digits}.` };
  if (!/^\d+$/.test(digits)) return refused;

  if (isTypedByFace(dice)) {
    const faces = digits.split('').map(Number);
    if (faces.some((face) => face < 1 || face > dice.sides)) return refused;
    return faces.at(-1) === dice.sides
      ? { isComplete: false }
      : { value: sum(faces), isComplete: true };
  }

  // Percentile dice show 100 as 00, and a d10 shows 10 as 0.
  const { min, max } = limitsOf(dice);
  const hasZeroFace = dice.count === 1 && (max === 10 || max === 100);
  // Exploding dice have no top, so a further digit is awaited only up to three times the usual one.
  const top = dice.explodes ? 3 * limitsOf({ ...dice, explodes: false }).max : max;
  const isFull = digits.length >= `${hasZeroFace ? top - 1 : top}`.length;
  const value = hasZeroFace && isFull && Number(digits) === 0 ? max : Number(digits);
  const isComplete = isFull || value * 10 > top || (value === 0 && min === 0);
  if (value >= min && value <= max) return { value, isComplete };
  return isComplete ? refused : { isComplete };
}

/** What is in a die's box while it is being typed. */
export function digitsShown(digits: string, dice: Dice): string {
  return isTypedByFace(dice) ? digits.replace(/./g, '$&+') : digits;
}

/** How to type this roll, where that is not plain. */
export function howToType(dice: Dice): string | undefined {
  const { count, sides, explodes } = dice;
  if (isTypedByFace(dice)) return `After a ${sides}, roll and type again`;
  if (explodes) return `Roll again on each ${sides}`;
  if (count > 1) return undefined;
  if (sides === 100) return 'Two digits: 07 is 7, and 00 is 100';
  return sides === 10 ? 'The die alone. 0 is 10' : undefined;
}
