import type { ReactNode } from 'react';
import { dismissUpdate, useUpdate } from '../../device/update';
import { Button } from '../../ui/Button';

export function UpdateBanner(): ReactNode {
  const { apply } = useUpdate();
  if (!apply) return null;
  return (
    <aside
      aria-label="New version"
      className="flex flex-wrap items-center gap-2 bg-panel gutters py-2 print:hidden"
    >
      <p role="status" className="grow">
        A new version is ready.
      </p>
      <Button look="quiet" onClick={dismissUpdate}>
        Not now
      </Button>
      <Button look="primary" onClick={apply}>
        Update
      </Button>
    </aside>
  );
}
