/** Reading entries. */
import { Dexie, type Collection } from 'dexie';
import { database } from './database';
import type { System } from '../../engine/system';
import type { Entry } from '../../log/entry';
import { systemIdOf, type LogId } from '../../log/ids';
import { isKnownSystem, loadSystem, loadedSystem } from '../../systems/registry';

type EntryKey = [log: LogId, order: number, id: string];

export function keyOf({ log, order, id }: Pick<Entry, 'log' | 'order' | 'id'>): EntryKey {
  return [log, order, id];
}

/** In the order that they were written: all of them, or those from one order on. */
export function entriesOf(log: LogId, from?: number): Collection<Entry, EntryKey> {
  const first = from === undefined ? [log] : [log, from];
  return database.entries.where('[log+order+id]').between(first, [log, Dexie.maxKey]);
}

export function readLog(log: LogId): Promise<Entry[]> {
  return entriesOf(log).toArray();
}

/** The entries last written, newest first. */
export function readLatest(log: LogId, count: number): Promise<Entry[]> {
  return entriesOf(log).reverse().limit(count).toArray();
}

export function readSlot(log: LogId, slot: string): Promise<Entry[]> {
  return database.entries.where('[log+slot]').equals([log, slot]).toArray();
}

/** A transaction cannot wait for the network or the cache, so rules are loaded before it opens. */
export async function loadSystemsOf(logs: LogId[]): Promise<void> {
  const ids = [...new Set(logs.map(systemIdOf))];
  await Promise.all(ids.filter(isKnownSystem).map(loadSystem));
}

export function systemOf(log: LogId): System | undefined {
  return loadedSystem(systemIdOf(log));
}
