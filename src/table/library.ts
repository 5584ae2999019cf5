/** Reading and changing a group's library, whose shared and private parts are in two logs. */
import { coerce, trimmed } from '../engine/coerce';
import type { Effect } from '../engine/effects';
import { keysOf, type Data, type GroupField } from '../engine/fields';
import type { System } from '../engine/system';
import { kindOf, systemIdOf, type LogId } from '../log/ids';
import {
  LIBRARY_KINDS,
  MOST_LIBRARY_LETTERS,
  libraryList,
  type LibraryItem,
  type LibraryKind,
} from '../log/records/library';
import type { Rules } from '../log/records/rules';
import { loadedSystem } from '../systems/registry';
import type { NewEntry } from './entries';
import { gmEntry, gmRecord } from './party';
import type { Table } from './table';

/** An item with all its fields, and where it is kept. */
export type Kept<Item = LibraryItem> = Item & { id: string; isPrivate: boolean };

export interface LibraryChange {
  kind: LibraryKind;
  id: string;
  /** Absent to delete it. */
  item?: Data & { isPrivate?: boolean };
}

/** The private items and the shared ones, as stored. `log` is a party, or a character with none. */
export function storedItems(table: Table, log: LogId, kind: LibraryKind): LibraryItem[][] {
  const rules = table.snapshots[log]?.record.rules as Rules | undefined;
  return [gmRecord(table, log).library[kind], rules?.library[kind] ?? NONE];
}

const NONE: LibraryItem[] = [];
/** Filling in the defaults is most of the work, so it is done once for each stored item. */
const filledIn = new WeakMap<LibraryItem, Kept>();

function shapeIn(log: LogId, kind: LibraryKind): GroupField {
  return libraryList(loadedSystem(systemIdOf(log)) as System, kind).item;
}

/** The private ones come first. A player's phone has none of those. */
export function libraryOf<Item = LibraryItem>(
  table: Table,
  log: LogId,
  kind: LibraryKind,
): Kept<Item>[] {
  const shape = shapeIn(log, kind);
  return storedItems(table, log, kind).flatMap((items, part) =>
    items.map((stored) => {
      const kept = filledIn.get(stored) ?? { ...coerce(shape, stored), isPrivate: part === 0 };
      filledIn.set(stored, kept as Kept);
      return kept as Kept<Item>;
    }),
  );
}

export function isSameName(one: Data, other: Data): boolean {
  const plain = ({ name }: Data): string => (name as string).normalize('NFKC').trim().toLowerCase();
  return plain(one) === plain(other);
}

/** An item that changes from private to shared, or back, leaves one log and enters the other. */
export function libraryEntries(
  table: Table,
  log: LogId,
  summary: string,
  changes: LibraryChange[],
): NewEntry[] {
  const [hidden = [], shared = []] = [true, false].map((isPrivate) =>
    changes.flatMap(({ kind, id, item }): Effect[] => {
      const path = [...(isPrivate ? [] : ['rules']), 'library', kind, id];
      if (item && isPrivate === (item.isPrivate === true && kindOf(log) === 'party')) {
        return [['set', path, trimmed(shapeIn(log, kind), { ...item, id })]];
      }
      const held = storedItems(table, log, kind)[isPrivate ? 0 : 1];
      return held?.some((each) => each.id === id) ? [['drop', path]] : [];
    }),
  );
  return [gmEntry(log, summary, hidden), { log, content: { summary, effects: shared } }].filter(
    ({ content }) => content.effects.length > 0,
  );
}

/** Why the library has no room for these changes. One that is over a limit may still shrink. */
export function whyNoRoom(table: Table, log: LogId, changes: LibraryChange[]): string | undefined {
  let [lettersBefore, lettersAfter] = [0, 0];
  for (const kind of keysOf(LIBRARY_KINDS)) {
    const { heading, most } = LIBRARY_KINDS[kind];
    const shape = shapeIn(log, kind);
    const before = storedItems(table, log, kind).flat();
    const after = new Map<string, Data>(before.map((item) => [item.id, item]));
    for (const { id, item } of changes.filter((change) => change.kind === kind)) {
      if (item) after.set(id, trimmed(shape, { ...item, id }));
      else after.delete(id);
    }
    if (after.size > Math.max(most, before.length)) {
      return `A library holds at most ${most} items under ${heading}. Delete some to make room.`;
    }
    lettersBefore += JSON.stringify(before).length;
    lettersAfter += JSON.stringify([...after.values()]).length;
  }
  if (lettersAfter <= Math.max(MOST_LIBRARY_LETTERS, lettersBefore)) return undefined;
  return `A library holds at most ${MOST_LIBRARY_LETTERS / 1e6} MB. Delete some encounters to make room.`;
}
