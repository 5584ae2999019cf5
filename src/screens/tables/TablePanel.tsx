import { useState, type ReactNode } from 'react';
import type { TableSet } from '../../engine/action';
import {
  HIGHEST_ROW,
  MOST_ROWS,
  diceOf,
  formulaFor,
  noteOn,
  isStarter,
  rowsOf,
} from '../../engine/system/tables';
import type { Row, StoredRow, Table } from '../../engine/system/tables';
import { formulaInWords, rangeOf } from '../../files/tables/coverage';
import { withDice, withIds, withRows, withSet } from '../../files/tables/sets';
import { tableAsCsv, tableAsTsv } from '../../files/tables/write';
import { newId } from '../../store/command';
import { Button, ButtonRow } from '../../ui/Button';
import { Hint, Panel, Problem } from '../../ui/Page';
import { CopyButton } from '../../widgets/CopyButton';
import { SaveFileButton } from '../../widgets/SaveFileButton';
import { DiceDialog } from './DiceDialog';
import type { Editing } from './editing';
import { ImportDialog } from './ImportDialog';
import { RowDialog } from './RowDialog';
import { RowList } from './RowList';

export function TablePanel(props: Editing & { tableId: string; table: Table }): ReactNode {
  const { stored, set, onSave, tableId, table } = props;
  /** The row being edited, where one past the last is a new row. */
  const [open, setOpen] = useState<number | 'import' | 'dice'>();
  const rows = rowsOf(set, tableId, table);
  const highest = rows.at(-1)?.upTo ?? 0;
  const formula = formulaFor(diceOf(set, tableId), highest);
  const dice = table.isOpenEnded || highest < 2 ? undefined : formulaInWords(formula);
  const close = (): void => setOpen(undefined);
  const asFile = (): File =>
    new File([tableAsCsv(table, rows, dice)], `${set.name} ${table.label}.csv`, {
      type: 'text/csv',
    });

  async function change(
    what: string,
    next: StoredRow[] | undefined,
    rest: TableSet = set,
  ): Promise<void> {
    close();
    await onSave?.(`${table.label} table: ${what}`, withSet(stored, withRows(rest, tableId, next)));
  }

  /** Changes the dice along with the rows. */
  function replace(what: string, next?: Row[], nextDice?: string): Promise<void> {
    const rest = withDice(set, tableId, nextDice, next?.at(-1)?.upTo ?? 0);
    return change(what, next && withIds(next, rows, newId), rest);
  }

  function rowDialog(index: number): ReactNode {
    const row = rows[index];
    const others = rows.toSpliced(index, 1);
    const upTo = Math.min(HIGHEST_ROW, highest + 1);
    return (
      <RowDialog
        table={table}
        row={row ?? { ...table.row.initial, upTo, id: newId() }}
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
        <Hint>{dice ? `Rolled on ${dice}.` : table.hint}</Hint>
        {dice && rangeOf(formula)[1] < highest && (
          <Hint>Numbers above {rangeOf(formula)[1]} need dice with a bonus.</Hint>
        )}
        {dice && rangeOf(formula)[1] > highest && (
          <Problem>
            The last row’s number is {highest}, but {dice} rolls up to {rangeOf(formula)[1]}.
          </Problem>
        )}
      </div>
      <ButtonRow className="text-sm">
        {onSave && <Button onClick={() => setOpen('import')}>Paste or import</Button>}
        <SaveFileButton file={asFile}>Export</SaveFileButton>
        <CopyButton
          text={() => tableAsTsv(table, rows, dice)}
          done="Copied. Paste it into a spreadsheet."
        >
          Copy
        </CopyButton>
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
          {dice && <Button onClick={() => setOpen('dice')}>Change the dice</Button>}
          <Button once disabled={rows.length === 0} onClick={() => replace('emptied', [])}>
            Empty the table
          </Button>
          <Button
            once
            disabled={isStarter(set, tableId)}
            onClick={() => replace('back to the starter rows')}
          >
            Use the starter table
          </Button>
        </ButtonRow>
      )}
      {typeof open === 'number' && rowDialog(open)}
      {open === 'import' && (
        <ImportDialog
          table={table}
          onImport={(next, nextDice) => replace('imported', next, nextDice)}
          onClose={close}
        />
      )}
      {open === 'dice' && dice && (
        <DiceDialog
          {...{ dice, highest }}
          onSave={(next) =>
            change(`rolled on ${next}`, rows, withDice(set, tableId, next, highest))
          }
          onClose={close}
        />
      )}
    </Panel>
  );
}
