/**
 * A phone that joins a long campaign borrows each long log's snapshot from the GM, with the latest
 * entries, and can play at once. The older entries follow. Until they have all come, the snapshot
 * says how many it is `lacking`, and the log is only ever folded from its checkpoint.
 */
import { sum } from '../../engine/numbers';
import type { Boundary } from '../../log/checkpoint';
import type { Entry } from '../../log/entry';
import { coerce } from '../../engine/coerce';
import { shapeOf } from '../../log/fold';
import type { Data } from '../../engine/fields';
import type { LogId } from '../../log/ids';
import type { Snapshot } from '../../log/snapshot';
import { showSnapshots, useStore, type StoredSnapshot } from '../state';
import { database } from './database';
import { entriesOf, loadSystemsOf, systemOf } from './logs';
import { announce, enqueue } from './save';
import { isCurrent, keepCheckpoint, LOG_TABLES, readCheckpoint, stored } from './snapshots';
import { tellOtherTabs } from './tabs';

export interface Loan {
  snapshot: Snapshot & { build: string };
  checkpoint: Boundary;
  /** Those after the checkpoint. */
  entries: Entry[];
}

/** A shorter log is sent whole in hardly more time. */
const FEWEST_LENT = 500;

/** Nothing for a short log. * */
export function lend(log: LogId): Promise<Loan | undefined> {
  return database.transaction('r', LOG_TABLES, async () => {
    const [snapshot, checkpoint] = await Promise.all([
      database.snapshots.get(log),
      readCheckpoint(log),
    ]);
    if (!snapshot || snapshot.lacking || !isCurrent(snapshot)) return undefined;
    // The borrower counts its way to the end, so the numbers must have no gap and no repeat.
    const isNumberedWell = snapshot.count === sum(Object.values(snapshot.have));
    if (snapshot.count < FEWEST_LENT || !isNumberedWell || !checkpoint) return undefined;
    const { record, reviews, isInDoubt, place, reached } = checkpoint;
    const entries = await entriesOf(log, place).toArray();
    return { snapshot, checkpoint: { record, reviews, isInDoubt, place, reached }, entries };
  });
}

/** Takes each loan whose log is new here, and was folded by the same code as this device's. */
export function borrow(loans: Loan[]): Promise<void> {
  return enqueue(async () => {
    await loadSystemsOf(loans.map(({ snapshot }) => snapshot.log));
    const taken = await database.transaction('rw', LOG_TABLES, async () => {
      const snapshots: StoredSnapshot[] = [];
      for (const loan of loans.filter(({ snapshot }) => isCurrent(snapshot))) {
        if ((await entriesOf(loan.snapshot.log).count()) === 0) snapshots.push(await keep(loan));
      }
      return snapshots;
    });
    const logs = taken.map(({ log }) => log);
    useStore.setState(showSnapshots(taken));
    tellOtherTabs({ logs });
    announce(logs, []);
  });
}

async function keep({ snapshot, checkpoint, entries }: Loan): Promise<StoredSnapshot> {
  const { log, count } = snapshot;
  const checked = (record: Data): Data => coerce(shapeOf(log, systemOf(log)), record);
  const kept = stored({
    ...snapshot,
    record: checked(snapshot.record),
    lacking: count - entries.length,
  });
  await Promise.all([
    database.entries.bulkPut(entries),
    database.snapshots.put(kept),
    keepCheckpoint(log, { ...checkpoint, record: checked(checkpoint.record) }),
  ]);
  return kept;
}
