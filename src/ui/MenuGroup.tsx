import type { ReactNode } from 'react';

/** Buttons of a menu that belong together. */
export function MenuGroup({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <div className="flex flex-col gap-1">
      <h3 className="eyebrow">{title}</h3>
      <div className="flex flex-wrap gap-1.5 text-[0.9375rem] *:grow *:basis-24">{children}</div>
    </div>
  );
}
