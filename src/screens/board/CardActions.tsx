import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import type { CharacterView } from '../../store/views';
import { Button } from '../../ui/Button';
import { CheatDeathButton } from '../../widgets/conditions/CheatDeathButton';
import { ConditionButton } from '../../widgets/conditions/ConditionButton';
import { HealButton } from '../../widgets/conditions/HealButton';
import { openAction } from '../../widgets/pad/open-action';
import { RescueButton } from '../../widgets/rescue/RescueButton';

/** The row of buttons at the foot of a card. */
export function CardActions({ view }: { view: CharacterView }): ReactNode {
  const { log, character, status } = view;
  return (
    <div className="mt-auto flex flex-wrap justify-end gap-1 text-[0.8125rem] *:px-2">
      {status.dead ? (
        <>
          <CheatDeathButton view={view} />
          <Button
            once
            onClick={() => openAction(log, { action: 'overrule' }, { caption: character.name })}
          >
            Overrule <span className="sr-only">the death of {character.name}</span>
          </Button>
        </>
      ) : (
        <>
          <RescueButton view={view} />
          <EndTurnButton view={view} />
          <ConditionButton view={view} />
          <HealButton view={view} />
        </>
      )}
    </div>
  );
}

/** Marks their turn as over, in a system whose conditions count turns. */
function EndTurnButton({ view }: { view: CharacterView }): ReactNode {
  const { log, system, character, party, status } = view;
  const { name } = character;
  if (!party?.fight || system.actions.endTurn.onlyInOrder) return null;
  return (
    <Button
      once
      look="quiet"
      aria-disabled={status.hasActed}
      className="flex-col gap-0! px-0! py-0! text-xs aria-disabled:text-accent aria-disabled:opacity-100!"
      onClick={() => status.hasActed || openAction(log, { action: 'endTurn' }, { caption: name })}
    >
      <span className="grid size-5 place-items-center rounded-full border-2">
        {status.hasActed && <Check aria-hidden size="1em" strokeWidth={4} />}
      </span>
      <span className="sr-only">{name}: </span>
      {status.hasActed ? 'Acted' : 'End turn'}
    </Button>
  );
}
