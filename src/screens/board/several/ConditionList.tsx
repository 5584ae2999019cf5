import { type ReactNode } from 'react';
import type { Prompt } from '../../../engine/status';
import type { System } from '../../../engine/system';
import type { LogId } from '../../../log/ids';
import { groupBy } from '../../../log/revision';
import { startBatch } from '../../../store/commands/runs';
import type { Move } from '../../../table/batch';
import { conditionsBatch } from '../../../table/several/conditions';
import type { CharacterView } from '../../../table/views';
import { Button } from '../../../ui/Button';
import { notify } from '../../../ui/Toast';
import { ConditionChoices } from '../../../widgets/conditions/ConditionChoices';
import { closeOverlay } from '../parts/overlay';

export interface SeveralProps {
  party: LogId;
  system: System;
  views: CharacterView[];
}

/** One tap gives a condition to all who are picked, or ends it for those of them who have it. */
export function ConditionList({ party, views }: SeveralProps): ReactNode {
  const [first, ...others] = views;
  if (!first) return null;
  const inForce = views.flatMap(({ log, status }) =>
    status.conditions.flatMap(({ id, label, end }) =>
      end ? [{ kind: id ?? label, label, move: { ...end, log } }] : [],
    ),
  );

  async function play(label: string, moves: Move[]): Promise<void> {
    closeOverlay();
    const saved = await startBatch(conditionsBatch(party, label, moves), 'mine');
    if (saved?.wasSaved) notify(`${label}: ${saved.played.length} of ${moves.length}`);
  }

  const give = (prompt: Prompt): void =>
    void play(
      prompt.label,
      views.map(({ log }) => ({ ...prompt, log })),
    );

  return (
    <ConditionChoices views={[first, ...others]} onGive={give}>
      <div
        role="group"
        aria-label="In force"
        className="flex flex-wrap gap-1.5 text-sm empty:hidden"
      >
        {[...groupBy(inForce, ({ kind }) => kind)].map(([kind, held]) => (
          <Button
            key={kind}
            once
            onClick={() =>
              play(
                `End ${held[0]?.label}`,
                held.map(({ move }) => move),
              )
            }
          >
            End {held[0]?.label} <span className="font-normal text-soft">for {held.length}</span>
          </Button>
        ))}
      </div>
    </ConditionChoices>
  );
}
