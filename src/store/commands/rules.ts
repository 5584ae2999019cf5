import { systemIdOf, type LogId } from '../../log/ids';
import type { Rules } from '../../log/records/rules';
import { loadSystem } from '../../systems/registry';
import { ruleEntries } from '../../table/house-rules';
import { tableNow } from '../state';
import { save } from '../storage/save';

export async function changeRules(
  log: LogId,
  summary: string,
  rules: Rules,
  undo?: 'tables' | 'none',
): Promise<boolean> {
  const system = await loadSystem(systemIdOf(log));
  return save(summary, ruleEntries(tableNow(), system, log, summary, rules), undo);
}
