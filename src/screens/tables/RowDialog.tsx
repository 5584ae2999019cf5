import { useState, type ReactNode } from 'react';
import type { Data } from '../../engine/fields';
import type { StoredRow, Table } from '../../engine/system/tables';
import { readCell, writeCell } from '../../files/tables/cells';
import { whyRowIsUnfit } from '../../files/tables/sets';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { useDraft } from '../../ui/draft';
import { Form } from '../../ui/Form';
import { TextInput } from '../../ui/inputs';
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
  const [typed, change, draft] = useDraft<Data>(`row of ${table.label}`, row);
  // Dice are typed as they would be in a spreadsheet, and read when the row is saved.
  const amounts = Object.entries(table.row.fields).filter(([, { kind }]) => kind === 'amount');
  const plain = Object.keys(table.row.fields).filter(
    (key) => !amounts.some(([own]) => own === key),
  );

  const edited = { ...typed, name: (typed as StoredRow).name.trim() } as StoredRow;
  let misread: string | undefined;
  for (const [key, field] of amounts) {
    const reading = readCell(field, writeCell(field, typed[key] ?? null));
    if ('expected' in reading) misread ??= `${field.label} must be ${reading.expected}.`;
    else edited[key] = reading.value;
  }

  return (
    <Dialog
      wide
      holdsWork={typed !== row}
      title={onDelete ? `Edit ${row.name}` : 'Add a row'}
      onClose={onClose}
    >
      <Form
        draft={draft}
        check={() => misread ?? whyRowIsUnfit(edited, others)}
        onSubmit={() => onSave(edited)}
        button="Save the row"
        others={
          onDelete && (
            <Button once onClick={onDelete}>
              Delete the row
            </Button>
          )
        }
      >
        <FieldsEditor field={table.row} only={plain} value={typed} onChange={change} />
        {amounts.map(([key, field]) => (
          <TextInput
            key={key}
            label={field.label}
            hint="A number, or dice such as 1d10+5."
            value={writeCell(field, typed[key] ?? null)}
            onChange={(text) => change({ [key]: text })}
          />
        ))}
      </Form>
    </Dialog>
  );
}
