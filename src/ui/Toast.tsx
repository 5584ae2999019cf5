import { clsx } from 'clsx';
import { useLayoutEffect, type ReactNode } from 'react';
import { create } from 'zustand';
import { Button } from './Button';

export interface ToastAction {
  label: string;
  run: () => unknown;
}

interface Toast {
  text: string;
  action?: ToastAction;
}

/** So many letters cannot be read at a glance. */
const LONG = 60;

const useToast = create<{ toast?: Toast; isDocked?: boolean }>(() => ({}));
const dismiss = (): void => useToast.setState({ toast: undefined });
let timer: ReturnType<typeof setTimeout> | undefined;

/** Shows a line for a few seconds, and says it to a screen reader. */
export function notify(text: string, action?: ToastAction): void {
  useToast.setState({ toast: { text, action } });
  clearTimeout(timer);
  timer = setTimeout(dismiss, action || text.length > LONG ? 12_000 : 4000);
}

/** Floats over any screen that has no place of its own for them. */
export function Toasts(): ReactNode {
  const isDocked = useToast((state) => state.isDocked);
  return (
    !isDocked && (
      <Line
        place="fixed inset-x-0 bottom-[140px] justify-center gutters"
        look="flex-wrap gap-3 rounded-2xl border border-line px-4 py-2 shadow-lg"
      />
    )
  );
}

/** For a screen so full of buttons that it keeps a place free for them, given by `className`. */
export function DockedToasts({ className }: { className: string }): ReactNode {
  useLayoutEffect(() => {
    useToast.setState({ isDocked: true });
    return () => useToast.setState({ isDocked: false });
  }, []);
  return (
    <Line
      place={className}
      look="grow gap-2 rounded-xl border-l-4 border-accent pl-2.5 text-sm leading-[1.1] [&>span]:grow max-sm:text-xs"
    />
  );
}

function Line({ place, look }: { place: string; look: string }): ReactNode {
  const toast = useToast((state) => state.toast);

  function act(): void {
    dismiss();
    toast?.action?.run();
  }

  return (
    <div role="status" className={clsx('pointer-events-none z-20 flex print:hidden', place)}>
      {toast && (
        <div className={clsx('flex min-h-11 min-w-0 items-center bg-control', look)}>
          <span className="min-w-0">{toast.text}</span>
          {toast.action && (
            <Button look="primary" className="pointer-events-auto shrink-0" onClick={act}>
              {toast.action.label}
            </Button>
          )}
        </div>
      )}
    </div>
  );
}
