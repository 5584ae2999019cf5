/**
 * A library is large and seldom changes, while the record around it changes every turn. So a
 * snapshot or a checkpoint is stored with only the keys of its library's items, and each item is a
 * row of its own. A key follows from the item's content, so a row never changes.
 */
import type { Table } from 'dexie/dist/modern/dexie.mjs';
import { isData, mapValues, type Data, type Json } from '../../engine/fields';
import { murmur } from '../../log/hash';
import { kindOf, type LogId } from '../../log/ids';
import type { Library, LibraryItem } from '../../log/records/library';
import { database, type Row } from './database';

type Cached = { log: LogId; record: Data; build: string };

/** The items that this tab has read from the disk, by their keys. */
const known = new Map<string, LibraryItem>();
const keys = new WeakMap<LibraryItem, string>();

/** The part of a library that this log's record holds. */
function libraryIn(log: LogId, record: Data | undefined): Library | undefined {
  const holder = kindOf(log) === 'gm' ? record : (record?.rules as Data | undefined);
  return holder?.library as Library | undefined;
}

function withLibrary(log: LogId, record: Data, library: Json): Data {
  if (kindOf(log) === 'gm') return { ...record, library };
  return { ...record, rules: { ...(record.rules as Data), library } };
}

function keyOf(item: LibraryItem): string {
  // The hash reads only the low byte of each character.
  const key = keys.get(item) ?? `${item.id}:${murmur(encodeURI(JSON.stringify(item)))}`;
  keys.set(item, key);
  return key;
}

/** Stores these in `table`, and those of their libraries' items that the disk may lack. */
export function putApart<Whole extends Cached>(
  table: Table<Row<Whole>, LogId>,
  wholes: Whole[],
): Promise<unknown> {
  const fresh = wholes.flatMap(itemsOf).filter((item) => !known.has(keyOf(item)));
  return Promise.all([
    table.bulkPut(wholes.map(rowOf)),
    database.libraryItems.bulkPut(fresh, fresh.map(keyOf)),
  ]);
}

function rowOf<Whole extends Cached>(whole: Whole): Row<Whole> {
  const { log, record } = whole;
  if (itemsOf(whole).length === 0) return whole;
  const libraryKeys = mapValues(libraryIn(log, record) as Library, (items) => items.map(keyOf));
  return { ...whole, record: withLibrary(log, record, null), libraryKeys };
}

function itemsOf({ log, record }: Cached): LibraryItem[] {
  return Object.values(libraryIn(log, record) ?? {}).flat();
}

/** The rows that are there, with their libraries put back. */
export async function madeWhole<Whole extends Cached>(
  found: (Row<Whole> | undefined)[],
): Promise<Whole[]> {
  const rows = found.filter((row) => !!row);
  const unread = rows.flatMap(keysIn).filter((key) => !known.has(key));
  for (const item of await database.libraryItems.bulkGet(unread)) {
    if (isData(item)) known.set(keyOf(item), item);
  }
  return rows.map(wholeOf);
}

function keysIn({ libraryKeys = {} }: Row<Cached>): string[] {
  return Object.values(libraryKeys).flat();
}

/** A row that lacks an item is marked as outdated, so that its log is folded again. */
function wholeOf<Whole extends Cached>(row: Row<Whole>): Whole {
  const { libraryKeys, ...rest } = row;
  if (!libraryKeys) return row;
  if (!keysIn(row).every((key) => known.has(key))) return { ...row, build: '' };
  const library = mapValues(libraryKeys, (list) => list.map((key) => known.get(key) as Data));
  return { ...rest, record: withLibrary(row.log, row.record, library) } as Cached as Whole;
}
