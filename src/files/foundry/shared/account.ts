/** A character as read from a file, with the account that the preview gives of it. */
import type { Data } from '../../../engine/fields';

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

/** "S 30, T 34". */
export function listed(values: [name: string, value: number][]): string {
  return values.map((each) => each.join(' ')).join(', ');
}

/** Starts the id of every weapon, piece and trait that an import made, so that an update knows them. */
export const IMPORTED = 'foundry-';
