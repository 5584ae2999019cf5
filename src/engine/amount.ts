import { roll, type Procedure } from './questions';
import { sum } from './numbers';

export interface Formula {
  count: number;
  sides: number;
  bonus: number;
}

export const MOST_DICE = 20;

/** Reads the stored form of dice and a bonus: `2d10+3`, `1d5-1`, `1d10`. */
export function readFormula(written: string): Formula | undefined {
  const parts = /^(\d{1,2})d(\d{1,3})([+-]\d{1,3})?$/.exec(written);
  if (!parts) return undefined;
  const [count, sides, bonus] = [Number(parts[1]), Number(parts[2]), Number(parts[3] ?? 0)];
  const isRollable = count >= 1 && count <= MOST_DICE && sides >= 2 && sides <= 100;
  return isRollable ? { count, sides, bonus } : undefined;
}

/** As players write it: "d10+3", "2d10", "7". */
export function formulaInWords(amount: number | string): string {
  return `${amount}`.replace(/^1d/, 'd').replace('-', '−');
}

export interface RolledAmount {
  total: number;
  /** Absent where the amount was typed as a number. */
  thrown?: Formula & { faces: number[] };
}

/** Asks for each die by itself, since some rules care what a single die shows. */
export function* rollAmount(
  name: string,
  label: string,
  amount: number | string,
): Procedure<RolledAmount> {
  const formula = typeof amount === 'string' ? readFormula(amount) : undefined;
  if (!formula) return { total: Number(amount) || 0 };

  const faces: number[] = [];
  while (faces.length < formula.count) {
    const which = formula.count > 1 ? `, die ${faces.length + 1} of ${formula.count}` : '';
    const dice = { count: 1, sides: formula.sides };
    faces.push(yield* roll({ name, label: label + which, dice, aboutAttack: name === 'damage' }));
  }
  return { total: Math.max(0, sum(faces) + formula.bonus), thrown: { ...formula, faces } };
}
