/** What a column's heading says about it. */
import type { Table } from '../../engine/system/tables';
import { DIE_LETTER, diceIn } from '../../engine/written-dice';
import { HEADINGS, isNumbering, lettersOf } from './words';

/** The one column that is no field of a row: the lowest number, where it is kept apart. */
export const LOWEST = 'lowest';

const DICE_IN_WORDS = new RegExp(
  `(?:^|[^\\p{L}\\d])(\\d* ?${DIE_LETTER}(?:\\d+|%)(?: ?[+-] ?\\d+)?)(?![\\p{L}\\d])`,
  'iu',
);

/** "Roll (2d6)" gives "2d6". */
export function diceNamedIn(words: string): string | undefined {
  return diceIn(DICE_IN_WORDS.exec(words)?.[1] ?? '');
}

/** The field that a column with this heading fills, if any. */
export function columnNamed(table: Table, heading: string): string | undefined {
  if (heading.length > 60) return undefined;
  const bare = heading.replace(/\(.*\)/, '');
  const key = fieldNamed(table, heading) ?? fieldNamed(table, bare);
  if (key) return key;
  const rest = bare.replace(DICE_IN_WORDS, '');
  const isDice = diceNamedIn(heading) && (!lettersOf(rest) || HEADINGS.upTo?.(rest));
  return isDice || isNumbering(heading) ? 'upTo' : undefined;
}

function fieldNamed(table: Table, heading: string): string | undefined {
  const letters = lettersOf(heading);
  if (!letters) return undefined;
  const keys = [...Object.keys(table.row.fields), LOWEST];
  return (
    keys.find((key) => lettersOf(labelOf(table, key)) === letters) ??
    keys.find((key) => HEADINGS[key]?.(heading)) ??
    keys.find((key) => lettersOf(key) === letters)
  );
}

export function labelOf(table: Table, key: string): string {
  return table.row.fields[key]?.label ?? `Lowest ${labelOf(table, 'upTo').toLowerCase()}`;
}

export function headingsOf(table: Table): string[] {
  return Object.values(table.row.fields).map(({ label }) => label);
}
