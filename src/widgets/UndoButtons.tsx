import { Redo2, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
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
    notify((await import('../input/refusal')).describeFailure(error));
  }
}

/** They stay focusable with nothing to do, so that the last undo does not drop the keyboard's place. */
export function UndoButtons({ scope }: { scope: Scope }): ReactNode {
  const labels = {
    undo: useStoreUnderPad(({ undoables }) => nextIn(undoables, scope, false)?.label),
    redo: useStoreUnderPad(({ undoables }) => nextIn(undoables, scope, true)?.label),
  };
  // Their code is not part of the first screen.
  const change = async (way: 'undo' | 'redo'): Promise<string | undefined> =>
    (await import('../store/commands/undo'))[way](scope);
  return (
    <>
      <Button
        aria-disabled={!labels.undo}
        title={labels.undo}
        onClick={() => announce('Undone', change('undo'))}
      >
        <Undo2 aria-hidden size="1.1em" /> Undo
      </Button>
      <Button
        aria-label="Redo"
        aria-disabled={!labels.redo}
        title={labels.redo}
        className="grow-0!"
        onClick={() => announce('Redone', change('redo'))}
      >
        <Redo2 aria-hidden size="1.1em" />
      </Button>
    </>
  );
}
