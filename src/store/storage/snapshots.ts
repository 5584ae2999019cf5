/** Keeps each log's snapshot and checkpoint. Both are caches: the entries are the truth. */
import { database } from './database';
import type { StoredSnapshot } from '../state';
import { isData } from '../../engine/fields';
import { checkpointAfter, isPast, type Boundary } from '../../log/checkpoint';
import type { Character } from '../../log/character';
import type { Entry, Lineage } from '../../log/entry';
import { comesNext } from '../../log/time';
import { fold, folding } from '../../log/fold';
import { atOnce, type Pausable } from '../../log/pausable';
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

/** Past this many new entries in one log, folding it all again is quicker than checking each. */
export const FEW = 40;

export const LOG_TABLES = [database.entries, database.snapshots, database.checkpoints];

export function stored(snapshot: Snapshot): StoredSnapshot {
  const { present, party } = snapshot.record;
  const foeOf = kindOf(snapshot.log) === 'foe' && present ? (party as LogId) : undefined;
  return { ...snapshot, build: foldVersionOf(snapshot.log), foeOf };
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
    else snapshots.set(log, isCurrent(snapshot) ? snapshot : await foldInWrite(log));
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

  const entries = await entriesOf(log, checkpoint.place).toArray();
  const { events, ...state } = fold(log, systemOf(log), entries, checkpoint);
  const next = checkpointAfter(entries, events, checkpoint);
  if (next !== checkpoint) await keepCheckpoint(log, next);
  return { ...counted, ...state };
}

async function foldInWrite(log: LogId): Promise<Snapshot> {
  const { snapshot, checkpoint } = atOnce(foldingWhole(log, await readLog(log)));
  await keepCheckpoint(log, checkpoint);
  return snapshot;
}

export interface WholeFold {
  snapshot: Snapshot;
  checkpoint?: Boundary;
}

export function* foldingWhole(log: LogId, entries: Entry[]): Pausable<WholeFold> {
  const folded = yield* folding(log, systemOf(log), entries);
  const snapshot = yield* counting(log, entries, folded);
  return { snapshot, checkpoint: checkpointAfter(entries, folded.events) };
}

/** Nothing if it is damaged, or was folded by other code. */
async function readCheckpoint(log: LogId): Promise<Boundary | undefined> {
  const checkpoint = await database.checkpoints.get(log);
  const isSound =
    checkpoint &&
    isCurrent(checkpoint) &&
    [checkpoint.record, checkpoint.reached].every(isData) &&
    [checkpoint.place, checkpoint.reviews].every(Number.isFinite);
  return isSound ? checkpoint : undefined;
}

/**
 * The entries since the checkpoint, and the checkpoint to fold them from. It is the whole log where
 * a question lies further back, or one of the `wanted` steps does.
 */
export async function readRecently(
  log: LogId,
  wanted: Lineage[] = [],
): Promise<{ entries: Entry[]; start?: Boundary }> {
  const start = await readCheckpoint(log);
  const { clock } = (start?.record ?? {}) as Partial<Character>;
  const isEnough =
    start?.reviews === 0 &&
    wanted.every(({ when, step }) => clock && when && comesNext(clock, { when, step }));
  return isEnough
    ? { entries: await entriesOf(log, start.place).toArray(), start }
    : { entries: await readLog(log) };
}

export function keepCheckpoint(log: LogId, checkpoint: Boundary | undefined): Promise<unknown> {
  return checkpoint
    ? database.checkpoints.put({ ...checkpoint, log, build: foldVersionOf(log) })
    : database.checkpoints.delete(log);
}
