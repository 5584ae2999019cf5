/** Keeps each log's snapshot and checkpoint. Both are caches: the entries are the truth. */
import { database } from './database';
import type { StoredSnapshot } from '../state';
import { isData } from '../../engine/fields';
import { checkpointAfter, isPast, type Checkpoint } from '../../log/checkpoint';
import type { Entry } from '../../log/entry';
import { fold, type Folded } from '../../log/fold';
import { countedOn, snapshotOf, reviewsIn, type Snapshot } from '../../log/snapshot';
import { kindOf, type LogId } from '../../log/ids';
import { entriesOf, loadSystemsOf, readLog, readSlot, systemOf } from './logs';

export const BUILD: string = import.meta.env?.VITE_BUILD ?? 'unbuilt';

/** Past this many new entries in one log, folding it all again is quicker than checking each. */
export const FEW = 40;

export const LOG_TABLES = [database.entries, database.heads, database.checkpoints];

export function stored(snapshot: Snapshot): StoredSnapshot {
  const { present, party } = snapshot.record;
  const foeOf = kindOf(snapshot.log) === 'foe' && present ? (party as LogId) : undefined;
  return { ...snapshot, build: BUILD, foeOf };
}

export async function currentSnapshots(logs: LogId[]): Promise<Map<LogId, Snapshot>> {
  const found = await database.heads.bulkGet(logs);
  const snapshots = new Map<LogId, Snapshot>();
  for (const [index, log] of logs.entries()) {
    const snapshot = found[index];
    if (!snapshot) snapshots.set(log, snapshotOf(log, systemOf(log), []));
    else snapshots.set(log, snapshot.build === BUILD ? snapshot : await foldWhole(log));
  }
  return snapshots;
}

/** Folds these logs again from their entries. */
export async function rebuildSnapshots(logs: LogId[]): Promise<StoredSnapshot[]> {
  await loadSystemsOf(logs);
  return database.transaction('rw', LOG_TABLES, async () => {
    const snapshots: StoredSnapshot[] = [];
    for (const log of logs) snapshots.push(stored(await foldWhole(log)));
    await database.heads.bulkPut(snapshots);
    return snapshots;
  });
}

/** The snapshot after `added`, which are already stored, and did not simply follow the others. */
export async function foldAgain(before: Snapshot, added: Entry[]): Promise<Snapshot> {
  const { log } = before;
  const counted = added.length <= FEW && countedOn(before, added);
  const checkpoint = counted && (await readCheckpoint(log));
  if (!checkpoint) return foldWhole(log);
  const rivals = await Promise.all(added.map(({ slot }) => readSlot(log, slot)));
  if (!rivals.flat().every((entry) => isPast(checkpoint, entry))) return foldWhole(log);

  const entries = await readTail(log, checkpoint);
  const folded = fold(log, systemOf(log), entries, checkpoint);
  await keepCheckpoint(log, entries, folded, checkpoint);
  return { ...counted, record: folded.record, reviews: checkpoint.reviews + reviewsIn(folded) };
}

async function foldWhole(log: LogId): Promise<Snapshot> {
  const entries = await readLog(log);
  const folded = fold(log, systemOf(log), entries);
  await keepCheckpoint(log, entries, folded);
  return snapshotOf(log, systemOf(log), entries, folded);
}

/** Nothing if it is damaged, or another build's. */
export async function readCheckpoint(log: LogId): Promise<Checkpoint | undefined> {
  const checkpoint = await database.checkpoints.get(log);
  const isSound =
    checkpoint?.build === BUILD &&
    isData(checkpoint.record) &&
    Array.isArray(checkpoint.applied) &&
    checkpoint.reviews >= 0;
  return isSound ? checkpoint : undefined;
}

export async function readTail(log: LogId, checkpoint: Checkpoint): Promise<Entry[]> {
  const entries = await entriesOf(log, checkpoint.place).toArray();
  return entries.filter((entry) => isPast(checkpoint, entry));
}

async function keepCheckpoint(
  log: LogId,
  entries: Entry[],
  { events }: Folded,
  start?: Checkpoint,
): Promise<void> {
  const checkpoint = checkpointAfter(entries, events, start);
  if (!checkpoint) await database.checkpoints.delete(log);
  else if (checkpoint !== start)
    await database.checkpoints.put({ ...checkpoint, log, build: BUILD });
}
