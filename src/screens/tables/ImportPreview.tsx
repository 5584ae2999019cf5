import { useState, type ReactNode } from 'react';
import type { Table } from '../../engine/system/tables';
import { counted } from '../../engine/words';
import { diceIn } from '../../engine/written-dice';
import { quoted } from '../../files/tables/cells';
import type { Column } from '../../files/tables/columns';
import { LOWEST, labelOf } from '../../files/tables/headings';
import { columnInWords, type Choices, type TableReading } from '../../files/tables/read';
import { Button } from '../../ui/Button';
import { Footer } from '../../ui/Footer';
import { TextInput } from '../../ui/form/inputs';
import { Hint, Problem } from '../../ui/Page';
import { Select } from '../../ui/form/Select';
import { RowList } from './RowList';

const MOST_LINES_SHOWN = 10;

interface ImportPreviewProps {
  table: Table;
  reading: TableReading;
  choices: Choices;
  onChoose: (choices: Choices) => void;
  onImport: () => void;
}

export function ImportPreview(props: ImportPreviewProps): ReactNode {
  const { table, reading, choices, onChoose, onImport } = props;
  const { rows, dice, columns, problems, notes, rollTables } = reading;
  const [wasAskedFor, setAskedFor] = useState(false);
  const isInDoubt = columns.some(({ key, isGuess, heading }) => !key || (isGuess && heading));
  const showsColumns = wasAskedFor || isInDoubt || problems.length > 0 || choices.columns;
  const unshown = problems.length - MOST_LINES_SHOWN;

  return (
    <>
      {rollTables && (
        <Select
          label="Which table"
          options={[...rollTables.entries()]}
          value={choices.rollTable}
          onChange={(rollTable) => onChoose({ rollTable })}
        />
      )}
      {problems.slice(0, MOST_LINES_SHOWN).map((problem) => (
        <Problem key={problem}>{problem}</Problem>
      ))}
      {problems.length > 0 ? (
        <Hint>{unshown > 0 && `And ${unshown} more. `}Nothing has been imported.</Hint>
      ) : (
        <div role="status">
          <p className="font-semibold">
            {counted(rows.length, 'row')} read{dice && `, rolled on ${dice}`}.
          </p>
          <ul className="list-disc pl-4 text-sm">
            {notes.map((note, index) => (
              <li key={index}>{note}</li>
            ))}
          </ul>
        </div>
      )}
      {columns.length > 0 && (
        <div className="grid grid-cols-[repeat(auto-fill,minmax(min(100%,8.5rem),1fr))] items-start gap-3">
          {showsColumns &&
            columns.map((column) => (
              <ColumnPicker
                key={column.index}
                {...{ table, column }}
                onChange={(key) =>
                  onChoose({ ...choices, columns: { ...choices.columns, [column.index]: key } })
                }
              />
            ))}
          {!table.isOpenEnded && (
            <TextInput
              label="Rolled on"
              placeholder={dice ?? 'd100, 2d6…'}
              value={choices.dice ?? ''}
              onChange={(typed) => onChoose({ ...choices, dice: typed })}
            />
          )}
          {!showsColumns && (
            <Button className="self-end text-sm" onClick={() => setAskedFor(true)}>
              Change columns
            </Button>
          )}
        </div>
      )}
      {problems.length === 0 && (
        <>
          <RowList label="Preview" table={table} rows={rows} dice={diceIn(dice ?? '')} />
          <Footer>
            <Button once look="primary" onClick={onImport}>
              Replace the table
            </Button>
          </Footer>
        </>
      )}
    </>
  );
}

interface ColumnPickerProps {
  table: Table;
  column: Column;
  onChange: (key: string) => void;
}

function ColumnPicker({ table, column, onChange }: ColumnPickerProps): ReactNode {
  const keys = [...Object.keys(table.row.fields), LOWEST];
  return (
    <Select
      label={`${columnInWords(column)} is`}
      hint={column.sample && quoted(column.sample)}
      options={[
        ['', 'Left out'],
        ...keys.map((key): [string, string] => [key, labelOf(table, key)]),
      ]}
      value={column.key}
      onChange={onChange}
    />
  );
}
