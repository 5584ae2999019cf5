import type { ReactNode } from 'react';

/** A strip above whichever screen is open. Its first child takes the room that the buttons leave. */
export function Banner({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <aside
      aria-label={label}
      className="flex flex-wrap items-center justify-end gap-2 bg-panel gutters pt-[max(8px,env(safe-area-inset-top))] pb-2 *:first:grow *:first:basis-40 print:hidden"
    >
      {children}
    </aside>
  );
}
