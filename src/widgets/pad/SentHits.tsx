import { Dices, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { coerce } from '../../engine/coerce';
import { titleOf } from '../../log/content';
import { dismissSentHit, sentHitOptions } from '../../store/commands/sent-hits';
import { tableNow } from '../../store/state';
import { requestOn } from '../../table/requests';
import type { CharacterView } from '../../table/views';
import { Button } from '../../ui/Button';
import { describeInput } from './inputs';
import { openAction } from './open-action';

export function SentHits({ view }: { view: CharacterView }): ReactNode {
  const { log, party, system } = view;
  const shape = system.actions.hit.input;

  return party?.sentHits
    .filter(({ sheet }) => sheet === log)
    .map(({ id, input: sent }) => {
      const input = coerce(shape, sent);
      const title = titleOf(requestOn(tableNow(), view, 'hit', input));
      const roll = (): void => openAction(log, { action: 'hit', input }, sentHitOptions(view, id));
      return (
        <div key={id} className="flex gap-1.5 text-sm">
          <Button
            once
            look="primary"
            className="min-w-0 grow"
            disabled={view.status.dead}
            onClick={roll}
          >
            <Dices aria-hidden size="1.1em" className="shrink-0" />
            <span className="min-w-0 text-left">
              Roll the GM’s hit{' '}
              <span className="block text-xs font-normal">
                {title} · {describeInput(shape, input)}
              </span>
            </span>
          </Button>
          <Button once aria-label={`Dismiss: ${title}`} onClick={() => dismissSentHit(view, id)}>
            <X aria-hidden />
          </Button>
        </div>
      );
    });
}
