import { Redo2, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { describeFailure } from '../input/refusal';
import { redo, undo } from '../store/commands/undo';
import { nextIn, type Scope } from '../store/undoables';
import { Button } from '../ui/Button';
import { notify } from '../ui/Toast';
import { useStoreUnderPad } from './use-under-pad';

/** Says what was changed, or whose later change stood in the way. */
export async function announce(verb: string, changing: Promise<string | undefined>): Promise<void> {
  try {
    const label = await changing;
    if (label) notify(`${verb}: ${label}`);
  } catch (error) {
    notify(describeFailure(error));
  }
}

/** They stay focusable with nothing to do, so that the last undo does not drop the keyboard's place. */
export function UndoButtons({ scope, hasKeys }: { scope: Scope; hasKeys?: boolean }): ReactNode {
  const labels = {
    undo: useStoreUnderPad(({ undoables }) => nextIn(undoables, scope, false)?.label),
    redo: useStoreUnderPad(({ undoables }) => nextIn(undoables, scope, true)?.label),
  };
  return (
    <>
      <Button
        aria-disabled={!labels.undo}
        aria-keyshortcuts={hasKeys ? 'U' : undefined}
        title={labels.undo}
        onClick={() => announce('Undone', undo(scope))}
      >
        <Undo2 aria-hidden size="1.1em" /> Undo
      </Button>
      <Button
        aria-label="Redo"
        aria-disabled={!labels.redo}
        aria-keyshortcuts={hasKeys ? 'R' : undefined}
        title={labels.redo}
        className="grow-0!"
        onClick={() => announce('Redone', redo(scope))}
      >
        <Redo2 aria-hidden size="1.1em" />
      </Button>
    </>
  );
}
