import type { Field, IntegerField } from '../../engine/fields';
import { range } from '../../engine/numbers';

export type LadderField = IntegerField & Required<Pick<IntegerField, 'usual'>>;

/** Too many words for a button each. */
export function isLadder(field: Field): field is LadderField {
  return field.kind === 'integer' && field.usual !== undefined;
}

export function wordsOf({ min, max, words }: IntegerField): [number, string][] {
  return range(min, max).map((value) => [value, words?.[value] ?? `${value}`]);
}

/** The options of a field that is picked from one row of buttons. */
export function optionsOf(field: Field): [string | number, string][] | undefined {
  if (field.kind === 'choice') return Object.entries(field.options);
  return field.kind === 'integer' && field.words && !field.usual ? wordsOf(field) : undefined;
}
