/** The two tables that are read by Toughness Bonus: a row for each category, a column for TB 1 to 9. */

const dead = 'dead';
const immune = 'immune';
const automatic = 'automatic';

/** A number modifies the test. `flat` is a target of 95, with the hit first made category `as`. */
export type ResistCell = number | typeof dead | typeof immune | { flat: true; as?: number };

const flat = { flat: true } as const;

// prettier-ignore
const RESIST: ResistCell[][] = [
  [  -5,   0,  +5, +10, +15, +20, flat, immune, immune],
  [ -10,  -5,   0,  +5, +10, +15,  +20, immune, immune],
  [ -15, -10,  -5,   0,  +5, +10,  +15,   flat, immune],
  [dead, -15, -10,  -5,   0,  +5,  +10,    +15, { ...flat, as: 1 }],
  [dead, -20, -15, -10,  -5,   0,   +5,    +10, { ...flat, as: 2 }],
];

export type HealingCell = number | typeof dead | typeof automatic | typeof flat;

// prettier-ignore
const NATURAL_HEALING: HealingCell[][] = [
  [   0,  +5, +10, +15, +20, +25, automatic, automatic, automatic],
  [  -5,   0,  +5, +10, +15, +20,       +25, automatic, automatic],
  [ -10,  -5,   0,  +5, +10, +15,       +20,      flat, automatic],
  [dead, -10,  -5,   0,  +5, +10,       +15,      flat,      flat],
  [dead, -15, -10,  -5,   0,  +5,       +10,       +15,      flat],
];

export const FLAT_TARGET = 95;

export function resistCell(category: number, toughnessBonus: number): ResistCell {
  return RESIST[category - 1]?.[toughnessBonus - 1] ?? dead;
}

export function healingCell(status: number, toughnessBonus: number): HealingCell {
  return NATURAL_HEALING[status - 1]?.[toughnessBonus - 1] ?? dead;
}
