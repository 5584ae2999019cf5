/** A character as read from a file, with the account that the preview gives of it. */
import type { Data } from '../../../engine/fields';
import { clamp } from '../../../engine/numbers';
import { isBlank, numberIn } from './document';

export interface Imported {
  systemId: string;
  name: string;
  sheet: Data;
  /** Present for an NPC: what to change on the sheet if it comes in as a foe. */
  asFoe?: Data;
  read: string[];
  assumed: string[];
  skipped: string[];
  unknown: Unknown[];
  /** The document itself, to be read again once the user has said what something is. */
  actor: Data;
}

/** An item or effect that was not understood. */
export interface Unknown {
  key: string;
  name: string;
  /** Present where it may well change a number on the sheet: why it may. */
  doubt?: string;
  /** What the user can say that it is, by id. */
  meanings: Record<string, string>;
}

/** What the user has said unknown items are: the id of a meaning, by the item's key. */
export type Said = Record<string, string>;

export type Account = Pick<Imported, 'read' | 'assumed' | 'skipped'>;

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
  const fitted = clamp(value, 0, most);
  if (fitted !== value) account.assumed.push(`${label} is ${fitted}: ${value} is out of range.`);
  return fitted;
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

/** Adds a line such as "Weapons: Sword, Bow", if there are any names. */
export function addNames(lines: string[], heading: string, names: string[]): void {
  if (names.length > 0) lines.push(`${heading}: ${[...new Set(names)].join(', ')}.`);
}

/** Starts the id of every weapon, piece and trait that an import made, so that an update knows them. */
export const IMPORTED = 'foundry-';

export function withIds(items: Data[]): Data[] {
  return items.map((item, index) => ({ ...item, id: `${IMPORTED}${index + 1}` }));
}
