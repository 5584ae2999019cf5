import { Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { kindOf } from '../../log/ids';
import type { Saved } from '../../store/commands/attempt';
import { closeRun } from '../../store/commands/runs';
import { takeBack } from '../../store/commands/undo';
import { useStore } from '../../store/state';
import { Button, ButtonRow } from '../../ui/Button';
import { announce } from '../UndoButtons';

/** Whether storage has refused it so far. */
export function useIsUnsaved({ id }: Saved): boolean {
  return useStore(({ unsaved }) => unsaved.some((command) => command.id === id));
}

interface ResultButtonsProps {
  saved: Saved;

  onHitAgain?: () => void;
  /** In place of only closing the result. */
  onDone?: () => void;
  /** What the rules offer next. */
  children?: ReactNode;
}

/** The foot of a result, which stays in view however long the working is. */
export function ResultButtons(props: ResultButtonsProps): ReactNode {
  const { saved, onHitAgain, onDone, children } = props;
  const isSaved = !useIsUnsaved(saved);
  // The board has an Undo of its own, for whatever was done last.
  const undoLabel = kindOf(saved.batch.args[0]) === 'party' ? 'Take back' : 'Undo';
  const close = (): void => closeRun(saved.id);

  async function undo(): Promise<void> {
    close();
    await announce('Undone', takeBack(saved.id));
  }

  return (
    <div className="sticky bottom-0 -mb-2 flex flex-col gap-2 bg-panel py-2">
      {isSaved && children}
      <ButtonRow className="*:min-h-13">
        {isSaved && saved.entries.length > 0 && (
          <Button once onClick={undo}>
            <Undo2 aria-hidden size="1.1em" /> {undoLabel}
          </Button>
        )}
        {isSaved && onHitAgain && (
          <Button once onClick={onHitAgain}>
            Hit again
          </Button>
        )}
        <Button once look="primary" onClick={onDone ?? close}>
          Done
        </Button>
      </ButtonRow>
    </div>
  );
}
