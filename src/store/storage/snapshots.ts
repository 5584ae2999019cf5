/** Keeps each log's head and checkpoint. Both are caches: the entries are the truth. */
import { database, type StoredHead } from './database';
import { isData } from '../../engine/fields';
import { checkpointAfter, isPast, type Checkpoint } from '../../log/checkpoint';
import type { Entry } from '../../log/entry';
import { fold, type Folded } from '../../log/fold';
import { countedOn, headOf, reviewsIn, type Head } from '../../log/snapshot';
import { kindOf, type LogId } from '../../log/ids';
import { entriesOf, loadSystemsOf, readLog, readSlot, systemOf } from './logs';

export const BUILD: string = import.meta.env?.VITE_BUILD ?? 'unbuilt';

/** Past this many new entries in one log, folding it all again is quicker than checking each. */
export const FEW = 40;

export const LOG_TABLES = [database.entries, database.heads, database.checkpoints];

export function stored(head: Head): StoredHead {
  const { present, party } = head.record;
  const foeOf = kindOf(head.log) === 'foe' && present ? (party as LogId) : undefined;
  return { ...head, build: BUILD, foeOf };
}

export async function currentHeads(logs: LogId[]): Promise<Map<LogId, Head>> {
  const found = await database.heads.bulkGet(logs);
  const heads = new Map<LogId, Head>();
  for (const [index, log] of logs.entries()) {
    const head = found[index];
    if (!head) heads.set(log, headOf(log, systemOf(log), []));
    else heads.set(log, head.build === BUILD ? head : await foldWhole(log));
  }
  return heads;
}

/** Folds these logs again from their entries. */
export async function rebuildHeads(logs: LogId[]): Promise<StoredHead[]> {
  await loadSystemsOf(logs);
  return database.transaction('rw', LOG_TABLES, async () => {
    const heads: StoredHead[] = [];
    for (const log of logs) heads.push(stored(await foldWhole(log)));
    await database.heads.bulkPut(heads);
    return heads;
  });
}

/** The head after `added`, which are already stored, and did not simply follow the others. */
export async function foldAgain(before: Head, added: Entry[]): Promise<Head> {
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

async function foldWhole(log: LogId): Promise<Head> {
  const entries = await readLog(log);
  const folded = fold(log, systemOf(log), entries);
  await keepCheckpoint(log, entries, folded);
  return headOf(log, systemOf(log), entries, folded);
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
