/** A weapon's damage, which Foundry keeps as a formula such as "SB+4" or "1d10 + 2". */
import { sum } from '../../../engine/numbers';

export interface Damage {
  /** "1d10", if it has dice. */
  dice?: string;
  bonus: number;
  addsStrength: boolean;
}

const LONGEST = 40;

/** Nothing for a formula that is more than a sum of numbers, SB and one set of dice. */
export function damageIn(value: unknown): Damage | undefined {
  if (typeof value !== 'string' && typeof value !== 'number') return undefined;
  const written = `${value}`
    .toLowerCase()
    .replace(/\s/g, '')
    .replace(/\p{Dash}/gu, '-');
  if (!written || written.length > LONGEST) return undefined;
  const terms = written.replaceAll('-', '+-').split('+').filter(Boolean);
  const numbers = terms.filter((term) => /^-?\d{1,3}$/.test(term));
  const [dice] = terms.filter((term) => /^\d*d\d+$/.test(term));
  const addsStrength = terms.includes('sb');
  if (numbers.length + Number(addsStrength) + (dice ? 1 : 0) < terms.length) return undefined;
  return { dice: dice?.replace(/^d/, '1d'), bonus: sum(numbers.map(Number)), addsStrength };
}
