import type { ReactNode } from 'react';
import { Dialog } from '../Dialog';
import { useDraft } from './draft';
import { Form } from './Form';
import { TextInput } from './inputs';

interface TextDialogProps {
  title: string;
  label?: string;
  hint?: string;
  button?: string;
  text?: string;
  maxLength?: number;
  /** Says why what was typed cannot be saved, if it cannot. */
  check?: (typed: string) => string | undefined;
  onSave: (typed: string) => Promise<unknown>;
  onClose: () => void;
}

/** Asks for one line of text, which is a name unless the `label` says otherwise. */
export function TextDialog(props: TextDialogProps): ReactNode {
  const { title, label = 'Name', hint, button = 'Save', text = '', maxLength = 80 } = props;
  const [{ typed }, change, draft] = useDraft(title, { typed: text });
  return (
    <Dialog title={title} holdsWork={typed !== text} onClose={props.onClose}>
      <Form
        {...{ draft, button }}
        check={() => props.check?.(typed.trim())}
        onSubmit={() => props.onSave(typed.trim()).then(props.onClose)}
      >
        <TextInput
          required
          {...{ label, hint, maxLength }}
          value={typed}
          onChange={(next) => change({ typed: next })}
        />
      </Form>
    </Dialog>
  );
}
