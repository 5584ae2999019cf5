import type { ReactNode } from 'react';

/** With no `share`, it says only that work is going on. */
export function Progress({ label, share }: { label: string; share?: number }): ReactNode {
  return (
    <div className="flex flex-col gap-1">
      <p role="status" className="text-sm text-soft">
        {label}…
      </p>
      {share !== undefined && <progress aria-label={label} value={share} />}
    </div>
  );
}
