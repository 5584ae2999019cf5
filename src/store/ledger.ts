/** The only code that writes logs. An entry and its log's head always change together. */
import { Dexie } from 'dexie';
import { database, type StoredHead, type Undoable } from '../device/database';
import type { System } from '../engine/system';
import type { Entry } from '../log/entry';
import { standingEntries, takesEffect } from '../log/fold';
import { advance, headOf, tallyOf, type Head } from '../log/head';
import { kindOf, systemIdOf, type LogId } from '../log/ids';
import { isKnownSystem, loadSystem, loadedSystem } from '../systems/registry';
import type { Command, Pending } from './command';

export const BUILD: string = import.meta.env?.VITE_BUILD ?? 'unbuilt';

export interface Written {
  /** Those that were new. */
  entries: Entry[];
  heads: StoredHead[];
}

/** Past this many arrivals in one log, folding again is quicker than checking each. */
const FEW = 20;

export function readLog(log: LogId): Promise<Entry[]> {
  return database.entries.where('[log+order+id]').between([log], [log, Dexie.maxKey]).toArray();
}

/** The entries last written, newest first. */
export function readLatest(log: LogId, count: number): Promise<Entry[]> {
  const range = database.entries.where('[log+order+id]').between([log], [log, Dexie.maxKey]);
  return range.reverse().limit(count).toArray();
}

export function readSlot(log: LogId, slot: string): Promise<Entry[]> {
  return database.entries.where('[log+slot]').equals([log, slot]).toArray();
}

/** A transaction cannot wait for the network or the cache, so rules are loaded before it opens. */
export async function loadSystemsOf(logs: LogId[]): Promise<void> {
  const ids = [...new Set(logs.map(systemIdOf))];
  await Promise.all(ids.filter(isKnownSystem).map(loadSystem));
}

function systemOf(log: LogId): System | undefined {
  return loadedSystem(systemIdOf(log));
}

function stored(head: Head): StoredHead {
  const { present, party } = head.record;
  const foeOf = kindOf(head.log) === 'foe' && present ? (party as LogId) : undefined;
  return { ...head, build: BUILD, foeOf };
}

async function foldAgain(log: LogId): Promise<StoredHead> {
  return stored(headOf(log, systemOf(log), await readLog(log)));
}

async function currentHeads(logs: LogId[]): Promise<Map<LogId, Head>> {
  const found = await database.heads.bulkGet(logs);
  const heads = new Map<LogId, Head>();
  for (const [index, log] of logs.entries()) {
    const head = found[index];
    if (!head) heads.set(log, headOf(log, systemOf(log), []));
    else heads.set(log, head.build === BUILD ? head : await foldAgain(log));
  }
  return heads;
}

/** Folds these logs again from their entries. */
export async function rebuildHeads(logs: LogId[]): Promise<StoredHead[]> {
  await loadSystemsOf(logs);
  return database.transaction('rw', database.entries, database.heads, async () => {
    const heads: StoredHead[] = [];
    for (const log of logs) heads.push(await foldAgain(log));
    await database.heads.bulkPut(heads);
    return heads;
  });
}

/** `keep` runs inside the transaction, to store what belongs with the command. */
export async function writeCommand(
  command: Command,
  isRetry: boolean,
  keep: (changes: Undoable['changes']) => Promise<unknown>,
): Promise<Written> {
  const logs = [...new Set(command.pending.map(({ log }) => log))];
  await loadSystemsOf(logs);
  const { entries: table, heads: headTable, undoables } = database;

  return database.transaction('rw', table, headTable, undoables, async (): Promise<Written> => {
    const [heads, rivals, landed] = await Promise.all([
      currentHeads(logs),
      Promise.all(command.pending.map(async ({ log, slot, mode }) => mode && readSlot(log, slot))),
      // A write can fail in flight and still have reached the disk.
      isRetry ? heldAmong(command.pending) : [],
    ]);
    if (landed.length > 0) return { entries: landed, heads: [...heads.values()].map(stored) };

    const entries: Entry[] = [];
    const changes: Undoable['changes'] = [];
    const unsettled = new Set<LogId>();
    for (const [index, pending] of command.pending.entries()) {
      const { log, slot, id } = pending;
      const [standing] = standingEntries(rivals[index] ?? []);
      const isTaken = standing !== undefined && !standing.undone;
      if (pending.mode === 'once' && isTaken) continue;

      const head = heads.get(log) as Head;
      const entry = completed(pending, head, standing);
      const next = isTaken || unsettled.has(log) ? undefined : advance(head, systemOf(log), entry);
      if (!next) unsettled.add(log);
      heads.set(log, next ?? { ...head, reached: { ...head.reached, [entry.device]: entry.seq } });
      entries.push(entry);
      changes.push({ log, slot, wrote: id, replaced: standing?.id });
    }

    const [written] = await Promise.all([settle(entries, heads, unsettled), keep(changes)]);
    return written;
  });
}

