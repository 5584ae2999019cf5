import { useMemo, useRef, useState, type ReactNode } from 'react';
import type { Row, Table } from '../../engine/tables';
import { counted } from '../../engine/words';
import { headingsOf } from '../../files/tables/columns';
import { MOST_CHARACTERS, TOO_LARGE, readTable, type TableReading } from '../../files/tables/read';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { Framed } from '../../ui/inputs';
import { Hint, Problem } from '../../ui/Page';
import { RowList } from './RowList';

const MOST_PROBLEMS_SHOWN = 10;
/** No character takes more bytes than this. */
const MOST_BYTES = 4 * MOST_CHARACTERS;

interface ImportDialogProps {
  table: Table;
  onImport: (rows: Row[]) => Promise<void>;
  onClose: () => void;
}

export function ImportDialog({ table, onImport, onClose }: ImportDialogProps): ReactNode {
  const [text, setText] = useState('');
  const [refusal, setRefusal] = useState<string>();
  const picker = useRef<HTMLInputElement>(null);
  const reading = useMemo((): TableReading | undefined => {
    if (refusal) return { problems: [refusal] };
    return text === '' ? undefined : readTable(text, table);
  }, [text, refusal, table]);

  function take(next: string, why?: string): void {
    const isTooLarge = next.length > MOST_CHARACTERS;
    setText(isTooLarge ? '' : next);
    setRefusal(isTooLarge ? TOO_LARGE : why);
  }

  function open(file: File): void {
    if (file.size > MOST_BYTES) return take('', TOO_LARGE);
    if (file.size === 0) return take('', 'That file is empty.');
    // Unlike `file.text()`, this also reads the UTF-16 that Excel saves.
    const reader = new FileReader();
    reader.onload = () => take(reader.result as string);
    reader.onerror = () => take('', 'That file could not be opened.');
    reader.readAsText(file);
  }

  return (
    <Dialog wide holdsWork={text !== ''} title={`Import: ${table.label}`} onClose={onClose}>
      <Framed
        label="Paste cells from a spreadsheet"
        hint={`Include the headings. Only Name is needed, out of: ${headingsOf(table).join(', ')}.`}
      >
        {(control) => (
          <textarea
            {...control}
            rows={4}
            wrap="off"
            spellCheck={false}
            value={text}
            onChange={(event) => take(event.target.value)}
          />
        )}
      </Framed>
      <Button onClick={() => picker.current?.click()}>Choose a CSV or TSV file</Button>
      <input
        ref={picker}
        hidden
        type="file"
        onChange={({ target }) => {
          if (target.files?.[0]) open(target.files[0]);
          // So that the same file can be chosen again once it is mended.
          target.value = '';
        }}
      />
      {reading && 'problems' in reading && <Problems problems={reading.problems} />}
      {reading && 'rows' in reading && (
        <>
          <p role="status" className="font-semibold">
            {counted(reading.rows.length, 'row')} read.
            {reading.leftOut.length > 0 && ` Columns left out: ${reading.leftOut.join(', ')}.`}
          </p>
          <RowList label="Preview" table={table} rows={reading.rows} dice={undefined} />
          <Button
            once
            look="primary"
            className="sticky bottom-3 min-h-13"
            onClick={() => onImport(reading.rows)}
          >
            Replace the table
          </Button>
        </>
      )}
    </Dialog>
  );
}

function Problems({ problems }: { problems: string[] }): ReactNode {
  const unshown = problems.length - MOST_PROBLEMS_SHOWN;
  return (
    <>
      {problems.slice(0, MOST_PROBLEMS_SHOWN).map((problem) => (
        <Problem key={problem}>{problem}</Problem>
      ))}
      <Hint>{unshown > 0 && `And ${unshown} more. `}Nothing has been imported.</Hint>
    </>
  );
}
