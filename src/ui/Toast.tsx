import { clsx } from 'clsx';
import type { ReactNode } from 'react';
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

const useToast = create<{ toast?: Toast }>(() => ({}));
const dismiss = (): void => useToast.setState({ toast: undefined });
let timer: ReturnType<typeof setTimeout> | undefined;

/** Shows a line for a few seconds, and says it to a screen reader. */
export function notify(text: string, action?: ToastAction): void {
  useToast.setState({ toast: { text, action } });
  clearTimeout(timer);
  timer = setTimeout(dismiss, action || text.length > LONG ? 12_000 : 4000);
}

/** Where a header scrolls away, as on a phone on its side, the foot of the screen has to do. */
const OVER_THE_TITLE =
  'fixed inset-x-3 bottom-2 tall:relative tall:inset-0 tall:[grid-area:1/1] md:tall:ml-auto md:tall:w-md md:tall:max-w-full';

/**
 * Each screen keeps a place for them that has no buttons. Unless it names another, that is over its
 * title, with which they share the one cell of a grid.
 */
export function Toasts({ place = OVER_THE_TITLE }: { place?: string }): ReactNode {
  const toast = useToast((state) => state.toast);
  function act(): void {
    dismiss();
    toast?.action?.run();
  }
  return (
    <div
      role="status"
      className={clsx('pointer-events-none z-20 flex min-w-0 print:hidden', place)}
    >
      {toast && (
        <div className="flex min-h-11 min-w-0 grow flex-wrap items-center justify-end gap-x-2 rounded-xl border-l-4 border-accent bg-control pl-2.5 text-sm leading-[1.1] max-sm:text-xs">
          <span className="min-w-0 flex-1 basis-16 py-1">{toast.text}</span>
          {toast.action && (
            <Button
              look="primary"
              className="pointer-events-auto max-sm:max-w-22 max-sm:px-1.5"
              onClick={act}
            >
              {toast.action.label}
            </Button>
          )}
        </div>
      )}
    </div>
  );
}
