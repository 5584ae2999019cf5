import { useState, type ReactNode } from 'react';
import { HIGHEST_ROW, MOST_ROWS, diceOf, noteOn, isStarter, rowsOf } from '../../engine/tables';
import type { Row, Table } from '../../engine/tables';
import { withRows, withSet } from '../../files/tables/sets';
import { Button, ButtonRow } from '../../ui/Button';
import { Hint, Panel } from '../../ui/Page';
import type { Editing } from './editing';
import { ExportButtons } from './ExportButtons';
import { ImportDialog } from './ImportDialog';
import { RowDialog } from './RowDialog';
import { RowList } from './RowList';

export function TablePanel(props: Editing & { tableId: string; table: Table }): ReactNode {
  const { stored, set, onSave, tableId, table } = props;
  /** The row being edited, where one past the last is a new row. */
  const [open, setOpen] = useState<number | 'import'>();
  const rows = rowsOf(set, tableId, table);
  const close = (): void => setOpen(undefined);

  async function change(what: string, next: Row[] | undefined): Promise<void> {
    close();
    await onSave?.(`${table.label} table: ${what}`, withSet(stored, withRows(set, tableId, next)));
  }

  function rowDialog(index: number): ReactNode {
    const row = rows[index];
    const others = rows.toSpliced(index, 1);
    const upTo = Math.min(HIGHEST_ROW, (rows.at(-1)?.upTo ?? 0) + 1);
    return (
      <RowDialog
        table={table}
        row={row ?? { ...table.row.initial, upTo }}
        others={others}
        onSave={(saved) => change(`${row ? 'edited' : 'added'} ${saved.name}`, [...others, saved])}
        onDelete={row && (() => change(`deleted ${row.name}`, others))}
        onClose={close}
      />
    );
  }

  return (
    <Panel title={table.label}>
      <div>
        <p className="font-semibold">{noteOn(set, tableId)}</p>
        <Hint>{table.hint}</Hint>
      </div>
      <ButtonRow className="text-sm">
        {onSave && <Button onClick={() => setOpen('import')}>Paste or import</Button>}
        <ExportButtons name={`${set.name} ${table.label}`} table={table} rows={rows} />
      </ButtonRow>
      <RowList
        label="Rows"
        table={table}
        rows={rows}
        dice={diceOf(set, tableId)}
        onEdit={onSave && setOpen}
      />
      {onSave && (
        <ButtonRow className="text-sm">
          <Button disabled={rows.length >= MOST_ROWS} onClick={() => setOpen(rows.length)}>
            Add a row
          </Button>
          <Button once disabled={rows.length === 0} onClick={() => change('emptied', [])}>
            Empty the table
          </Button>
          <Button
            once
            disabled={isStarter(set, tableId)}
            onClick={() => change('back to the starter rows', undefined)}
          >
            Use the starter table
          </Button>
        </ButtonRow>
      )}
      {typeof open === 'number' && rowDialog(open)}
      {open === 'import' && (
        <ImportDialog table={table} onImport={(next) => change('imported', next)} onClose={close} />
      )}
    </Panel>
  );
}
