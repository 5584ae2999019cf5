import { useRef, useState, type FormEvent, type ReactNode } from 'react';
import { Button } from '../Button';
import { DraftNotice, type Draft } from './draft';
import { Footer } from '../Footer';
import { Problem } from '../Page';

interface FormProps {
  draft?: Draft;
  /** Says why the form as a whole cannot be saved, if it cannot. */
  check?: () => string | undefined;
  /** Not called while anything has a problem, nor again until it has finished. */
  onSubmit: () => unknown;
  /** The words on the main button. Without them, the children bring their own. */
  button?: string;
  /** Buttons that stand before the main one. */
  others?: ReactNode;
  children: ReactNode;
}

export function Form({ draft, check, onSubmit, button, others, children }: FormProps): ReactNode {
  const isBusy = useRef(false);
  const [refusal, setRefusal] = useState<string>();

  async function submit(event: FormEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    event.stopPropagation();
    const form = event.currentTarget;
    if (!form.checkValidity()) return showFirstProblem(form);
    const problem = check?.();
    setRefusal(problem);
    if (problem || isBusy.current) return;
    isBusy.current = true;
    draft?.forget();
    try {
      await onSubmit();
    } finally {
      isBusy.current = false;
    }
  }

  return (
    // The margin keeps a control that takes the focus clear of a `Footer`.
    <form noValidate className="flex flex-col gap-4 **:scroll-mb-20" onSubmit={submit}>
      {draft && <DraftNotice {...draft} />}
      {children}
      {refusal && <Problem>{refusal}</Problem>}
      {button && (
        <Footer>
          {others}
          <Button once type="submit" look="primary">
            {button}
          </Button>
        </Footer>
      )}
    </form>
  );
}

function showFirstProblem(form: HTMLFormElement): void {
  for (const details of form.querySelectorAll('details')) {
    if (details.querySelector('input:invalid')) details.open = true;
  }
  form.querySelector<HTMLElement>('input:invalid')?.focus();
}
