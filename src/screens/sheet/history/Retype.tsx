import type { ReactNode } from 'react';
import type { Data } from '../../../engine/fields';
import type { LogEvent } from '../../../log/fold';
import { touchesSheet } from '../../../log/content';
import { retype } from '../../../store/commands/history';
import type { CharacterView } from '../../../table/views';
import { Dialog } from '../../../ui/Dialog';
import { useDraft } from '../../../ui/form/draft';
import { Form } from '../../../ui/form/Form';
import { TextInput } from '../../../ui/form/inputs';
import { FieldsEditor } from '../../../widgets/form/FieldEditor';

interface RetypeProps {
  view: CharacterView;
  event: LogEvent;
  onClose: () => void;
}

/** Corrects the values that a hand edit set, or those that a character was made with. */
export function Retype({ view: { system }, event, onClose }: RetypeProps): ReactNode {
  const { entry, before } = event;
  const opened = { sheet: event.after.record.sheet as Data, note: entry.note ?? '' };
  const [{ sheet, note }, change, draft] = useDraft(entry.id, opened);
  const edited = entry.effects.filter(touchesSheet).flatMap(([, path]) => path[1] ?? []);
  const only = before.present ? edited : [...system.form.essential, ...system.form.detail];

  return (
    <Dialog title={`Correct: ${entry.summary}`} onClose={onClose}>
      <Form
        draft={draft}
        onSubmit={() => retype(system, event, { sheet, note: note.trim() }).then(onClose)}
        button="Save the correction"
      >
        <FieldsEditor
          field={system.sheet}
          value={sheet}
          only={[...new Set(only)]}
          onChange={(typed) => change({ sheet: typed })}
        />
        <TextInput
          label="Note for the log"
          maxLength={200}
          value={note}
          onChange={(typed) => change({ note: typed })}
        />
      </Form>
    </Dialog>
  );
}
