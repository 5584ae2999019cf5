import type { ReactNode } from 'react';
import { retryUnsaved } from '../../store/save';
import { useStore } from '../../store/state';
import { Button } from '../../ui/Button';
import { Problem } from '../../ui/Page';

export function StorageBanner(): ReactNode {
  const error = useStore((state) => state.storageError);
  if (!error) return null;
  return (
    <div className="flex items-center justify-between gap-2 bg-panel gutters py-2">
      <Problem>Not saved: {error.message}</Problem>
      <Button onClick={retryUnsaved}>Try again</Button>
    </div>
  );
}
