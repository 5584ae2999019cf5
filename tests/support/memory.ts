/** A device with its logs in memory and no disk under them. */
import type { Entry } from '../../src/log/entry';
import { systemIdOf, type LogId } from '../../src/log/ids';
import { groupBy } from '../../src/log/revision';
import { advance, snapshotOf } from '../../src/log/fold/snapshot';
import { loadedSystem } from '../../src/systems/registry';
import {
  isNeedless,
  numbered,
  pendingOf,
  type NewEntry,
  type Stamp,
} from '../../src/table/entries';
import type { Table } from '../../src/table/table';

export interface MemoryTable extends Table {
  logs: Record<LogId, Entry[]>;
}

export function emptyTable(device: string): MemoryTable {
  return { device, snapshots: {}, liveWithGm: [], logs: {} };
}

/** The table once this device has saved these entries as one command. */
export function afterWriting(table: MemoryTable, entries: NewEntry[], stamp: Stamp): MemoryTable {
  const pending = pendingOf(table, entries, stamp).filter((each) => {
    const rivals = each.mode ? table.logs[each.log]?.filter(({ slot }) => slot === each.slot) : [];
    return !isNeedless(each, rivals ?? []);
  });
  const added = [...groupBy(pending, ({ log }) => log)].flatMap(([log, own]) => {
    const reach = table.snapshots[log] ?? { reached: {}, highest: 0 };
    return own.map((each, index) => numbered(table, each, reach, index));
  });
  return withEntries(table, added);
}

/** The table once these entries have come from another device. Those that it holds are passed over. */
export function afterReceiving(table: MemoryTable, entries: Entry[]): MemoryTable {
  const fresh = [...groupBy(entries, ({ log }) => log)].flatMap(([log, arrived]) => {
    const held = new Set(table.logs[log]?.map(({ id }) => id));
    return arrived.filter(({ id }) => !held.has(id)).sort((one, other) => one.order - other.order);
  });
  return withEntries(table, fresh);
}

function withEntries(table: MemoryTable, entries: Entry[]): MemoryTable {
  if (entries.length === 0) return table;
  const [logs, snapshots] = [{ ...table.logs }, { ...table.snapshots }];
  for (const [log, added] of groupBy(entries, (entry) => entry.log)) {
    const system = loadedSystem(systemIdOf(log));
    const held = [...(logs[log] ?? [])];
    let snapshot = snapshots[log];
    for (const entry of added) {
      const isNewEvent = snapshot && !held.some(({ slot }) => slot === entry.slot);
      snapshot = snapshot && isNewEvent ? advance(snapshot, system, entry) : undefined;
      held.push(entry);
    }
    logs[log] = held;
    snapshots[log] = snapshot ?? snapshotOf(log, system, held, table.device);
  }
  return { ...table, logs, snapshots };
}
