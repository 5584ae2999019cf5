/** What differs between two values, in the words of their form. */
import { dequal } from 'dequal/lite';
import { isData, type Data, type Field, type Json, type ListField } from '../engine/fields';
import type { Step } from '../engine/status';
import { plain } from '../engine/words';

export function valueInWords(field: Field, value: Json): string {
  switch (field.kind) {
    case 'integer':
      return field.words?.[value as number] ?? plain(value as number);
    case 'flag':
      return value ? 'Yes' : 'No';
    case 'choice':
      return field.options[value as string] ?? '';
    case 'optional':
      return value === null ? 'None' : valueInWords(field.field, value);
    case 'group':
      return groupInWords(field.fields, value as Data);
    case 'list':
      return (value as Data[]).map((item) => valueInWords(field.item, item)).join('; ');
    default:
      return `${value as string}` || 'Nothing';
  }
}

/** Names and everyday choices are always told. Of the rest, only what is not at its default is. */
function groupInWords(fields: Record<string, Field>, value: Data): string {
  const words = Object.entries(fields).map(([name, field]) => {
    const inner = value[name] ?? null;
    if (field.hidden || (field.rare && dequal(inner, field.initial))) return '';
    if (field.kind === 'choice' || (field.kind === 'integer' && field.words)) {
      return valueInWords(field, inner);
    }
    if (dequal(inner, field.initial)) return '';
    if (field.kind === 'flag' && inner) return field.label;
    return `${field.kind === 'text' ? '' : `${field.label} `}${valueInWords(field, inner)}`;
  });
  return words.filter(Boolean).join(', ');
}

/** "Armour · Head · Impact" and "2 → 5". `within` names the groups around the field. */
export function changesInWords(field: Field, before: Json, after: Json, within = ''): Step[] {
  if (field.hidden || dequal(before, after)) return [];
  if (field.kind === 'optional' && before !== null && after !== null) {
    return changesInWords(field.field, before, after, within);
  }
  if (field.kind === 'list') return listChanges(field, before as Data[], after as Data[], within);
  if (field.kind === 'group' && isData(before) && isData(after)) {
    return Object.entries(field.fields).flatMap(([name, inner]) =>
      changesInWords(inner, before[name] ?? null, after[name] ?? null, joined(within, inner.label)),
    );
  }
  const value = `${valueInWords(field, before)} → ${valueInWords(field, after)}`;
  return [{ label: within || field.label, value }];
}

function listChanges({ item }: ListField, before: Data[], after: Data[], within: string): Step[] {
  const gone = new Map(before.map((each) => [each.id, each]));
  const steps = after.flatMap((now, index) => {
    const old = gone.get(now.id);
    gone.delete(now.id);
    if (old) return changesInWords(item, old, now, `${within} ${index + 1}`);
    return [{ label: joined(within, valueInWords(item, now)), value: 'Added' }];
  });
  const removed = [...gone.values()].map((old) => joined(within, valueInWords(item, old)));
  return [...steps, ...removed.map((label) => ({ label, value: 'Removed' }))];
}

function joined(outer: string, inner: string): string {
  return [outer, inner].filter(Boolean).join(' · ');
}
