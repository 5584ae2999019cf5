/** Writes logs. An entry and its log's snapshot always change together. */
import { database } from './database';
import type { Undoable } from '../undoables';
import type { StoredSnapshot } from '../state';
import type { Entry } from '../../log/entry';
import { standingEntries, takesEffect } from '../../log/fold';
import { advance, countIn, type Snapshot } from '../../log/snapshot';
import type { LogId } from '../../log/ids';
import type { Command, Pending } from '../command';
import { FEW, LOG_TABLES, currentSnapshots, foldAgain, stored } from './snapshots';
import { entriesOf, keyOf, loadSystemsOf, readSlot, systemOf } from './logs';

export interface Written {
  /** Those that were new. */
  entries: Entry[];
  snapshots: StoredSnapshot[];
}

/** What one transaction adds to one log. */
interface Growth {
  before: Snapshot;
  added: Entry[];
  /** Absent once an entry has not simply followed the others. */
  after?: Snapshot;
}

/** `keep` runs inside the transaction, to store what belongs with the command. */
export async function writeCommand(
  command: Command,
  isRetry: boolean,
  keep: (changes: Undoable['changes']) => Promise<unknown>,
): Promise<Written> {
  const logs = [...new Set(command.pending.map(({ log }) => log))];
  await loadSystemsOf(logs);

  return database.transaction('rw', [...LOG_TABLES, database.undoables], async () => {
    const [snapshots, rivals, landed] = await Promise.all([
      currentSnapshots(logs),
      Promise.all(command.pending.map(async ({ log, slot, mode }) => mode && readSlot(log, slot))),
      // A write can fail in flight and still have reached the disk.
      isRetry ? heldAmong(command.pending) : [],
    ]);
    if (landed.length > 0)
      return { entries: landed, snapshots: [...snapshots.values()].map(stored) };

    const growths = new Map<LogId, Growth>();
    for (const [log, before] of snapshots) growths.set(log, { before, added: [], after: before });
    const changes: Undoable['changes'] = [];
    for (const [index, pending] of command.pending.entries()) {
      const { log, slot, id } = pending;
      const [standing] = standingEntries(rivals[index] ?? []);
      const isTaken = standing !== undefined && !standing.undone;
      if (pending.mode === 'once' && isTaken) continue;

      const growth = growths.get(log) as Growth;
      grow(growth, completed(pending, growth, standing), !isTaken);
      changes.push({ log, slot, wrote: id, replaced: standing?.id });
    }

    const [written] = await Promise.all([settle([...growths.values()]), keep(changes)]);
    return written;
  });
}

async function heldAmong(pending: Pending[]): Promise<Entry[]> {
  const found = await database.entries.bulkGet(pending.map(keyOf));
  return found.filter((entry) => entry !== undefined);
}

function completed(
  { mode, ...pending }: Pending,
  { before, added }: Growth,
  standing?: Entry,
): Entry {
  const seq = countIn(before.reached, pending.device) + added.length + 1;
  const saw = pending.saw ?? (pending.cause && { ...before.have, [pending.device]: seq });
  return { ...pending, ...(saw && { saw }), seq, revision: standing ? standing.revision + 1 : 0 };
}

function grow(growth: Growth, entry: Entry, isAloneInSlot: boolean): void {
  growth.added.push(entry);
  growth.after =
    growth.after && isAloneInSlot ? advance(growth.after, systemOf(entry.log), entry) : undefined;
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

  return database.transaction('rw', LOG_TABLES, async () => {
    const snapshots = await currentSnapshots([...byLog.keys()]);
    const growths: Growth[] = [];
    for (const [log, arrived] of byLog) {
      const fresh = await notYetHeld(log, [...arrived.values()]);
      if (fresh.length > 0) growths.push(await growthBy(snapshots.get(log) as Snapshot, fresh));
    }
    return settle(growths, onProgress);
  });
}

async function notYetHeld(log: LogId, arrived: Entry[]): Promise<Entry[]> {
  if (arrived.length <= FEW) {
    const held = await database.entries.bulkGet(arrived.map(keyOf));
    return arrived.filter((_, index) => !held[index]);
  }
  const held = new Set((await entriesOf(log).primaryKeys()).map(([, , id]) => id));
  return arrived.filter(({ id }) => !held.has(id));
}

async function growthBy(before: Snapshot, fresh: Entry[]): Promise<Growth> {
  if (fresh.length > FEW) return { before, added: fresh };
  const growth: Growth = { before, added: [], after: before };
  for (const entry of fresh.toSorted((one, other) => one.order - other.order)) {
    const mayBeAlone =
      growth.after && takesEffect(entry) && !growth.added.some(({ slot }) => slot === entry.slot);
    grow(growth, entry, mayBeAlone ? (await readSlot(entry.log, entry.slot)).length === 0 : false);
  }
  return growth;
}

const ROWS_AT_ONCE = 2000;

async function addAll(entries: Entry[], onProgress?: (share: number) => void): Promise<void> {
  for (let start = 0; start < entries.length; start += ROWS_AT_ONCE) {
    onProgress?.(start / entries.length);
    await database.entries.bulkAdd(entries.slice(start, start + ROWS_AT_ONCE));
  }
}

/** Stores the entries and the snapshots, folding again each log that did not simply grow. */
async function settle(growths: Growth[], onProgress?: (share: number) => void): Promise<Written> {
  const entries = growths.flatMap(({ added }) => added);
  const grown = growths.flatMap(({ after }) => (after ? [stored(after)] : []));
  // Together, since each wait for the database is a trip to another process.
  await Promise.all([addAll(entries, onProgress), database.heads.bulkPut(grown)]);

  const refolded: StoredSnapshot[] = [];
  for (const { before, added, after } of growths) {
    if (!after) refolded.push(stored(await foldAgain(before, added)));
  }
  if (refolded.length > 0) await database.heads.bulkPut(refolded);
  return { entries, snapshots: [...grown, ...refolded] };
}
