import type { ReactNode } from 'react';
import type { Data } from '../../../engine/fields';
import type { System } from '../../../engine/system';
import type { LogEvent } from '../../../log/fold';
import { touchesSheet } from '../../../log/content';
import { retype } from '../../../store/commands/history';
import { Button } from '../../../ui/Button';
import { DialogHeading } from '../../../ui/Dialog';
import { useDraft } from '../../../ui/draft';
import { takeFocus } from '../../../ui/focus';
import { Form } from '../../../ui/Form';
import { TextInput } from '../../../ui/inputs';
import { FieldsEditor } from '../../../widgets/form/FieldEditor';

interface RetypeProps {
  system: System;
  event: LogEvent;
  onClose: () => void;
}

/** Corrects the values that a hand edit set, or those that a character was made with. */
export function Retype({ system, event, onClose }: RetypeProps): ReactNode {
  const { entry, before } = event;
  const opened = { sheet: event.after.record.sheet as Data, note: entry.note ?? '' };
  const { draft, setDraft, forget, notice } = useDraft(entry.id, opened);
  const { sheet, note } = draft;
  const edited = entry.effects.filter(touchesSheet).flatMap(([, path]) => path[1] ?? []);
  const only = before.present ? edited : [...system.form.essential, ...system.form.detail];

  async function submit(): Promise<void> {
    forget();
    await retype(system, event, { sheet, note: note.trim() });
    onClose();
  }

  return (
    <Form onSubmit={submit}>
      <div ref={takeFocus} tabIndex={-1}>
        <DialogHeading>Correct: {entry.summary}</DialogHeading>
      </div>
      {notice}
      <FieldsEditor
        field={system.sheet}
        value={sheet}
        only={[...new Set(only)]}
        onChange={(typed) => setDraft({ note, sheet: typed })}
      />
      <TextInput
        label="Note for the log"
        maxLength={200}
        value={note}
        onChange={(typed) => setDraft({ sheet, note: typed })}
      />
      <Button once type="submit" look="primary" className="min-h-13">
        Save the correction
      </Button>
      <Button once look="quiet" onClick={onClose}>
        Cancel
      </Button>
    </Form>
  );
}
