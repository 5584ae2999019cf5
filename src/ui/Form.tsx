import { useRef, useState, type FormEvent, type ReactNode } from 'react';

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
    <form noValidate className="flex flex-col gap-4" onSubmit={submit}>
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

/** Detail that stays out of the way. Its content is not built until it is first opened. */
export function Details({ title, children }: { title: string; children: ReactNode }): ReactNode {
  const [wasOpened, setOpened] = useState(false);
  return (
    <details className="min-w-0" onToggle={() => setOpened(true)}>
      <summary className="py-2.5 font-semibold text-accent">{title}</summary>
      {wasOpened && <div className="flex flex-col gap-3 pt-1">{children}</div>}
    </details>
  );
}
