import { lazy, Suspense, useState, type ReactNode } from 'react';
import { Button } from '../../ui/Button';
import type { Subject } from './ExportDialog';

const ExportDialog = lazy(() => import('./ExportDialog'));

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
