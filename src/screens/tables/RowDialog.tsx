import { useState, type ReactNode } from 'react';
import type { Data } from '../../engine/fields';
import type { StoredRow, Table } from '../../engine/system/tables';
import { readCell, writeCell } from '../../files/tables/cells';
import { whyRowIsUnfit } from '../../files/tables/sets';
import { Button, ButtonRow } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { useDraft } from '../../ui/draft';
import { Form } from '../../ui/Form';
import { TextInput } from '../../ui/inputs';
import { Problem } from '../../ui/Page';
import { FieldsEditor } from '../../widgets/form/FieldEditor';

interface RowDialogProps {
  table: Table;
  row: StoredRow;
  others: StoredRow[];
  onSave: (row: StoredRow) => Promise<void>;
  /** Absent for a new row. */
  onDelete?: () => Promise<void>;
  onClose: () => void;
}

export function RowDialog(props: RowDialogProps): ReactNode {
  const { table, others, onSave, onDelete, onClose } = props;
  const [row] = useState(props.row);
  const { draft, setDraft, forget, notice } = useDraft<Data>(`row of ${table.label}`, row);
  const [problem, setProblem] = useState<string>();
  // Dice are typed as they would be in a spreadsheet, and read when the row is saved.
  const amounts = Object.entries(table.row.fields).filter(([, { kind }]) => kind === 'amount');
  const plain = Object.keys(table.row.fields).filter(
    (key) => !amounts.some(([own]) => own === key),
  );

  async function submit(): Promise<void> {
    const edited = { ...draft, name: (draft as StoredRow).name.trim() } as StoredRow;
    for (const [key, field] of amounts) {
      const reading = readCell(field, writeCell(field, draft[key] ?? null));
      if ('expected' in reading) return setProblem(`${field.label} must be ${reading.expected}.`);
      edited[key] = reading.value;
    }
    const unfit = whyRowIsUnfit(edited, others);
    if (unfit) return setProblem(unfit);
    forget();
    return onSave(edited);
  }

  return (
    <Dialog
      wide
      holdsWork={draft !== row}
      title={onDelete ? `Edit ${row.name}` : 'Add a row'}
      onClose={onClose}
    >
      {notice}
      <Form onSubmit={submit}>
        <FieldsEditor field={table.row} only={plain} value={draft} onChange={setDraft} />
        {amounts.map(([key, field]) => (
          <TextInput
            key={key}
            label={field.label}
            hint="A number, or dice such as 1d10+5."
            value={writeCell(field, draft[key] ?? null)}
            onChange={(typed) => setDraft({ ...draft, [key]: typed })}
          />
        ))}
        {problem && <Problem>{problem}</Problem>}
        <ButtonRow>
          {onDelete && (
            <Button once onClick={onDelete}>
              Delete the row
            </Button>
          )}
          <Button type="submit" look="primary">
            Save the row
          </Button>
        </ButtonRow>
      </Form>
    </Dialog>
  );
}
