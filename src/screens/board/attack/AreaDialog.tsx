import { useState, type ReactNode } from 'react';
import { counted } from '../../../engine/words';
import type { LogId } from '../../../log/ids';
import { tableNow } from '../../../store/state';
import { cardsOf, foesOf, numberOf } from '../../../table/foes';
import { gmRecord } from '../../../table/party';
import { characterView, isInCrowd, type CharacterView } from '../../../table/views';
import { Button } from '../../../ui/Button';
import { Dialog } from '../../../ui/Dialog';
import { Hint } from '../../../ui/Page';
import { closeOverlay, attackOn } from '../parts/overlay';

/** A foe who is down is out of the fight. A character who is down can still be hurt. */
function targetsAmong(logs: LogId[]): CharacterView[] {
  return logs
    .flatMap((log) => characterView(tableNow(), log) ?? [])
    .filter((view) => !(isInCrowd(view) ? view.status.down : view.status.dead));
}

export function AreaDialog({ party }: { party: LogId }): ReactNode {
  const [caught, setCaught] = useState<ReadonlySet<LogId>>(new Set());
  const sides = [
    { id: party, name: 'Characters', targets: targetsAmong(cardsOf(tableNow(), party)) },
    ...gmRecord(tableNow(), party).groups.map((group) => ({
      ...group,
      targets: targetsAmong(foesOf(tableNow(), party, group.id)),
    })),
  ].filter(({ targets }) => targets.length > 0);
  const isCaught = ({ log }: CharacterView): boolean => caught.has(log);
  const chosen = sides.flatMap(({ targets }) => targets).filter(isCaught);

  function toggle(targets: CharacterView[]): void {
    const next = new Set(caught);
    const isRemoving = targets.every(isCaught);
    for (const { log } of targets) {
      if (isRemoving) next.delete(log);
      else next.add(log);
    }
    setCaught(next);
  }

  return (
    <Dialog wide holdsWork={caught.size > 0} title="Who is caught?" onClose={closeOverlay}>
      {sides.length === 0 && <Hint>There is nobody to hit. Add characters or foes first.</Hint>}
      {sides.map(({ id, name, targets }) => (
        <fieldset key={id} className="min-w-0">
          <legend className="mb-1 max-w-full text-sm text-soft">{name}</legend>
          <div className="flex flex-wrap gap-1.5">
            {targets.map((target) => (
              <Button
                key={target.log}
                aria-label={target.character.name}
                aria-pressed={isCaught(target)}
                className="min-h-12 max-w-full min-w-12"
                onClick={() => toggle([target])}
              >
                <span className="min-w-0">
                  {isInCrowd(target) ? numberOf(target.log) : target.character.name}
                </span>
              </Button>
            ))}
            <Button
              look="quiet"
              aria-pressed={targets.every(isCaught)}
              onClick={() => toggle(targets)}
            >
              All <span className="sr-only">{name}</span>
            </Button>
          </div>
        </fieldset>
      ))}
      <div className="sticky bottom-0 -mb-2 grid bg-panel py-2">
        <Button
          look="primary"
          className="min-h-13"
          disabled={chosen.length === 0}
          onClick={() => attackOn(chosen)}
        >
          Hit {counted(chosen.length, 'target')}
        </Button>
      </div>
    </Dialog>
  );
}
