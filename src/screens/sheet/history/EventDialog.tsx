import type { ReactNode } from 'react';
import type { ActionRequest } from '../../../log/content';
import type { LogEvent } from '../../../log/fold';
import { removeEvent, restoreEvent } from '../../../store/commands/history';
import { openRun } from '../../../store/commands/runs';
import { tableNow } from '../../../store/state';
import { canBeMoved, canBeUndone, isTypedIn, requestAgain } from '../../../table/history/events';
import { replayOf } from '../../../table/history/replay';
import { mayChange, type CharacterView } from '../../../table/views';
import { Button } from '../../../ui/Button';
import { Dialog } from '../../../ui/Dialog';
import { DialogButton } from '../../../ui/DialogButton';
import { Footer } from '../../../ui/Footer';
import { announce } from '../../../widgets/UndoButtons';
import { controlsOf } from '../../../widgets/pad/inputs';
import { EventDetail } from '../../../widgets/history/EventDetail';
import { Move } from './Move';
import { Retype } from './Retype';

interface EventDialogProps {
  view: CharacterView;
  event: LogEvent;
  onClose: () => void;
}

/** One past event, and all that can be done to it. */
export function EventDialog({ view, event, onClose }: EventDialogProps): ReactNode {
  const { entry } = event;
  const request = requestAgain(view, event);
  const answers = entry.cause?.answers ?? {};
  const isMine = mayChange(tableNow(), view.character);
  const isOpenToChange = isMine && !entry.undone;
  const hasParts =
    request &&
    controlsOf(request.action.input, request.input).length + Object.keys(answers).length > 0;

  function playAgain(again: ActionRequest): void {
    onClose();
    openRun(replayOf(view.log, entry, again, { mark: 'corrected' }));
  }

  async function toggleUndone(): Promise<void> {
    onClose();
    const saving = entry.undone ? restoreEvent(event) : removeEvent(event);
    const done = saving.then((wasSaved) => (wasSaved ? entry.summary : undefined));
    await announce(entry.undone ? 'Restored' : 'Undone', done);
  }

  return (
    <Dialog bare title={entry.summary} onClose={onClose}>
      <EventDetail
        entry={entry}
        first={event.copy.first}
        before={event.before}
        system={view.system}
      />
      <Footer>
        {isMine && canBeUndone(tableNow(), event) && (
          <Button once onClick={toggleUndone}>
            {entry.undone ? 'Restore' : 'Undo this'}
          </Button>
        )}
        {isOpenToChange && hasParts && (
          <Button once onClick={() => playAgain(request)}>
            Correct
          </Button>
        )}
        {isOpenToChange && !request && isTypedIn(entry) && (
          <DialogButton once dialog={() => <Retype {...{ view, event, onClose }} />}>
            Correct
          </DialogButton>
        )}
        {isOpenToChange && canBeMoved(tableNow(), event) && (
          <DialogButton once dialog={() => <Move {...{ view, event, onClose }} />}>
            Move
          </DialogButton>
        )}
        <Button once look="primary" onClick={onClose}>
          Close
        </Button>
      </Footer>
    </Dialog>
  );
}