async function heldAmong(pending: Pending[]): Promise<Entry[]> {
  const found = await database.entries.bulkGet(pending.map(keyOf));
  return found.filter((entry) => entry !== undefined);
}

function completed({ mode, ...pending }: Pending, head: Head, standing?: Entry): Entry {
  const seq = tallyOf(head.reached, pending.device) + 1;
  const saw = pending.saw ?? (pending.cause && { ...head.have, [pending.device]: seq });
  return { ...pending, ...(saw && { saw }), seq, revision: standing ? standing.revision + 1 : 0 };
}

/** Set union: stores whichever of these entries are new, all or none. They must be validated first. */
export async function writeArrivals(
  arrivals: Entry[],
  onProgress?: (share: number) => void,
): Promise<Written> {
  const byLog = new Map<LogId, Map<string, Entry>>();
  for (const entry of arrivals) {
    byLog.set(entry.log, (byLog.get(entry.log) ?? new Map<string, Entry>()).set(entry.id, entry));
  }
  await loadSystemsOf([...byLog.keys()]);

  return database.transaction('rw', database.entries, database.heads, async () => {
    const heads = await currentHeads([...byLog.keys()]);
    const unsettled = new Set<LogId>();
    const entries: Entry[] = [];
    for (const [log, arrived] of byLog) {
      const fresh = await notYetHeld(log, [...arrived.values()]);
      const head = fresh.length > FEW ? undefined : await advanced(heads.get(log) as Head, fresh);
      if (fresh.length === 0) heads.delete(log);
      else if (head) heads.set(log, head);
      else unsettled.add(log);
      for (const entry of fresh) entries.push(entry);
    }
    return settle(entries, heads, unsettled, onProgress);
  });
}

async function notYetHeld(log: LogId, arrived: Entry[]): Promise<Entry[]> {
  if (arrived.length <= FEW) {
    const held = await database.entries.bulkGet(arrived.map(keyOf));
    return arrived.filter((_, index) => !held[index]);
  }
  const range = database.entries.where('[log+order+id]').between([log], [log, Dexie.maxKey]);
  const held = new Set((await range.primaryKeys()).map(([, , id]) => id));
  return arrived.filter(({ id }) => !held.has(id));
}

async function advanced(start: Head, fresh: Entry[]): Promise<Head | undefined> {
  let head: Head | undefined = start;
  const slots = new Set<string>();
  for (const entry of fresh.toSorted((one, other) => one.order - other.order)) {
    const isAlone =
      takesEffect(entry) && !slots.has(entry.slot) && !(await readSlot(entry.log, entry.slot))[0];
    slots.add(entry.slot);
    head = isAlone ? advance(head, systemOf(entry.log), entry) : undefined;
    if (!head) return undefined;
  }
  return head;
}

const ROWS_AT_ONCE = 2000;

/** Stores the entries and the heads, first folding again each log that did not simply grow. */
async function settle(
  entries: Entry[],
  heads: Map<LogId, Head>,
  unsettled: Set<LogId>,
  onProgress?: (share: number) => void,
): Promise<Written> {
  for (let start = 0; start < entries.length; start += ROWS_AT_ONCE) {
    onProgress?.(start / entries.length);
    await database.entries.bulkAdd(entries.slice(start, start + ROWS_AT_ONCE));
  }
  for (const log of unsettled) heads.set(log, await foldAgain(log));
  const changed = [...heads.values()].map(stored);
  await database.heads.bulkPut(changed);
  return { entries, heads: changed };
}

function keyOf({ log, order, id }: Pending | Entry): [LogId, number, string] {
  return [log, order, id];
}
