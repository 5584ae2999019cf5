import { Dices, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { coerce } from '../../engine/coerce';
import { titleOf } from '../../log/content';
import { requestOn } from '../../store/commands/actions';
import { save } from '../../store/storage/save';
import type { CharacterView } from '../../store/views';
import { clearing } from '../../store/commands/sent-hits';
import { Button } from '../../ui/Button';
import { describeInput } from '../pad/inputs';
import { openAction } from '../pad/open-action';

export function SentHits({ view }: { view: CharacterView }): ReactNode {
  const { log, character, party, system } = view;
  const shape = system.actions.hit.input;

  return party?.sentHits
    .filter(({ sheet }) => sheet === log)
    .map(({ id, input: sent }) => {
      const input = coerce(shape, sent);
      const title = titleOf(requestOn(view, 'hit', input));
      const cleared = (how: string): ReturnType<typeof clearing>[] => [
        clearing(character.party, id, `Sent hit ${how} for ${character.name}`),
      ];
      const roll = (): void =>
        openAction(
          log,
          { action: 'hit', input },
          { eventId: id, caption: 'From the GM', alongside: cleared('rolled') },
        );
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
          <Button
            once
            aria-label={`Dismiss: ${title}`}
            onClick={() => save('Dismiss a sent hit', cleared('dismissed'))}
          >
            <X aria-hidden />
          </Button>
        </div>
      );
    });
}
