import { mapValues, type Field, type GroupField } from './fields';
import type { Modifier } from './numbers';

/** A number with a real minus sign. */
export function plain(value: number): string {
  return value < 0 ? `−${-value}` : `${value}`;
}

/** A modifier: +5, −10, ±0. */
export function signed(value: number): string {
  if (value === 0) return '±0';
  return value > 0 ? `+${value}` : plain(value);
}

/** "1 turn", "2 turns". */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${plain(count)} ${count === 1 ? one : many}`;
}

/** "Ann, Bob and Cy". */
export function listed(names: string[], type: Intl.ListFormatType = 'conjunction'): string {
  return new Intl.ListFormat('en-GB', { type }).format(names);
}

/** "Heavy stubber" loses its capital. A name such as "Widow Maker" or "M16" keeps its own. */
export function inSentence(name: string): string {
  return /^.[^\p{Lu}\d]*$/u.test(name) ? name.toLowerCase() : name;
}

/** "4–6" for the lowest and the highest of some numbers, or "4" where they are all the same. */
export function span(...values: number[]): string {
  const [lowest, highest] = [Math.min(...values), Math.max(...values)];
  return lowest === highest ? plain(lowest) : `${plain(lowest)}–${plain(highest)}`;
}

/** Never rounds a possible thing to 0%, nor an uncertain one to 100%. */
export function percent(chance: number): string {
  const rounded = Math.round(chance * 100);
  if (rounded === 0 && chance > 1e-9) return '<1%';
  if (rounded === 100 && chance < 1 - 1e-9) return '>99%';
  return `${rounded}%`;
}

/** The starting value first, then what modifies it: "T 34, table ±0, armour +5". */
export function spellOut(modifiers: Modifier[]): string {
  return modifiers
    .map(({ label, value }, index) => `${label} ${index === 0 ? plain(value) : signed(value)}`)
    .join(', ');
}

/**
 * What a group has chosen to call some things, such as WS for CC, by id:
 * a field with that key is labelled `long`, and an option with that value `short`.
 */
export interface Names {
  short: Record<string, string>;
  long: Record<string, string>;
}

export function named(group: GroupField, names: Names): GroupField {
  const fields = mapValues(group.fields, (field, key) => ({
    ...namedWithin(field, names),
    label: names.long[key] ?? field.label,
  }));
  return { ...group, fields };
}

function namedWithin(field: Field, names: Names): Field {
  if (field.kind === 'group') return named(field, names);
  if (field.kind === 'list') return { ...field, item: named(field.item, names) };
  if (field.kind === 'optional') return { ...field, field: namedWithin(field.field, names) };
  if (field.kind !== 'choice') return field;
  return { ...field, options: mapValues(field.options, (label, id) => names.short[id] ?? label) };
}
