import type { ReactNode } from 'react';
import { closeRun, holdsWork, type Run } from '../../store/commands/runs';
import { Dialog } from '../../ui/Dialog';
import { Tray } from '../tray/Tray';

interface RunDialogProps {
  run: Run;
  title?: string;
  /** Heads the tray, in place of the character's name. */
  caption?: string;
  pad?: ReactNode;
  isPadWide?: boolean;
  result?: ReactNode;
}

/** Takes any batch from its pad, if it has one, through its dice and choices to its result. */
export function RunDialog(props: RunDialogProps): ReactNode {
  const { run, title = 'Rolls and choices', caption, pad, isPadWide, result } = props;
  const { batch, saved, tray, hasPad } = run;
  if (!saved && !tray && !hasPad) return null;
  return (
    <Dialog
      bare
      title={title}
      wide={isPadWide && !saved && !tray}
      holdsWork={holdsWork(run)}
      onClose={() => closeRun(batch.id)}
    >
      {saved ? result : tray ? <Tray id={batch.id} tray={tray} caption={caption} /> : pad}
    </Dialog>
  );
}
