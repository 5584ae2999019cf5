import { useRef, useState, type ReactNode } from 'react';
import { fairDie } from '../../../device/dice';
import type { Json } from '../../../engine/fields';
import { titleOf } from '../../../log/content';
import {
  attemptBatch,
  type Batch,
  type Saved,
  type Script,
  type Waiting,
} from '../../../store/commands/runner';
import type { WhoseDice } from '../../../widgets/pad/Pad';
import { QuestionPad } from '../../../widgets/pad/QuestionPad';
import { Stakes } from '../../../widgets/pad/Stakes';

interface BatchRunner {
  start(plan: () => Batch, dice: WhoseDice): Promise<void>;
  /** What the batch is waiting to be told, if anything. Goes inside a bare `Dialog`. */
  question: ReactNode;
  cancel(): void;
}

type Asked = Waiting & { dice: WhoseDice };

/** Takes a batch through its questions. Nothing is saved until the last one is answered. */
export function useBatch(onSaved: (saved: Saved) => void): BatchRunner {
  // Every question so far, so that Back can return to the one before.
  const [trail, setTrail] = useState<Asked[]>([]);
  const isAnswering = useRef(false);

  async function attempt(
    plan: () => Batch,
    script: Script,
    dice: WhoseDice,
    past: Asked[],
  ): Promise<void> {
    const progress = await attemptBatch(plan, script, { die: fairDie, rollsAll: dice === 'app' });
    setTrail(progress.done ? [] : [...past, { ...progress, dice }]);
    if (progress.done) onSaved(progress);
  }

  async function carryOn({ batch }: Asked, script: Script, dice: WhoseDice): Promise<void> {
    if (isAnswering.current) return;
    isAnswering.current = true;
    await attempt(() => batch, script, dice, trail).finally(() => (isAnswering.current = false));
  }

  function ask(asked: Asked): ReactNode {
    const { script, index, request, asking, dice } = asked;
    const answer = (value: Json): Promise<void> =>
      carryOn(asked, script.with(index, { ...script[index], [asking.key]: value }), dice);
    return (
      <QuestionPad
        key={trail.length}
        question={asking.question}
        caption={`${request.view.character.name} · ${titleOf(request)}`}
        onAnswer={answer}
        onRollRest={() => carryOn(asked, script, 'app')}
        onBack={() => setTrail(trail.slice(0, -1))}
      >
        {request.action.time !== 'longer' && (
          <Stakes request={request} next={asking} answers={asking.answers} />
        )}
      </QuestionPad>
    );
  }

  const last = trail.at(-1);
  return {
    start: (plan, dice) => attempt(plan, [], dice, []),
    question: last && ask(last),
    cancel: () => setTrail([]),
  };
}
