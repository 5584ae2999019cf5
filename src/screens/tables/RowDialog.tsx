import { useState, type ReactNode } from 'react';
import type { Data } from '../../engine/fields';
import type { StoredRow, Table } from '../../engine/system/tables';
import { whyRowIsUnfit } from '../../files/tables/sets';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { useDraft } from '../../ui/form/draft';
import { Form } from '../../ui/form/Form';
import { FieldsEditor } from '../../widgets/form/FieldEditor';
import { DaysInput } from './DaysInput';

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
  const edited = { ...typed, name: (typed as StoredRow).name.trim() } as StoredRow;
  const { days, ...plain } = table.row.fields;

  return (
    <Dialog
      wide
      holdsWork={typed !== row}
      title={onDelete ? `Edit ${row.name}` : 'Add a row'}
      onClose={onClose}
    >
      <Form
        draft={draft}
        check={() => whyRowIsUnfit(edited, others)}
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
        <FieldsEditor field={table.row} only={Object.keys(plain)} value={typed} onChange={change} />
        {days && (
          <DaysInput
            field={days}
            value={typed.days ?? null}
            onChange={(read) => change({ ...typed, days: read })}
          />
        )}
      </Form>
    </Dialog>
  );
}
