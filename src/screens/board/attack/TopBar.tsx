import { useEffect, type ReactNode } from 'react';
import { Button } from '../../../ui/Button';
import { takeAim } from '../parts/overlay';

interface TopBarProps {
  heading: string;
  detail: ReactNode;
  /** The buttons before Cancel. */
  children: ReactNode;
}

/** Lies over the board's header while a weapon is in hand. Cancel or Escape puts that down. */
export function TopBar({ heading, detail, children }: TopBarProps): ReactNode {
  useEffect(() => {
    const cancel = ({ key }: KeyboardEvent): void => {
      if (key === 'Escape') takeAim(undefined);
    };
    addEventListener('keydown', cancel);
    return () => removeEventListener('keydown', cancel);
  }, []);

  return (
    <section
      aria-label="Pick a target"
      className="fixed inset-x-0 top-0 z-20 flex min-h-16 flex-wrap items-center gap-2 border-b-2 border-accent bg-panel gutters pt-[max(6px,env(safe-area-inset-top))] pb-1.5 text-sm"
    >
      <p role="alert" className="min-w-0 flex-1 basis-48 leading-tight">
        <b className="font-display text-xl font-semibold">{heading}</b>
        <span className="block text-soft">{detail}</span>
      </p>
      {children}
      <Button once onClick={() => takeAim(undefined)}>
        Cancel
      </Button>
    </section>
  );
}
