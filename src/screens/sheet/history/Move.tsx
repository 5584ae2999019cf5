import { useEffect, useState, type ReactNode } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { isOpenTo } from '../../../engine/action';
import type { LogEvent } from '../../../log/fold';
import { findLanding, move } from '../../../store/commands/history';
import { openRun } from '../../../store/commands/runs';
import { loadFoes } from '../../../store/queries/foes';
import { useStore } from '../../../store/state';
import { moveTargets } from '../../../table/history/move';
import { replayOf } from '../../../table/history/replay';
import { viewsOf } from '../../../table/medics';
import type { CharacterView } from '../../../table/views';
import { Button } from '../../../ui/Button';
import { Dialog } from '../../../ui/Dialog';
import { Hint, Problem } from '../../../ui/Page';
import { notify } from '../../../ui/Toast';

interface MoveProps {
  view: CharacterView;
  event: LogEvent;
  onClose: () => void;
}

/** Asks whose event it really was, and plays it on their sheet as that stood at the time. */
export function Move({ view, event, onClose }: MoveProps): ReactNode {
  const { entry } = event;
  const { party } = view.character;
  useEffect(() => {
    if (party) void loadFoes(party);
  }, [party]);
  const targets = useStore(useShallow((state) => viewsOf(state, moveTargets(state, view))));
  const [problem, setProblem] = useState<string>();

  async function pick(target: CharacterView): Promise<void> {
    const found = await findLanding(view, event, target);
    const { request } = found;
    const { name } = target.character;
    if (!request) {
      onClose();
      if (await move(view, entry, found)) notify(`Moved to ${name}`);
    } else if (isOpenTo(request.action, request.situation.sheet, request.situation.options)) {
      onClose();
      openRun(replayOf(target.log, entry, request, { from: view.log, past: found.past }));
    } else {
      setProblem(`This could not have happened to ${name} at the time.`);
    }
  }

  return (
    <Dialog title="Move it to whom?" onClose={onClose}>
      <Hint>{entry.summary}</Hint>
      {targets.length === 0 && (
        <p>There is no other character with these rules whom this device can change.</p>
      )}
      {problem && <Problem>{problem}</Problem>}
      <div className="columns-min-36 gap-2">
        {targets.map((target) => (
          <Button key={target.log} once onClick={() => pick(target)}>
            {target.character.name}
          </Button>
        ))}
      </div>
    </Dialog>
  );
}
