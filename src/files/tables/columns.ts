/** Which of a spreadsheet's columns is which. */
import type { Table } from '../../engine/tables';
import { lettersOf } from './cells';

/** Other names for the columns that every table has. */
const ALSO_KNOWN_AS: Record<string, RegExp> = {
  upTo: /^(rolls?|values?|range|number|no|#|criticalvalue|\d*d\d+)$/,
  name: /^(injury|title|critical|criticalwound|result)$/,
  story: /^(text|details|flavou?r)$/,
  note: /^((additional)?effects?|notes?)$/,
};

/** The field that a column with this heading fills, if any. */
export function columnNamed(table: Table, heading: string): string | undefined {
  const letters = lettersOf(heading);
  if (!letters) return undefined;
  const fields = Object.entries(table.row.fields);
  const field =
    fields.find(([, { label }]) => lettersOf(label) === letters) ??
    fields.find(([key]) => lettersOf(key) === letters || ALSO_KNOWN_AS[key]?.test(letters));
  return field?.[0];
}

export function headingsOf(table: Table): string[] {
  return Object.values(table.row.fields).map(({ label }) => label);
}
