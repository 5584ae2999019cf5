import { useState, type ReactNode } from 'react';
import type { TableSet } from '../../engine/action';
import { allSets, tablesOf } from '../../engine/system/tables';
import { systemIdOf, type LogId } from '../../log/ids';
import type { Rules } from '../../log/records/rules';
import { changeRules } from '../../store/commands/rules';
import { useStore } from '../../store/state';
import { useSystem } from '../../store/views';
import { maySetRules } from '../../table/views';
import { Hint, Page } from '../../ui/Page';
import { Segmented } from '../../ui/Segmented';
import { notify } from '../../ui/Toast';
import { paths } from '../../widgets/paths';
import { useRulesHolder } from '../../store/rules-holder';
import { UndoButtons } from '../../widgets/UndoButtons';
import { Missing } from '../../widgets/Missing';
import { SetsPanel } from './SetsPanel';
import { TablePanel } from './TablePanel';

export default function TablesScreen({ log }: { log: LogId }): ReactNode {
  const tables = Object.entries(tablesOf(useSystem(systemIdOf(log))));
  const holder = useRulesHolder(log);
  const record = useStore((state) => state.snapshots[holder]?.record);
  const mayEdit = useStore((state) => maySetRules(state, holder));
  const [setId, setSetId] = useState<string>();
  const [tableId, setTableId] = useState<string>();

  const [shownId, table] = tables.find(([id]) => id === tableId) ?? tables[0] ?? [];
  if (!record?.present || !shownId || !table) return <Missing />;
  const rules = record.rules as Rules;
  const sets = allSets(rules.tableSets);
  const set = sets.find(({ id }) => id === setId) ?? sets[0];

  async function save(summary: string, tableSets: TableSet[]): Promise<void> {
    if (await changeRules(holder, summary, { ...rules, tableSets }, 'tables')) notify(summary);
  }
  const editing = { stored: rules.tableSets, set, onSave: mayEdit ? save : undefined };

  return (
    <Page
      title="Tables"
      back={paths.of(log)}
      tools={mayEdit && <UndoButtons scope={{ tablesOf: holder }} />}
    >
      <Hint>
        {mayEdit
          ? 'Changes count from the next hit. What has already happened stays as it was.'
          : 'These are the party’s tables. Only the GM can change them.'}
      </Hint>
      <SetsPanel {...editing} onChoose={setSetId} />
      <Segmented
        label="Table"
        options={tables.map(([id, { label }]) => [id, label])}
        value={shownId}
        onChange={setTableId}
      />
      <TablePanel {...editing} tableId={shownId} table={table} />
    </Page>
  );
}
