import { useState, type ReactNode } from 'react';
import type { LogEvent } from '../../../log/fold';
import { removeEvent, restoreEvent } from '../../../store/commands/history';
import { openRun } from '../../../store/commands/runs';
import { tableNow } from '../../../store/state';
import { canBeMoved, canBeUndone, isTypedIn, requestAgain } from '../../../table/history/events';
import { replayOf } from '../../../table/history/replay';
import { mayChange, type CharacterView } from '../../../table/views';
import { Button, Footer } from '../../../ui/Button';
import { Dialog } from '../../../ui/Dialog';
import { announce } from '../../../widgets/UndoButtons';
import { controlsOf } from '../../../widgets/pad/inputs';
import { EventDetail } from '../../../widgets/history/EventDetail';
import { Move } from './Move';
import { Retype } from './Retype';

type Task = 'look' | 'correct' | 'move';

interface EventDialogProps {
  view: CharacterView;
  event: LogEvent;
  onClose: () => void;
}

/** One past event, and all that can be done to it. */
export function EventDialog({ view, event, onClose }: EventDialogProps): ReactNode {
  const { entry } = event;
  const [task, setTask] = useState<Task>('look');
  const request = requestAgain(view, event);
  const answers = entry.cause?.answers ?? {};

  function begin(next: Task): void {
    if (next !== 'correct' || !request) return setTask(next);
    onClose();
    openRun(replayOf(view.log, entry, request, { mark: 'corrected' }));
  }

  function body(): ReactNode {
    if (task === 'move') return <Move {...{ view, event, onClose }} />;
    if (task === 'look') {
      const hasParts =
        request &&
        controlsOf(request.action.input, request.input).length + Object.keys(answers).length > 0;
      return (
        <>
          <EventDetail
            entry={entry}
            first={event.copy.first}
            before={event.before}
            system={view.system}
          />
          <Tasks
            {...{ view, event, onClose }}
            canCorrect={hasParts ?? isTypedIn(entry)}
            onTask={begin}
          />
        </>
      );
    }
    return <Retype system={view.system} {...{ event, onClose }} />;
  }

  return (
    <Dialog bare title={entry.summary} onClose={onClose}>
      {body()}
    </Dialog>
  );
}

interface TasksProps extends EventDialogProps {
  canCorrect: boolean;
  onTask: (task: Task) => void;
}

function Tasks({ view, event, canCorrect, onTask, onClose }: TasksProps): ReactNode {
  const { entry } = event;
  const isMine = mayChange(tableNow(), view.character);

  async function toggleUndone(): Promise<void> {
    onClose();
    const saving = entry.undone ? restoreEvent(event) : removeEvent(event);
    const done = saving.then((wasSaved) => (wasSaved ? entry.summary : undefined));
    await announce(entry.undone ? 'Restored' : 'Undone', done);
  }

  return (
    <Footer>
      {isMine && canBeUndone(tableNow(), event) && (
        <Button once onClick={toggleUndone}>
          {entry.undone ? 'Restore' : 'Undo this'}
        </Button>
      )}
      {isMine && !entry.undone && canCorrect && (
        <Button once onClick={() => onTask('correct')}>
          Correct
        </Button>
      )}
      {isMine && !entry.undone && canBeMoved(tableNow(), event) && (
        <Button once onClick={() => onTask('move')}>
          Move
        </Button>
      )}
      <Button once look="primary" onClick={onClose}>
        Close
      </Button>
    </Footer>
  );
}
