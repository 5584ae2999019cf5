import { useMemo, useState, type ReactNode } from 'react';
import type { Row, Table } from '../../engine/system/tables';
import { headingsOf } from '../../files/tables/headings';
import {
  MOST_CHARACTERS,
  TOO_LARGE,
  readTable,
  refused,
  type Choices,
  type TableReading,
} from '../../files/tables/read';
import { Dialog } from '../../ui/Dialog';
import { DraftNotice, useDraft } from '../../ui/form/draft';
import { FileButton } from '../../ui/form/FileButton';
import { TextArea } from '../../ui/form/inputs';
import { ImportPreview } from './ImportPreview';

/** No character takes more bytes than this. */
const MOST_BYTES = 4 * MOST_CHARACTERS;

interface ImportDialogProps {
  table: Table;
  onImport: (rows: Row[], dice: string | undefined) => Promise<void>;
  onClose: () => void;
}

export function ImportDialog({ table, onImport, onClose }: ImportDialogProps): ReactNode {
  const [{ text }, change, draft] = useDraft(`import ${table.label}`, { text: '' });
  const [refusal, setRefusal] = useState<string>();
  const [choices, setChoices] = useState<Choices>({});
  const reading = useMemo((): TableReading | undefined => {
    if (refusal) return refused([refusal]);
    return text === '' ? undefined : readTable(text, table, choices);
  }, [text, refusal, table, choices]);

  function take(next: string, why?: string): void {
    const isTooLarge = next.length > MOST_CHARACTERS;
    // Mending a row keeps what was said about the columns. Other headings start afresh.
    if (next.split('\n', 1)[0] !== text.split('\n', 1)[0]) setChoices({});
    change({ text: isTooLarge ? '' : next });
    setRefusal(isTooLarge ? TOO_LARGE : why);
  }

  function open([file]: [File, ...File[]]): void {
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
      <DraftNotice {...draft} />
      <TextArea
        label="Paste cells from a spreadsheet, or lines from a PDF"
        hint={`Include any headings. Only a name is needed. A row can have: ${headingsOf(table).join(', ')}.`}
        rows={4}
        wrap="off"
        spellCheck={false}
        value={text}
        onChange={take}
      />
      <FileButton onChoose={open}>Choose a CSV file or a Foundry RollTable</FileButton>
      {reading && (
        <ImportPreview
          {...{ table, reading, choices }}
          onChoose={setChoices}
          onImport={() => onImport(reading.rows, reading.dice).then(draft.forget)}
        />
      )}
    </Dialog>
  );
}
