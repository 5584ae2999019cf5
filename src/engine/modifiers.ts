/** Numbers that keep their labels, so that every total can show its working. */
import { sum } from './numbers';
import { plain, signed } from './words';

export interface Modifier {
  label: string;
  value: number;
}

export function totalOf(modifiers: Modifier[]): number {
  return sum(modifiers.map(({ value }) => value));
}

/** The starting value first, then what modifies it: "T 34, table ±0, armour +5". */
export function spellOut(modifiers: Modifier[]): string {
  return modifiers
    .map(({ label, value }, index) => `${label} ${index === 0 ? plain(value) : signed(value)}`)
    .join(', ');
}

/** Leaves out a modifier that is 0, to keep the working short. */
export function unlessZero(label: string, value: number): Modifier[] {
  return value === 0 ? [] : [{ label, value }];
}
