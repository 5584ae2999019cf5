import type { ReactNode } from 'react';

/** The main buttons of a form or a dialog, which stay on the screen while the rest scrolls. */
export function Footer({ children }: { children: ReactNode }): ReactNode {
  return (
    <div className="sticky bottom-0 flex flex-wrap gap-2 bg-page pt-2 pb-[max(8px,env(safe-area-inset-bottom))] *:min-h-13 *:min-w-min *:flex-1 *:px-1.5 in-[dialog]:-mb-2 in-[dialog]:bg-panel in-[section]:bg-panel">
      {children}
    </div>
  );
}
