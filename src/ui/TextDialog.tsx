import { useState, type ReactNode } from 'react';
import { Button } from './Button';
import { Dialog } from './Dialog';
import { useDraft } from './draft';
import { Form } from './Form';
import { TextInput } from './inputs';
import { Problem } from './Page';

interface TextDialogProps {
  title: string;
  label?: string;
  hint?: string;
  button?: string;
  text: string;
  maxLength?: number;
  /** Says why what was typed cannot be saved, if it cannot. */
  check?: (typed: string) => string | undefined;
  onSave: (typed: string) => Promise<unknown>;
  onClose: () => void;
}

/** Asks for one line of text, which is a name unless the `label` says otherwise. */
export function TextDialog(props: TextDialogProps): ReactNode {
  const { title, label = 'Name', hint, button = 'Save', text, maxLength = 80 } = props;
  const { draft, setDraft, forget, notice } = useDraft(title, { text });
  const [problem, setProblem] = useState<string>();

  async function submit(): Promise<void> {
    const typed = draft.text.trim();
    const found = props.check?.(typed);
    setProblem(found);
    if (found) return;
    forget();
    await props.onSave(typed);
    props.onClose();
  }

  return (
    <Dialog title={title} holdsWork={draft.text !== text} onClose={props.onClose}>
      {notice}
      <Form onSubmit={submit}>
        <TextInput
          required
          {...{ label, hint, maxLength }}
          value={draft.text}
          onChange={(typed) => setDraft({ text: typed })}
        />
        {problem && <Problem>{problem}</Problem>}
        <Button once type="submit" look="primary" className="min-h-13">
          {button}
        </Button>
      </Form>
    </Dialog>
  );
}
