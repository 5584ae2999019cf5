import { Redo2, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { redo, undo, useUndoLabels } from '../store/commands/undo';
import type { Scope } from '../store/undoables';
import { Button } from '../ui/Button';
import { notify } from '../ui/Toast';

async function undoAndSay(scope: Scope): Promise<void> {
  const label = await undo(scope);
  if (label) notify(`Undone: ${label}`);
}

async function redoAndSay(scope: Scope): Promise<void> {
  const label = await redo(scope);
  if (label) notify(`Redone: ${label}`);
}

/** They stay focusable with nothing to do, so that the last undo does not drop the keyboard's place. */
export function UndoButtons({ scope }: { scope: Scope }): ReactNode {
  const labels = useUndoLabels(scope);
  return (
    <>
      <Button aria-disabled={!labels.undo} title={labels.undo} onClick={() => undoAndSay(scope)}>
        <Undo2 aria-hidden size="1.1em" /> Undo
      </Button>
      <Button
        aria-label="Redo"
        aria-disabled={!labels.redo}
        title={labels.redo}
        className="grow-0!"
        onClick={() => redoAndSay(scope)}
      >
        <Redo2 aria-hidden size="1.1em" />
      </Button>
    </>
  );
}
