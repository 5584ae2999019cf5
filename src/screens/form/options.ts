import type { Field } from '../../engine/fields';
import { range } from '../../engine/numbers';

/** The options of a field that is picked rather than typed. */
export function optionsOf(field: Field): [string | number, string][] | undefined {
  if (field.kind === 'choice') return Object.entries(field.options);
  const words = field.kind === 'whole' && field.words;
  if (!words) return undefined;
  return range(field.min, field.max).map((value) => [value, words[value] ?? `${value}`]);
}
