/**
 * Folds whole logs again. A long fold is the worker's, so it runs outside any transaction. The old snapshot
 * is known to be outdated until the new one is stored, so after a crash the next start does it again.
 */
import { isData } from '../../engine/fields';
import { sum } from '../../engine/numbers';
import type { Entry } from '../../log/entry';
import { isCharacterLog, type LogId } from '../../log/ids';
import { foldWhole, type WholeFold } from '../../log/fold/snapshot';
import { groupBy } from '../../log/revision';
import { inWorker } from '../../worker/thread';
import { useStore, type StoredSnapshot } from '../state';
import { foldBorrowed } from './borrowed';
import { database } from './database';
import { entriesOf, loadSystemsOf, readLog, systemOf } from './logs';
import { showProgress } from './progress';
import { SHORT, isCurrent, keepCheckpoint, keepSnapshots, LOG_TABLES, stored } from './snapshots';

/**
 * The same snapshots, with each that is damaged or outdated folded again. `inHand` are entries that
 * have just been stored: a log that has no others need not be read back.
 */
export async function upToDate(
  snapshots: StoredSnapshot[],
  inHand: Entry[] = [],
): Promise<StoredSnapshot[]> {
  const outdated = snapshots.filter((snapshot) => !isCurrent(snapshot) || !isSound(snapshot));
  if (outdated.length === 0) return snapshots;
  const refolded = await refold(
    outdated.map(({ log }) => log),
    inHand,
  );
  const byLog = new Map(refolded.map((snapshot) => [snapshot.log, snapshot]));
  return snapshots.map((snapshot) => byLog.get(snapshot.log) ?? snapshot);
}

function isSound(snapshot: StoredSnapshot): boolean {
  const { log, record, have, reached, doubts, count, digest, highest } = snapshot;
  return (
    [record, have, reached].every(isData) &&
    [doubts, count, digest, highest].every(Number.isFinite) &&
    (!isCharacterLog(log) ||
      (typeof record.name === 'string' && isData(record.sheet) && isData(record.clock)))
  );
}

/** Each commit waits for the disk, so a horde's short logs are stored many at a time. */
const LOGS_AT_ONCE = 100;

export async function refold(logs: LogId[], inHand: Entry[] = []): Promise<StoredSnapshot[]> {
  await loadSystemsOf(logs);
  const byLog = groupBy(inHand, ({ log }) => log);
  const snapshots: StoredSnapshot[] = [];
  for (let start = 0; start < logs.length; start += LOGS_AT_ONCE) {
    const some = logs.slice(start, start + LOGS_AT_ONCE);
    const show = (share: number): void => showProgress((start + share * some.length) / logs.length);
    let folds: WholeFold[];
    do folds = await foldAll(some, byLog, show);
    while (
      // With storage full the new snapshots cannot be kept, but the sheets must still open.
      !(await keepUnlessGrown(folds).catch(() => true))
    );
    snapshots.push(...folds.map(({ snapshot }) => stored(snapshot)));
  }
  return snapshots;
}

function countEntries(logs: LogId[]): Promise<number[]> {
  return Promise.all(logs.map((log) => entriesOf(log).count()));
}

async function foldAll(
  logs: LogId[],
  inHand: Map<LogId, Entry[]>,
  show: (share: number) => void,
): Promise<WholeFold[]> {
  const counts = await database.transaction('r', database.entries, () => countEntries(logs));
  const total = sum(counts);
  const folds: WholeFold[] = [];
  let done = 0;
  // Reading a log takes about as long as folding it, so each is half of its share of the progress.
  const count = (entries: Entry[]): Entry[] => {
    show((done += entries.length / 2) / total);
    return entries;
  };
  for (const [index, log] of logs.entries()) {
    const given = inHand.get(log) ?? [];
    const entries = given.length === counts[index] ? count(given) : await readLog(log, count);
    folds.push((await foldBorrowed(log, entries)) ?? (await foldOne(log, entries)));
    count(entries);
  }
  return folds;
}

/** The sheets must open even where the worker cannot be loaded. */
async function foldOne(log: LogId, entries: Entry[]): Promise<WholeFold> {
  const { device } = useStore.getState();
  const here = (): WholeFold => foldWhole(log, systemOf(log), entries, device);
  return entries.length > SHORT ? inWorker('snapshot', [log, entries, device]).catch(here) : here();
}

/** Gives false, having stored nothing, if another tab has written to one of the logs meanwhile. */
function keepUnlessGrown(folds: WholeFold[]): Promise<boolean> {
  const snapshots = folds.map(({ snapshot }) => stored(snapshot));
  return database.transaction('rw', LOG_TABLES, async () => {
    const counts = await countEntries(snapshots.map(({ log }) => log));
    if (snapshots.some(({ count }, index) => count !== counts[index])) return false;
    await Promise.all([
      keepSnapshots(snapshots),
      ...folds.map(({ snapshot, checkpoint }) => keepCheckpoint(snapshot.log, checkpoint)),
    ]);
    return true;
  });
}
