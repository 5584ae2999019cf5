import { clsx } from 'clsx';
import { ArrowLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { LinkButton } from './Button';
import { takeFocus } from './focus';
import { Toasts } from './Toast';

interface PageProps {
  title: string;
  /** Where the Back arrow leads. */
  back?: string;
  /** Beside the title. */
  tools?: ReactNode;
  /** Uses the whole width of a tablet. */
  wide?: boolean;
  children?: ReactNode;
}

/** The frame of every screen but the sheet and the board. */
export function Page({ title, back, tools, wide, children }: PageProps): ReactNode {
  return (
    <main
      className={clsx(
        'mx-auto flex flex-col gap-4 gutters pb-[max(24px,env(safe-area-inset-bottom))]',
        wide ? 'max-w-7xl' : 'max-w-3xl',
      )}
    >
      <title>{`${title} · Fleshwound`}</title>
      <header className="top-0 z-10 -mx-1 -mb-2 flex flex-wrap items-center gap-1 bg-page px-1 pt-[max(12px,env(safe-area-inset-top))] pb-2 tall:sticky print:hidden">
        {back && (
          <LinkButton to={back} look="quiet" aria-label="Back" className="-ml-2">
            <ArrowLeft aria-hidden />
          </LinkButton>
        )}
        <div className="grid min-w-0 flex-1 basis-32 grid-cols-1">
          <h1
            ref={takeFocus}
            tabIndex={-1}
            className="self-center font-display text-3xl font-semibold [grid-area:1/1]"
          >
            {title}
          </h1>
          <Toasts />
        </div>
        {tools}
      </header>
      {children}
    </main>
  );
}

interface PanelProps {
  title?: string;
  /** Beside the title. */
  tools?: ReactNode;
  children: ReactNode;
}

export function Panel({ title, tools, children }: PanelProps): ReactNode {
  return (
    <section className="flex min-w-0 flex-col gap-2.5 rounded-2xl bg-panel p-[14px]">
      {title && (
        <div className="flex flex-wrap items-center justify-between gap-2">
          <h2 className="min-w-0 font-display text-xl font-semibold">{title}</h2>
          {tools}
        </div>
      )}
      {children}
    </section>
  );
}

/** Quiet words: a hint, or what to do next on an empty screen. */
export function Hint({ id, children }: { id?: string; children: ReactNode }): ReactNode {
  return (
    <p id={id} className="text-sm text-soft">
      {children}
    </p>
  );
}

/** Says what went wrong, aloud too. */
export function Problem({ id, children }: { id?: string; children: ReactNode }): ReactNode {
  return (
    <p id={id} role="alert" data-severity={4} className="text-sm font-semibold text-tone">
      {children}
    </p>
  );
}
