import type { ReactNode } from 'react';
import { applyUpdate, dismissUpdate, useUpdate } from '../device/update';
import { useStore } from '../store/state';
import { Button } from '../ui/Button';
import { Banner } from '../ui/Banner';

export function UpdateBanner(): ReactNode {
  const { isReady } = useUpdate();
  // Updating reloads the page, which unsaved work would not outlive.
  const hasUnsaved = useStore(({ unsaved }) => unsaved.length > 0);
  if (!isReady || hasUnsaved) return null;
  return (
    <Banner label="New version">
      <p role="status">A new version is ready.</p>
      <Button look="quiet" onClick={dismissUpdate}>
        Not now
      </Button>
      <Button once look="primary" onClick={applyUpdate}>
        Update
      </Button>
    </Banner>
  );
}
