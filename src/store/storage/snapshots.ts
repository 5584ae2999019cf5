/** Keeps each log's snapshot and checkpoint. Both are caches: the entries are the truth. */
import { database } from './database';
import { useStore, type StoredSnapshot } from '../state';
import { isData } from '../../engine/fields';
import { checkpointAfter, isPast, type Boundary } from '../../log/checkpoint';
import { countIn, type Entry } from '../../log/entry';
import { fold } from '../../log/fold';
import { countedOn, counting, snapshotOf, type Snapshot } from '../../log/snapshot';
import { kindOf, systemIdOf, type LogId } from '../../log/ids';
import { entriesOf, readLog, readEvent, systemOf } from './logs';

/** From scripts/fold-versions.ts. Nothing is built for unit tests. */
const FOLD_VERSIONS: Record<string, string> = import.meta.env?.VITE_FOLD_VERSIONS ?? {};

/** Names the code that folds this log. What other code has folded is folded again. */
export function foldVersionOf(log: LogId): string {
  return FOLD_VERSIONS[systemIdOf(log)] ?? FOLD_VERSIONS[''] ?? 'unbuilt';
}

/** The most entries that are folded at one go, inside a write. It takes some tens of milliseconds. */
const SHORT = 400;

/** Past this many new entries in one log it all again is quicker than checking each. */
export const FEW = 40;

export const LOG_TABLES = [database.entries, database.snapshots, database.checkpoints];

/** A snapshot that has only grown keeps the version of the code that folded it. */
export function stored(snapshot: Snapshot): StoredSnapshot {
  const { present, party } = snapshot.record;
  const foeOf = kindOf(snapshot.log) === 'foe' && present ? (party as LogId) : undefined;
  return { build: foldVersionOf(snapshot.log), ...snapshot, foeOf };
}

export function isCurrent({ log, build }: { log: LogId; build: string }): boolean {
  return build === foldVersionOf(log);
}

export async function currentSnapshots(logs: LogId[]): Promise<Map<LogId, Snapshot>> {
  const found = await database.snapshots.bulkGet(logs);
  const snapshots = new Map<LogId, Snapshot>();
  for (const [index, log] of logs.entries()) {
    const snapshot = found[index];
    if (!snapshot) snapshots.set(log, snapshotOf(log, systemOf(log), []));
    else
      snapshots.set(
        log,
        isCurrent(snapshot) || snapshot.lacking ? snapshot : await foldInWrite(log),
      );
  }
  return snapshots;
}

/**
 * The snapshot after `added`, which are already stored, and did not simply follow the others. Where
 * that would take long, it is the old one marked as outdated, for `upToDate` to fold after the write.
 */
export async function foldAgain(before: Snapshot, added: Entry[]): Promise<StoredSnapshot> {
  const snapshot = await foldFromCheckpoint(before, added);
  if (snapshot) return stored(snapshot);
  if (before.lacking) return { ...stored(countedIfOwn(before, added)), build: '' };
  if (before.count + added.length <= SHORT) return stored(await foldInWrite(before.log));
  await database.checkpoints.delete(before.log);
  return { ...stored(before), build: '' };
}

/**
 * A borrowed log cannot be folded whole, so the entries wait for its history, as if they had not yet
 * come. This device's own must still be counted, or their numbers would be used again.
 */
function countedIfOwn(before: Snapshot, added: Entry[]): Snapshot {
  const own = added.filter(({ device }) => device === useStore.getState().device);
  return countedOn(before, own) ?? before;
}

async function foldFromCheckpoint(before: Snapshot, added: Entry[]): Promise<Snapshot | undefined> {
  const { log } = before;
  const counted = added.length <= SHORT && countedOn(before, added);
  const checkpoint = counted && (await readCheckpoint(log, before));
  if (!checkpoint || !added.every((entry) => isPast(checkpoint, entry))) return undefined;
  const rivals = await Promise.all(added.map(({ slot }) => readEvent(log, slot)));
  if (!rivals.flat().every((entry) => isPast(checkpoint, entry))) return undefined;

  const entries = await readSince(checkpoint, counted);
  const { events, ...state } = fold(log, systemOf(log), entries, checkpoint);
  const next = checkpointAfter(entries, events, checkpoint);
  if (next !== checkpoint) await keepCheckpoint(log, next);
  return { ...counted, ...state };
}

async function foldInWrite(log: LogId): Promise<Snapshot> {
  const { snapshot, checkpoint } = foldWhole(log, await readLog(log));
  await keepCheckpoint(log, checkpoint);
  return snapshot;
}

export interface WholeFold {
  snapshot: Snapshot;
  checkpoint?: Boundary;
}

export function foldWhole(log: LogId, entries: Entry[]): WholeFold {
  const folded = fold(log, systemOf(log), entries);
  const snapshot = counting(log, entries, folded);
  return { snapshot, checkpoint: checkpointAfter(entries, folded.events) };
}

/** Leaves out any entries that are waiting for a borrowed log's history. */
async function readSince({ place }: Boundary, snapshot: Snapshot): Promise<Entry[]> {
  const { log, lacking, reached } = snapshot;
  const entries = await entriesOf(log, place).toArray();
  return lacking ? entries.filter(({ device, seq }) => seq <= countIn(reached, device)) : entries;
}

/** Nothing if it is damaged, or was folded by other code and can be made again. */
export async function readCheckpoint(
  log: LogId,
  snapshot?: Snapshot,
): Promise<Boundary | undefined> {
  const checkpoint = await database.checkpoints.get(log);
  const isSound =
    checkpoint &&
    (isCurrent(checkpoint) || snapshot?.lacking) &&
    [checkpoint.record, checkpoint.reached].every(isData) &&
    [checkpoint.place, checkpoint.reviews].every(Number.isFinite);
  return isSound ? checkpoint : undefined;
}

export interface Stretch {
  entries: Entry[];
  /** The checkpoint to fold them from, unless they are the whole log. */
  start?: Boundary;
}

/**
 * The entries since the checkpoint, or the whole log if that checkpoint is not `isEarlyEnough`.
 * Of a borrowed log there is never more to read.
 */
export async function readRecently(
  log: LogId,
  isEarlyEnough: (start: Boundary) => boolean = isBeforeQuestions,
): Promise<Stretch> {
  const snapshot = useStore.getState().snapshots[log];
  const start = await readCheckpoint(log, snapshot);
  if (start && snapshot?.lacking) return { entries: await readSince(start, snapshot), start };
  return start && isEarlyEnough(start)
    ? { entries: await entriesOf(log, start.place).toArray(), start }
    : { entries: await readLog(log) };
}

function isBeforeQuestions({ reviews }: Boundary): boolean {
  return reviews === 0;
}

export function keepCheckpoint(log: LogId, checkpoint: Boundary | undefined): Promise<unknown> {
  return checkpoint
    ? database.checkpoints.put({ ...checkpoint, log, build: foldVersionOf(log) })
    : database.checkpoints.delete(log);
}
