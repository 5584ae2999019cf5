import { useEffect, useEffectEvent, type ReactNode } from 'react';
import type { Saved } from '../../store/commands/attempt';
import { closeRun, holdsWork, type Run } from '../../store/commands/runs';
import { Dialog } from '../../ui/Dialog';
import { Problem } from '../../ui/Page';
import { notify, type ToastAction } from '../../ui/Toast';
import { Tray } from '../tray/Tray';
import { useIsUnsaved } from './ResultButtons';

interface RunDialogProps {
  run: Run;
  title?: string;
  /** Heads the tray, in place of the character's name. */
  caption?: string;
  pad?: ReactNode;
  isPadWide?: boolean;
  result?: ReactNode;
  /** In place of only closing the run. */
  onClose?: () => void;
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
      onClose={props.onClose ?? (() => closeRun(batch.id))}
    >
      {saved && <NotSaved saved={saved} />}
      {saved ? result : tray ? <Tray id={batch.id} tray={tray} caption={caption} /> : pad}
    </Dialog>
  );
}

/** The dialog hides the banner that says the same. */
function NotSaved({ saved }: { saved: Saved }): ReactNode {
  return (
    useIsUnsaved(saved) && (
      <Problem>
        Not saved: this device refused to store it. It is kept, and will be tried again.
      </Problem>
    )
  );
}

interface RunOverProps {
  run: Run;
  line?: string;
  action?: ToastAction;
}

/** Closes a run that has nothing more to show, or only a line for a passing message. */
export function RunOver({ run, line, action }: RunOverProps): ReactNode {
  const close = useEffectEvent(() => {
    closeRun(run.batch.id);
    if (line) notify(line, action);
  });
  useEffect(() => close(), []);
  return null;
}
