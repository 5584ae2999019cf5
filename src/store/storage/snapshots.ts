/** Keeps each log's snapshot and checkpoint. Both are caches: the entries are the truth. */
import { database } from './database';
import type { StoredSnapshot } from '../state';
import { isData } from '../../engine/fields';
import { checkpointAfter, isPast, type Boundary } from '../../log/checkpoint';
import type { Character } from '../../log/character';
import type { Entry, Lineage } from '../../log/entry';
import { comesNext } from '../../log/time';
import { fold, type LogEvent } from '../../log/fold';
import { countedOn, snapshotOf, type Snapshot } from '../../log/snapshot';
import { kindOf, type LogId } from '../../log/ids';
import { entriesOf, loadSystemsOf, readLog, readEvent, systemOf } from './logs';

export const BUILD: string = import.meta.env?.VITE_BUILD ?? 'unbuilt';

/** Past this many new entries in one log, folding it all again is quicker than checking each. */
export const FEW = 40;

export const LOG_TABLES = [database.entries, database.snapshots, database.checkpoints];

export function stored(snapshot: Snapshot): StoredSnapshot {
  const { present, party } = snapshot.record;
  const foeOf = kindOf(snapshot.log) === 'foe' && present ? (party as LogId) : undefined;
  return { ...snapshot, build: BUILD, foeOf };
}

export async function currentSnapshots(logs: LogId[]): Promise<Map<LogId, Snapshot>> {
  const found = await database.snapshots.bulkGet(logs);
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
    await database.snapshots.bulkPut(snapshots);
    return snapshots;
  });
}

/** The snapshot after `added`, which are already stored, and did not simply follow the others. */
export async function foldAgain(before: Snapshot, added: Entry[]): Promise<Snapshot> {
  const { log } = before;
  const counted = added.length <= FEW && countedOn(before, added);
  const checkpoint = counted && (await readCheckpoint(log));
  if (!checkpoint) return foldWhole(log);
  const rivals = await Promise.all(added.map(({ slot }) => readEvent(log, slot)));
  if (!rivals.flat().every((entry) => isPast(checkpoint, entry))) return foldWhole(log);

  const entries = await entriesOf(log, checkpoint.place).toArray();
  const { events, ...state } = fold(log, systemOf(log), entries, checkpoint);
  await keepCheckpoint(log, entries, events, checkpoint);
  return { ...counted, ...state };
}

async function foldWhole(log: LogId): Promise<Snapshot> {
  const entries = await readLog(log);
  const folded = fold(log, systemOf(log), entries);
  await keepCheckpoint(log, entries, folded.events);
  return snapshotOf(log, systemOf(log), entries, folded);
}

/** Nothing if it is damaged, or another build's. */
async function readCheckpoint(log: LogId): Promise<Boundary | undefined> {
  const checkpoint = await database.checkpoints.get(log);
  const isSound =
    checkpoint?.build === BUILD &&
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

async function keepCheckpoint(
  log: LogId,
  entries: Entry[],
  events: LogEvent[],
  start?: Boundary,
): Promise<void> {
  const checkpoint = checkpointAfter(entries, events, start);
  if (!checkpoint) await database.checkpoints.delete(log);
  else if (checkpoint !== start)
    await database.checkpoints.put({ ...checkpoint, log, build: BUILD });
}
