import type { AnySheet } from '../engine/action';
import type { System } from '../engine/system';
import { systemIdOf, type LogId } from '../log/ids';
import type { Character } from '../log/records/character';
import type { Rules } from '../log/records/rules';
import { snapshotOf } from '../log/snapshot';
import { loadedSystem } from '../systems/registry';
import type { Table } from './table';

/** A table that holds only these sheets, with no party and no history, to try a batch out on. */
export function sandbox(sheets: Record<LogId, AnySheet>, rules: Partial<Rules>): Table {
  const snapshots = Object.entries(sheets).map(([log, sheet]) => {
    const empty = snapshotOf(log, loadedSystem(systemIdOf(log)) as System, []);
    const blank = empty.record as Character;
    return [
      log,
      { ...empty, record: { ...blank, present: true, sheet, rules: { ...blank.rules, ...rules } } },
    ];
  });
  return {
    device: '',
    snapshots: Object.fromEntries(snapshots) as Table['snapshots'],
    liveWithGm: [],
  };
}
