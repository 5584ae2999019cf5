/** Writes logs. An entry is stored together with its log's snapshot, or a mark that it is outdated. */
import { takesEffect, type Entry } from '../../log/entry';
import type { LogId } from '../../log/ids';
import { groupBy } from '../../log/revision';
import { advance, type Snapshot } from '../../log/fold/snapshot';
import { followedBy, isNeedless, numbered, type Pending } from '../../table/entries';
import { tableNow, useStore, type StoredSnapshot } from '../state';
import type { Command, Undoable } from '../undoables';
import { database } from './database';
import { entriesOf, loadSystemsOf, readEvent, systemOf } from './logs';
import { showProgress } from './progress';
import { currentSnapshots, FEW, foldAgain, keepSnapshots, LOG_TABLES, stored } from './snapshots';

export interface Written {
  /** Those that were new. */
  entries: Entry[];
  /** One that needs a long fold is marked as outdated, and must go through `upToDate`. */
  snapshots: StoredSnapshot[];
}

const ROWS_AT_ONCE = 500;

/** What one transaction adds to one log. */
interface Growth {
  before: Snapshot;
  added: Entry[];
  /** Absent once an entry has not simply followed the others. */
  after?: Snapshot;
}

/** Runs `task` as one transaction, once the rules of these entries' logs have loaded. */
export async function inTransaction<Result>(
  entries: { log: LogId }[],
  task: () => Promise<Result>,
): Promise<Result> {
  await loadSystemsOf([...new Set(entries.map(({ log }) => log))]);
  return database.transaction('rw', [...LOG_TABLES, database.undoables], task);
}

/** For a transaction. `keep` stores what belongs with the command. */
export async function writeCommand(
  command: Command,
  isRetry: boolean,
  keep: (changes: Undoable['changes']) => Promise<unknown>,
): Promise<Written> {
  const all = command.pending;
  const logs = [...new Set(all.map(({ log }) => log))];
  const [snapshots, held] = await Promise.all([
    currentSnapshots(logs),
    Promise.all(
      all.map(async ({ log, slot, mode }) =>
        mode === 'once' || isRetry ? readEvent(log, slot) : [],
      ),
    ),
  ]);
  // A write can fail in flight and still have reached the disk.
  const ids = new Set(command.pending.map(({ id }) => id));
  const landed = held.flat().filter(({ id }) => ids.delete(id));
  if (landed.length > 0) return { entries: landed, snapshots: [...snapshots.values()].map(stored) };

  const growths = new Map<LogId, Growth>();
  for (const [log, before] of snapshots) growths.set(log, { before, added: [], after: before });
  const changes: Undoable['changes'] = [];
  for (const [index, pending] of all.entries()) {
    const { log, id } = pending;
    const rivals = held[index] ?? [];
    if (isNeedless(pending, rivals)) continue;

    const growth = growths.get(log) as Growth;
    grow(
      growth,
      numbered(tableNow(), pending, growth.before, growth.added.length),
      rivals.length === 0,
    );
    if (pending.mode !== 'final') changes.push({ log, wrote: id });
  }

  const [written] = await Promise.all([store([...growths.values()], showProgress), keep(changes)]);
  return written;
}

/** Only a fold moves a log's checkpoint on, so one entry in this many is folded in any case. */
const BETWEEN_FOLDS = 120;

function grow(growth: Growth, entry: Entry, isNewEvent: boolean): void {
  const { after } = growth;
  const mayAdvance = after && isNewEvent && (after.count + 1) % BETWEEN_FOLDS !== 0;
  growth.added.push(entry);
  growth.after = mayAdvance ? advance(after, systemOf(entry.log), entry) : undefined;
}

/**
 * Set union, for a transaction: stores whichever of these entries are new. They must be validated first.
 * This device's `pending` entries follow them, and are numbered where no other write can come between.
 */
export async function writeArrivals(
  arrivals: Entry[],
  pending: Pending[],
  onProgress?: (share: number) => void,
): Promise<Written> {
  const arrived = groupBy(arrivals, ({ log }) => log);
  const own = groupBy(pending, ({ log }) => log);
  const logs = [...new Set([...own.keys(), ...arrived.keys()])];
  const growing = [...(await currentSnapshots(logs))].map(async ([log, held]) => {
    const news = await notYetHeld(arrived.get(log) ?? []);
    const fresh = followedBy(tableNow(), news, own.get(log) ?? [], held);
    // An earlier try may have stored them, and then failed in the fold that follows.
    const isBehind = (useStore.getState().snapshots[log] ?? held).count < held.count;
    return fresh.length > 0 || isBehind ? [await growthBy(held, fresh)] : [];
  });
  return store((await Promise.all(growing)).flat(), onProgress);
}

/** Each once, in their order. All are of one log. */
async function notYetHeld(arrived: Entry[]): Promise<Entry[]> {
  const sorted = arrived.toSorted((one, other) => one.order - other.order);
  const [first, last] = [sorted[0], sorted.at(-1)];
  const keys =
    first && last ? await entriesOf(first.log, first.order, last.order).primaryKeys() : [];
  const held = new Set(keys.map(([, , id]) => id));
  return sorted.filter(({ id }) => !held.has(id) && held.add(id));
}

async function growthBy(before: Snapshot, fresh: Entry[]): Promise<Growth> {
  if (fresh.length > FEW) return { before, added: fresh };
  const growth: Growth = { before, added: [], after: before };
  for (const entry of fresh) {
    const mayBeAlone =
      growth.after && takesEffect(entry) && !growth.added.some(({ slot }) => slot === entry.slot);
    grow(growth, entry, mayBeAlone ? (await readEvent(entry.log, entry.slot)).length === 0 : false);
  }
  return growth;
}

async function addAll(entries: Entry[], onProgress?: (share: number) => void): Promise<void> {
  for (let start = 0; start < entries.length; start += ROWS_AT_ONCE) {
    onProgress?.(start / entries.length);
    await database.entries.bulkAdd(entries.slice(start, start + ROWS_AT_ONCE));
  }
}

/** Stores the entries and the snapshots, folding again each log that did not simply grow. */
async function store(growths: Growth[], onProgress?: (share: number) => void): Promise<Written> {
  const entries = growths.flatMap(({ added }) => added);
  const grown = growths.flatMap(({ after }) => (after ? [stored(after)] : []));
  // Together, since each wait for the database is a trip to another process.
  await Promise.all([addAll(entries, onProgress), keepSnapshots(grown)]);

  const refolded: StoredSnapshot[] = [];
  const changed = growths.filter(({ after }) => !after);
  for (let start = 0; start < changed.length; start += FEW) {
    showProgress(start / changed.length);
    const some = changed.slice(start, start + FEW);
    refolded.push(
      ...(await Promise.all(some.map(({ before, added }) => foldAgain(before, added)))),
    );
  }
  if (refolded.length > 0) await keepSnapshots(refolded);
  return { entries, snapshots: [...grown, ...refolded] };
}
