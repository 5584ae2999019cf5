/** Changing the house rules and the tables. Past events keep the rules that they were played by. */
import { dequal } from 'dequal/lite';
import type { TableSet } from '../engine/action';
import { difference, under, type Effect } from '../engine/effects';
import type { Data } from '../engine/fields';
import type { System } from '../engine/system';
import { allSets, isStarter, rowsOf, tablesOf } from '../engine/system/tables';
import type { LogId } from '../log/ids';
import { rulesShape, type Rules } from '../log/records/rules';
import { byHand } from './changes';
import type { NewEntry } from './entries';
import type { Table } from './table';
import { membersOf } from './views';

/** For a party's log or a lone character's. */
export function ruleEntries(
  table: Table,
  system: System,
  log: LogId,
  summary: string,
  rules: Rules,
): NewEntry[] {
  const shape = rulesShape(system);
  const before = (table.snapshots[log]?.record.rules ?? shape.initial) as Rules;
  const effects = under('rules', difference(shape, before, rules, true));
  if (effects.length === 0) return [];
  const seen = { rules: { ...before, tableSets: tablesSeen(system, before, rules) } };
  // Each member's log notes new house rules too, for whatever their phone plays unaware of them.
  const note: Effect = ['set', ['rules', 'options'], rules.options];
  const members = dequal(before.options, rules.options) ? [] : membersOf(table, log);
  return [
    byHand(table, { log, content: { summary, effects } }, seen),
    ...members.map((member) => ({ log: member, content: { summary, effects: [note] } })),
  ];
}

/** A table that is edited for the first time is stored whole, but its author saw the starter rows. */
function tablesSeen(system: System, before: Rules, after: Rules): TableSet[] {
  return allSets(before.tableSets).map((set) => {
    const edited = after.tableSets.find(({ id }) => id === set.id);
    const shown = Object.entries(tablesOf(system))
      .filter(([id]) => edited && !isStarter(edited, id))
      .map(([id, table]) => [id, rowsOf(set, id, table)]);
    return { ...set, tables: { ...(set.tables as Data), ...Object.fromEntries(shown) } as Data };
  });
}
