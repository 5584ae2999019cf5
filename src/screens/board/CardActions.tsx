import { clsx } from 'clsx';
import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { weaponsOf } from '../../engine/fight';
import { isUp } from '../../engine/status';
import { hasTurnOrder } from '../../log/records/party';
import { tableNow } from '../../store/state';
import { hasHadTurn } from '../../table/turn-order';
import type { CharacterView } from '../../table/views';
import { Button } from '../../ui/Button';
import { ConditionButton } from '../../widgets/conditions/ConditionButton';
import { HealButton } from '../../widgets/conditions/HealButton';
import { openAction } from '../../widgets/pad/open-action';
import { PromptButton } from '../../widgets/pad/PromptButton';
import { OVERRULE } from '../../widgets/pad/Prompts';
import { RescueButton } from '../../widgets/rescue/RescueButton';
import { WeaponButtons } from './attack/WeaponButtons';

const MOST_WEAPONS = 2;

/** The row of buttons at the foot of a card. For the dying, the rescue takes the weapons' place. */
export function CardActions({ view }: { view: CharacterView }): ReactNode {
  const { character, status } = view;
  const isCrowded = Boolean(status.deathClock) || weaponsOf(character.sheet).length > 1;
  return (
    <div className="mt-auto flex flex-wrap justify-end gap-1 text-[0.8125rem] *:px-1.5">
      {status.dead ? (
        <>
          {status.cheatDeath && (
            <PromptButton
              look="primary"
              view={view}
              prompt={status.cheatDeath}
              options={{ dice: 'mine' }}
            />
          )}
          <PromptButton view={view} prompt={OVERRULE}>
            Overrule <span className="sr-only">the death of {character.name}</span>
          </PromptButton>
        </>
      ) : (
        <>
          <div className="flex min-w-min flex-1 gap-1 px-0! *:px-1 *:py-0 *:flex-auto empty:hidden">
            {status.deathClock ? <RescueButton view={view} /> : <Weapons view={view} />}
          </div>
          <ConditionButton
            view={view}
            className={clsx(
              isCrowded && 'px-0.5! py-0! text-[0.6875rem] *:flex-col *:gap-0! [&_svg]:size-4',
            )}
          />
          <HealButton view={view} />
        </>
      )}
    </div>
  );
}

/** The buttons that the row has no room for, which stand under the card's figure. */
export function SpareActions({ view }: { view: CharacterView }): ReactNode {
  if (view.status.dead) return null;
  return (
    <>
      {view.status.deathClock && <Weapons view={view} most={1} />}
      <EndTurnButton view={view} />
    </>
  );
}

function Weapons({ view, most = MOST_WEAPONS }: { view: CharacterView; most?: number }): ReactNode {
  return isUp(view.status) && <WeaponButtons view={view} owner={view.character.name} most={most} />;
}

/** Marks their turn as over, in a system whose conditions count turns. A turn order does this itself. */
function EndTurnButton({ view }: { view: CharacterView }): ReactNode {
  const { log, system, character, party } = view;
  const { name } = character;
  if (!party?.fight || system.actions.endTurn.onlyInOrder || hasTurnOrder(party)) return null;
  const hasActed = hasHadTurn(tableNow(), view);
  return (
    <Button
      once
      look="quiet"
      aria-disabled={hasActed}
      className="flex-col gap-0! px-0! py-0! text-xs aria-disabled:text-accent aria-disabled:opacity-100!"
      onClick={() => hasActed || openAction(log, { action: 'endTurn' })}
    >
      <span className="grid size-5 place-items-center rounded-full border-2">
        {hasActed && <Check aria-hidden size="1em" strokeWidth={4} />}
      </span>
      <span className="sr-only">{name}: </span>
      {hasActed ? 'Acted' : 'End turn'}
    </Button>
  );
}
