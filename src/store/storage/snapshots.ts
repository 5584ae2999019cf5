/** Keeps each log's snapshot and checkpoint. Both are caches: the entries are the truth. */
import { dequal } from 'dequal/lite';
import { foldBorrowed } from './borrowed';
import { database } from './database';
import { useStore, type StoredSnapshot } from '../state';
import { isData } from '../../engine/fields';
import { checkpointAfter, isPast, type Checkpoint } from '../../log/fold/checkpoint';
import type { Entry } from '../../log/entry';
import { fold } from '../../log/fold';
import { countedOn, foldWhole, snapshotOf, type Snapshot } from '../../log/fold/snapshot';
import { kindOf, systemIdOf, type LogId } from '../../log/ids';
import { salvaged } from '../../log/validity';
import { madeWhole, putApart } from './library-items';
import { readLog, readEvent, systemOf } from './logs';

/** From scripts/fold-versions.ts. Nothing is built for unit tests. */
const FOLD_VERSIONS: Record<string, string> = import.meta.env?.VITE_FOLD_VERSIONS ?? {};

/** Names the code that folds this log. What other code has folded is folded again. */
export function foldVersionOf(log: LogId): string {
  return FOLD_VERSIONS[systemIdOf(log)] ?? FOLD_VERSIONS[''] ?? 'unbuilt';
}

/** The most entries that are folded at one go, inside a write. It takes some tens of milliseconds. */
export const SHORT = 400;

/** Past this many new entries in one log, folding it all again is quicker than checking each. */
export const FEW = 40;

export const LOG_TABLES = [
  database.entries,
  database.snapshots,
  database.checkpoints,
  database.libraryItems,
];

/** The `foeOf` of the foes who were removed by hand, which the home screen lists. */
export const REMOVED = 'removed';

/** A snapshot that has only grown keeps the version of the code that folded it. */
export function stored(snapshot: Snapshot): StoredSnapshot {
  const { present, party, away } = snapshot.record;
  const shelf = present ? (party as LogId) : away === 'removed' ? REMOVED : undefined;
  const foeOf = kindOf(snapshot.log) === 'foe' ? shelf : undefined;
  return { build: foldVersionOf(snapshot.log), ...snapshot, foeOf };
}

export function isCurrent({ log, build }: { log: LogId; build: string }): boolean {
  return build === foldVersionOf(log);
}

export function keepSnapshots(snapshots: StoredSnapshot[]): Promise<unknown> {
  return putApart(database.snapshots, snapshots);
}

export async function readSnapshots(logs: LogId[]): Promise<StoredSnapshot[]> {
  return madeWhole(await database.snapshots.bulkGet(logs));
}

export async function currentSnapshots(logs: LogId[]): Promise<Map<LogId, Snapshot>> {
  const found = new Map((await readSnapshots(logs)).map((snapshot) => [snapshot.log, snapshot]));
  const snapshots = new Map<LogId, Snapshot>();
  for (const log of logs) {
    const snapshot = found.get(log);
    if (!snapshot) snapshots.set(log, snapshotOf(log, systemOf(log), []));
    else snapshots.set(log, isCurrent(snapshot) ? asShown(snapshot) : await foldInWrite(log));
  }
  return snapshots;
}

/**
 * The store's own copy, unless another tab has written since. All that the next entry leaves alone
 * then stays the same object, so that nothing which shows it is drawn again.
 */
function asShown(snapshot: StoredSnapshot): StoredSnapshot {
  const shown = useStore.getState().snapshots[snapshot.log];
  return shown && dequal(shown, snapshot) ? shown : snapshot;
}

/**
 * The snapshot after `added`, which are already stored, and did not simply follow the others. Where
 * that would take long, it is the old one marked as outdated, for `upToDate` to fold after the write.
 */
export async function foldAgain(before: Snapshot, added: Entry[]): Promise<StoredSnapshot> {
  if ((before as StoredSnapshot).lacking) return { ...stored(before), build: '' };
  const snapshot = await foldFromCheckpoint(before, added);
  if (snapshot) return stored(snapshot);
  if (before.count + added.length <= SHORT) return stored(await foldInWrite(before.log));
  await database.checkpoints.delete(before.log);
  return { ...stored(before), build: '' };
}

async function foldFromCheckpoint(before: Snapshot, added: Entry[]): Promise<Snapshot | undefined> {
  const { log } = before;
  const counted = added.length <= SHORT && countedOn(before, added);
  const checkpoint = counted && (await readCheckpoint(log));
  if (!checkpoint || !added.every((entry) => isPast(checkpoint, entry))) return undefined;
  const rivals = await Promise.all(added.map(({ slot }) => readEvent(log, slot)));
  if (!rivals.flat().every((entry) => isPast(checkpoint, entry))) return undefined;

  const entries = await readLog(log, undefined, checkpoint.place);
  const folded = fold(log, systemOf(log), entries, checkpoint, useStore.getState().device);
  const next = checkpointAfter(entries, folded, checkpoint);
  if (next !== checkpoint) await keepCheckpoint(log, next);
  const { record, doubts, unsettled } = folded;
  return { ...counted, record, doubts, unsettled: unsettled?.why };
}

async function foldInWrite(log: LogId): Promise<Snapshot> {
  const entries = await readLog(log);
  const { snapshot, checkpoint } =
    (await foldBorrowed(log, entries)) ??
    foldWhole(log, systemOf(log), entries, useStore.getState().device);
  await keepCheckpoint(log, checkpoint);
  return snapshot;
}

/** Nothing if it is damaged, or was folded by other code and can be made again. */
export async function readCheckpoint(log: LogId): Promise<Checkpoint | undefined> {
  const [checkpoint] = await madeWhole([await database.checkpoints.get(log)]);
  const isSound =
    checkpoint &&
    isCurrent(checkpoint) &&
    [checkpoint.record, checkpoint.reached].every(isData) &&
    [checkpoint.place, checkpoint.doubts].every(Number.isFinite);
  return isSound ? checkpoint : undefined;
}

/** How far back to read: to the checkpoint, as far as the oldest doubt, or to the beginning. */
export type Depth = 'latest' | 'doubts' | 'all';

/**
 * A log's entries, with any that are damaged salvaged, and the checkpoint to fold them from unless
 * they are the whole log. Of a borrowed log there is never more than the latest to read.
 */
export async function readBack(
  log: LogId,
  depth: Depth,
  onPage?: (length: number) => void,
): Promise<{ entries: Entry[]; start?: Checkpoint }> {
  const checkpoint = await readCheckpoint(log);
  const isEarlyEnough = depth === 'latest' || (depth === 'doubts' && checkpoint?.doubts === 0);
  const start =
    isEarlyEnough || useStore.getState().snapshots[log]?.lacking ? checkpoint : undefined;
  const sift = (page: Entry[]): Entry[] => {
    onPage?.(page.length);
    return page.flatMap(salvaged);
  };
  return { entries: await readLog(log, sift, start?.place), start };
}

export function keepCheckpoint(log: LogId, checkpoint: Checkpoint | undefined): Promise<unknown> {
  return checkpoint
    ? putApart(database.checkpoints, [{ ...checkpoint, log, build: foldVersionOf(log) }])
    : database.checkpoints.delete(log);
}
