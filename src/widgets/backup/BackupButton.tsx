import { lazy, Suspense, useState, type ReactNode } from 'react';
import { Button } from '../../ui/Button';
import { Problem } from '../../ui/Page';
import type { Subject } from './ExportDialog';

/** Caught here, since the storage banner and the error screen have no boundary above them. */
const ExportDialog = lazy(() => import('./ExportDialog').catch(() => ({ default: NotLoaded })));

function NotLoaded(): ReactNode {
  return <Problem>This part of the app has not been downloaded, and there is no network.</Problem>;
}

interface BackupButtonProps extends Subject {
  look?: 'plain' | 'primary';
  'aria-label'?: string;
  children: ReactNode;
}

/** Backs up everything, unless it is given a log. It needs no working screen under it. */
export function BackupButton({
  log,
  forPlayers,
  look = 'primary',
  ...rest
}: BackupButtonProps): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button look={look} onClick={() => setOpen(true)} {...rest} />
      <Suspense>
        {isOpen && (
          <ExportDialog log={log} forPlayers={forPlayers} onClose={() => setOpen(false)} />
        )}
      </Suspense>
    </>
  );
}
