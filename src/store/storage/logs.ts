/** Reading entries. */
import { Dexie, type Collection } from 'dexie/dist/modern/dexie.mjs';
import { database } from './database';
import type { System } from '../../engine/system';
import { sum } from '../../engine/numbers';
import { countIn, type Entry, type VersionVector } from '../../log/entry';
import type { Snapshot } from '../../log/fold/snapshot';
import { systemIdOf, type LogId } from '../../log/ids';
import { isKnownSystem, loadSystem, loadedSystem } from '../../systems/registry';

type EntryKey = [log: LogId, order: number, id: string];

function keyBefore(log: LogId, order?: number): unknown[] {
  return order === undefined ? [log] : [log, order];
}

/** In the order that they were written: all of them, or those between two orders. */
export function entriesOf(log: LogId, from?: number, to?: number): Collection<Entry, EntryKey> {
  const last = to === undefined ? [log, Dexie.maxKey] : [log, to, Dexie.maxKey];
  return database.entries.where('[log+order+id]').between(keyBefore(log, from), last);
}

/** The browser hands over a whole answer in one task, so a long log is read a page at a time. */
const PAGE = 500;

/** `sift` is given each page as it comes, and gives what is kept of it. `from` is an order. */
export async function readLog(
  log: LogId,
  sift = (page: Entry[]): Entry[] => page,
  from?: number,
): Promise<Entry[]> {
  const entries: Entry[] = [];
  let page: Entry[] = [];
  do {
    const last = page.at(-1);
    page = await database.entries
      .where('[log+order+id]')
      .between(last ? [log, last.order, last.id] : keyBefore(log, from), [log, Dexie.maxKey], false)
      .limit(PAGE)
      .toArray();
    entries.push(...sift(page));
  } while (page.length === PAGE);
  return entries;
}

/** The entries last written, newest first. */
export function readLatest(log: LogId, count: number): Promise<Entry[]> {
  return entriesOf(log).reverse().limit(count).toArray();
}

/** The entries about one event, of every copy and revision. */
export function readEvent(log: LogId, event: string): Promise<Entry[]> {
  return database.entries.where('[log+slot]').equals([log, event]).toArray();
}

/**
 * The entries that a device with this version vector lacks. It reads back from the log's end, and
 * stops once it has found as many as the snapshot says there are.
 */
export async function readBeyond(snapshot: Snapshot, theirs: VersionVector): Promise<Entry[]> {
  const isBeyond = ({ device, seq }: Entry): boolean => seq > countIn(theirs, device);
  const wanted = sum(
    Object.entries(snapshot.reached).map(([device, last]) =>
      Math.max(0, last - countIn(theirs, device)),
    ),
  );
  for (let count = wanted; count > 0; count *= 4) {
    const latest = await readLatest(snapshot.log, count);
    const beyond = latest.filter(isBeyond);
    if (beyond.length >= wanted || latest.length < count) return beyond.toReversed();
  }
  return [];
}

/** A transaction cannot wait for the network or the cache, so rules are loaded before it opens. */
export async function loadSystemsOf(logs: LogId[]): Promise<void> {
  const ids = [...new Set(logs.map(systemIdOf))];
  await Promise.all(ids.filter(isKnownSystem).map(loadSystem));
}

export function systemOf(log: LogId): System | undefined {
  return loadedSystem(systemIdOf(log));
}
