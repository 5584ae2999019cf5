import { useRef, type FormEvent, type ReactNode } from 'react';

interface FormProps {
  /** Not called while an input has a problem, nor again until it has finished. */
  onSubmit: () => unknown;
  children: ReactNode;
}

export function Form({ onSubmit, children }: FormProps): ReactNode {
  const isBusy = useRef(false);

  async function submit(event: FormEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    event.stopPropagation();
    const form = event.currentTarget;
    if (!form.checkValidity()) return showFirstProblem(form);
    if (isBusy.current) return;
    isBusy.current = true;
    try {
      await onSubmit();
    } finally {
      isBusy.current = false;
    }
  }

  return (
    // The margin keeps a control that takes the focus clear of a `FormFooter`.
    <form noValidate className="flex flex-col gap-4 **:scroll-mb-20" onSubmit={submit}>
      {children}
    </form>
  );
}

function showFirstProblem(form: HTMLFormElement): void {
  for (const details of form.querySelectorAll('details')) {
    if (details.querySelector('input:invalid')) details.open = true;
  }
  form.querySelector<HTMLElement>('input:invalid')?.focus();
}

/** A long form's main buttons, which stay on the screen while the rest scrolls. */
export function FormFooter({ children }: { children: ReactNode }): ReactNode {
  return (
    <div className="sticky bottom-0 flex gap-2 bg-page pt-2 pb-[max(8px,env(safe-area-inset-bottom))] *:min-h-13 *:flex-1 in-[dialog]:bg-panel">
      {children}
    </div>
  );
}
