import type { Data } from '../engine/fields';
import { systemIdOf, type LogId } from '../log/ids';
import { snapshotOf } from '../log/fold/snapshot';
import { loadedSystem } from '../systems/registry';
import type { Table } from './table';

/** A table with no history, to try batches out on. What a record leaves out takes its default. */
export function sandbox(records: Record<LogId, Data>): Table {
  const snapshots = Object.entries(records).map(([log, given]) => {
    const empty = snapshotOf(log, loadedSystem(systemIdOf(log)), []);
    return [log, { ...empty, record: { ...empty.record, present: true, ...given } }];
  });
  return {
    device: '',
    snapshots: Object.fromEntries(snapshots) as Table['snapshots'],
    liveWithGm: [],
  };
}
