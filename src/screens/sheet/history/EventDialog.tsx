import { useState, type ReactNode } from 'react';
import { type PastEvent } from '../../../store/queries/events';
import {
  canBeMoved,
  canBeUndone,
  requestAgain,
  isTypedIn,
  setUndone,
} from '../../../store/commands/history';
import { replayOf } from '../../../store/commands/replay';
import { openRun } from '../../../store/commands/runs';
import { mayChange, type CharacterView } from '../../../store/views';
import { Button, ButtonRow } from '../../../ui/Button';
import { Dialog } from '../../../ui/Dialog';
import { notify } from '../../../ui/Toast';
import { controlsOf } from '../../../widgets/pad/inputs';
import { EventDetail } from '../../../widgets/history/EventDetail';
import { Move } from './Move';
import { Retype } from './Retype';

type Task = 'look' | 'correct' | 'move';

interface EventDialogProps {
  view: CharacterView;
  event: PastEvent;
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
    if (task === 'move') return <Move {...{ view, entry, onClose }} />;
    if (task === 'look') {
      const hasParts =
        request &&
        controlsOf(request.action.input, request.input).length + Object.keys(answers).length > 0;
      return (
        <>
          <EventDetail {...event} system={view.system} />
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

function Tasks({ view, event: { entry }, canCorrect, onTask, onClose }: TasksProps): ReactNode {
  const isMine = mayChange(view.character);

  async function toggleUndone(): Promise<void> {
    onClose();
    if (!(await setUndone(entry, !entry.undone))) return;
    notify(`${entry.undone ? 'Restored' : 'Undone'}: ${entry.summary}`);
  }

  return (
    <ButtonRow className="sticky bottom-0 -mb-2 bg-panel py-2 *:min-h-13">
      {isMine && canBeUndone(entry) && (
        <Button once onClick={toggleUndone}>
          {entry.undone ? 'Restore' : 'Undo this'}
        </Button>
      )}
      {isMine && !entry.undone && canCorrect && (
        <Button once onClick={() => onTask('correct')}>
          Correct
        </Button>
      )}
      {isMine && !entry.undone && canBeMoved(entry) && (
        <Button once onClick={() => onTask('move')}>
          Move
        </Button>
      )}
      <Button once look="primary" onClick={onClose}>
        Close
      </Button>
    </ButtonRow>
  );
}
