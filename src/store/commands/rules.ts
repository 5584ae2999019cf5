/** Changing the house rules, the tables and the group's own gear. */
import { dequal } from 'dequal/lite';
import type { TableSet } from '../../engine/action';
import { difference, under } from '../../engine/effects';
import type { Data } from '../../engine/fields';
import type { System } from '../../engine/system';
import { allSets, isStarter, rowsOf, tablesOf } from '../../engine/system/tables';
import { systemIdOf, type LogId } from '../../log/ids';
import { rulesShape, type Rules } from '../../log/records/rules';
import { loadSystem } from '../../systems/registry';
import { byHand, houseRuleNotes } from '../../table/changes';
import { tableNow, useStore } from '../state';
import { save } from '../storage/save';

/** For a party's log or a lone character's. Past events keep the rules that they were played by. */
export async function changeRules(
  log: LogId,
  summary: string,
  rules: Rules,
  undo?: 'tables' | 'none',
): Promise<boolean> {
  const system = await loadSystem(systemIdOf(log));
  const shape = rulesShape(system);
  const before = (useStore.getState().snapshots[log]?.record.rules ?? shape.initial) as Rules;
  const effects = under('rules', difference(shape, before, rules, true));
  const seen = { rules: { ...before, tableSets: tablesSeen(system, before, rules) } };
  const entries =
    effects.length > 0 ? [byHand(tableNow(), { log, content: { summary, effects } }, seen)] : [];
  const notes = dequal(before.options, rules.options)
    ? []
    : houseRuleNotes(tableNow(), log, summary, rules.options);
  return save(summary, [...entries, ...notes], undo);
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
