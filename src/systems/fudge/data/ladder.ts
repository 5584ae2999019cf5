import { integer, type IntegerField } from '../../../engine/fields';
import { clamp, range } from '../../../engine/numbers';
import { signed } from '../../../engine/words';

export const ABYSMAL = -4;
export const TERRIBLE = -3;
export const POOR = -2;
export const MEDIOCRE = -1;
export const FAIR = 0;
export const GOOD = 1;
export const SUPERB = 3;
export const LEGENDARY = 4;

const RUNGS = [
  'Abysmal',
  'Terrible',
  'Poor',
  'Mediocre',
  'Fair',
  'Good',
  'Great',
  'Superb',
  'Legendary',
];

/** "Good", or past either end, "Legendary +2". */
export function rung(value: number): string {
  const named = clamp(value, ABYSMAL, LEGENDARY);
  const word = RUNGS[named - ABYSMAL] as string;
  return value === named ? word : `${word} ${signed(value - named)}`;
}

/** The furthest that a trait, 4dF and a few modifiers go. */
export const REACH = 12;
const WORDS = Object.fromEntries(range(-REACH, REACH).map((value) => [value, rung(value)]));

export function ladder(
  label: string,
  extras: Partial<Pick<IntegerField, 'initial' | 'hint' | 'rolled' | 'remember' | 'rare'>> = {},
): IntegerField {
  return integer(label, {
    min: -REACH,
    max: REACH,
    words: WORDS,
    usual: [ABYSMAL, LEGENDARY],
    ...extras,
  });
}
