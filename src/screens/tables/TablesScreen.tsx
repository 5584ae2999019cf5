import { useState, type ReactNode } from 'react';
import type { TableSet } from '../../engine/action';
import { allSets, tablesOf } from '../../engine/tables';
import type { Character } from '../../log/character';
import { kindOf, systemIdOf, type LogId } from '../../log/ids';
import type { Rules } from '../../log/rules';
import { changeRules } from '../../store/characters';
import { useStore, type State } from '../../store/state';
import { maySetRules, partyRecord, useSystem } from '../../store/views';
import { Hint, Page } from '../../ui/Page';
import { Segmented } from '../../ui/Segmented';
import { notify } from '../../ui/Toast';
import { paths } from '../paths';
import { UndoButtons } from '../sheet/UndoButtons';
import { Missing } from '../shell/Missing';
import { SetsPanel } from './SetsPanel';
import { TablePanel } from './TablePanel';

/** A party member plays by the party's tables. */
function holderOf(log: LogId, state: State): LogId {
  const party = kindOf(log) !== 'party' && (state.heads[log]?.record as Character)?.party;
  return party && partyRecord(party, state) ? party : log;
}

export default function TablesScreen({ log }: { log: LogId }): ReactNode {
  const tables = Object.entries(tablesOf(useSystem(systemIdOf(log))));
  const holder = useStore((state) => holderOf(log, state));
  const record = useStore((state) => state.heads[holder]?.record);
  const mayEdit = useStore((state) => maySetRules(holder, state));
  const [setId, setSetId] = useState<string>();
  const [tableId, setTableId] = useState<string>();

  const [shownId, table] = tables.find(([id]) => id === tableId) ?? tables[0] ?? [];
  if (!record?.present || !shownId || !table) return <Missing />;
  const rules = record.rules as Rules;
  const sets = allSets(rules.tableSets);
  const set = sets.find(({ id }) => id === setId) ?? sets[0];

  async function save(summary: string, tableSets: TableSet[]): Promise<void> {
    if (await changeRules(holder, summary, { ...rules, tableSets })) notify(summary);
  }
  const editing = { stored: rules.tableSets, set, onSave: mayEdit ? save : undefined };

  return (
    <Page
      title="Tables"
      back={paths.of(log)}
      tools={mayEdit && <UndoButtons scope={(other) => other === holder} />}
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
