/** Getting values out of a Foundry document. Nothing in one is trusted to have the right type. */
import { cutTo } from '../../../engine/coerce';
import { isData, type AmountField, type Data } from '../../../engine/fields';
import { readSum, type Sum } from '../../../engine/written-dice';

/** The value at a dotted path, if there is one. */
export function at(value: unknown, path: string): unknown {
  let found = value;
  for (const key of path.split('.')) {
    found = isData(found) && Object.hasOwn(found, key) ? found[key] : undefined;
  }
  return found;
}

export function recordsAt(value: unknown, path: string): Data[] {
  const found = at(value, path);
  return Array.isArray(found) ? found.filter(isData) : [];
}

export function textAt(value: unknown, path: string): string {
  const found = at(value, path);
  return typeof found === 'string' ? found.trim() : '';
}

/** Actors and items keep their values under `system`, or under `data` before Foundry 10. */
export function rootOf(document: Data): Data {
  return [document.system, document.data].find(isData) ?? {};
}

/** Effects had a `label` before Foundry 11. */
export function nameOf(document: Data): string {
  const name = textAt(document, 'name') || textAt(document, 'label') || 'Unnamed';
  return cutTo(name.replace(/\s+/g, ' '), 80);
}

export function itemsOf(actor: Data, ...types: string[]): Data[] {
  return types.flatMap((type) => recordsAt(actor, 'items').filter((item) => item.type === type));
}

/** A switch is stored bare or as `{ value }`, and now and then as text. */
export function isOn(value: unknown): boolean {
  const bare = isData(value) ? value.value : value;
  return bare === true || bare === 'true' || bare === 1;
}

/** Nothing for what is not a number. Text may go on after it, as in "2 (hide)", but not as a sum. */
export function numberIn(value: unknown): number | undefined {
  if (typeof value === 'number') return Number.isFinite(value) ? Math.trunc(value) : undefined;
  if (typeof value !== 'string') return undefined;
  const digits = /^\(?([+-]?\d{1,9})(?:\.0+)?\)?(?:\s*\(.*|\s+[a-z]\D*)?$/i;
  const match = digits.exec(value.trim().replace('−', '-'));
  return match ? Number(match[1]) : undefined;
}

/** A formula such as "SB+4" or "1d10 + 2", with the words that this field allows. */
export function sumIn(value: unknown, field: AmountField): Sum | undefined {
  const isWritten = typeof value === 'string' || typeof value === 'number';
  return isWritten ? readSum(`${value}`, field) : undefined;
}

export function isBlank(value: unknown): boolean {
  return value === undefined || value === null || (typeof value === 'string' && !value.trim());
}

/** For comparing names, whatever their case, accents and spaces. */
export function plainName(name: string): string {
  return name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\d]/gu, '');
}

/** "Machine (4)", "Machine 4" and "Machine (X)" all give "machine". */
export function bareName(name: string): string {
  return plainName(name.replace(/\(.*|\d+\W*$/, ''));
}

/** The number in a name such as "Machine (4)" or "Armour +2". */
export function numberInName(name: string): number | undefined {
  return numberIn(/(\d{1,3})\W*$/.exec(name)?.[1]);
}

/** Its name, and the English one where a translation module has kept that. */
export function namesOf(item: Data): string[] {
  return [
    nameOf(item),
    textAt(item, 'flags.babele.originalName'),
    textAt(item, 'originalName'),
  ].filter(Boolean);
}

/** The id of the compendium entry that an item was made from, which no translation changes. */
export function sourceIdOf(item: Data): string | undefined {
  const source = textAt(item, '_stats.compendiumSource') || textAt(item, 'flags.core.sourceId');
  return source.startsWith('Compendium.') ? source.split('.').at(-1) : undefined;
}
