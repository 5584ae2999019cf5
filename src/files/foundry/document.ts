/** What all of Foundry VTT's exports share. Nothing in them is trusted to have the right type. */
import { isData, type Data } from '../../engine/fields';
import { Refusal } from '../../input/refusal';

/** A character as read from a file, with the account that the preview gives of it. */
export interface Imported {
  systemId: string;
  name: string;
  sheet: Data;
  read: string[];
  assumed: string[];
  skipped: string[];
}

export type Account = Pick<Imported, 'read' | 'assumed' | 'skipped'>;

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
  return (textAt(document, 'name') || textAt(document, 'label') || 'Unnamed').slice(0, 80);
}

export function itemsOf(actor: Data, type: string): Data[] {
  return recordsAt(actor, 'items').filter((item) => item.type === type);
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

export function isBlank(value: unknown): boolean {
  return value === undefined || value === null || (typeof value === 'string' && !value.trim());
}

/** An empty field is 0. So is one that holds no number, and the account says so. */
export function countIn(value: unknown, label: string, account: Account): number {
  const count = numberIn(value);
  if (count === undefined && !isBlank(value)) {
    account.skipped.push(`${label}: ${JSON.stringify(value).slice(0, 30)} is not a number.`);
  }
  return count ?? 0;
}

/** The nearest value that the sheet can hold. The account says so if that is another. */
export function within(value: number, most: number, label: string, account: Account): number {
  const fitted = Math.min(Math.max(value, 0), most);
  if (fitted !== value) account.assumed.push(`${label} is ${fitted}: ${value} is out of range.`);
  return fitted;
}

export function withoutToughness(actor: Data): Refusal {
  return new Refusal(
    'foreign',
    `“${nameOf(actor)}” has no Toughness. Fill it in in Foundry, then export the character again.`,
  );
}

/** "S 30, T 34". */
export function listed(values: [name: string, value: number][]): string {
  return values.map((each) => each.join(' ')).join(', ');
}

/** "Armour: Head 1, Body 2", or "No armour". */
export function armourInWords(points: [place: string, points: number][]): string {
  const covered = points.filter(([, value]) => value > 0);
  return covered.length > 0 ? `Armour: ${listed(covered)}` : 'No armour';
}
