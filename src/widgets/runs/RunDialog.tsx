import type { ReactNode } from 'react';
import { closeRun, type Run } from '../../store/commands/runs';
import type { Saved } from '../../store/commands/attempt';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { Tray } from '../tray/Tray';

interface RunDialogProps {
  run: Run;
  results?: (saved: Saved) => ReactNode;
}

/** For a batch with no pad: its questions and then, unless its caller shows them, its results. */
export default function RunDialog({ run, results }: RunDialogProps): ReactNode {
  const { batch, tray, saved } = run;
  const close = (): void => closeRun(batch.id);
  if (!tray && !saved) return null;
  return (
    <Dialog
      bare={!saved}
      holdsWork={!saved}
      title={saved?.label ?? 'Rolls and choices'}
      onClose={close}
    >
      <Tray run={run} />
      {saved && (
        <>
          {results?.(saved)}
          <Button once look="primary" className="sticky bottom-2 min-h-13" onClick={close}>
            Done
          </Button>
        </>
      )}
    </Dialog>
  );
}
