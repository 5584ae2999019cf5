import { useEffect, type ReactNode } from 'react';
import { create } from 'zustand';
import { Button } from './Button';

interface Toast {
  text: string;
  action?: { label: string; run: () => unknown };
}

/** So many letters cannot be read at a glance. */
const LONG = 60;

const useToast = create<{ toast?: Toast }>(() => ({}));
const dismiss = (): void => useToast.setState({ toast: undefined });

/** Shows a line for a few seconds, and says it to a screen reader. */
export function notify(text: string, action?: Toast['action']): void {
  useToast.setState({ toast: { text, action } });
}

export function Toasts(): ReactNode {
  const { toast } = useToast();
  useEffect(() => {
    const timer =
      toast && setTimeout(dismiss, toast.action || toast.text.length > LONG ? 12_000 : 4000);
    return () => clearTimeout(timer);
  }, [toast]);

  function act(): void {
    dismiss();
    toast?.action?.run();
  }

  return (
    <div
      role="status"
      className="pointer-events-none fixed inset-x-0 bottom-[140px] z-20 flex justify-center gutters print:hidden"
    >
      {toast && (
        <div className="flex min-w-0 flex-wrap items-center gap-3 rounded-2xl border border-line bg-panel px-4 py-2 shadow-lg">
          <span className="min-w-0">{toast.text}</span>
          {toast.action && (
            <Button look="primary" className="pointer-events-auto" onClick={act}>
              {toast.action.label}
            </Button>
          )}
        </div>
      )}
    </div>
  );
}
