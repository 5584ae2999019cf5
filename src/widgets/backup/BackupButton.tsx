import { lazy, type ReactNode } from 'react';
import { DialogButton } from '../../ui/DialogButton';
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
export function BackupButton({ log, forPlayers, ...button }: BackupButtonProps): ReactNode {
  return (
    <DialogButton
      look="primary"
      {...button}
      dialog={(onClose) => <ExportDialog {...{ log, forPlayers, onClose }} />}
    />
  );
}
