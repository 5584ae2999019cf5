import type { ReactNode } from 'react';
import type { Prompt } from '../../engine/status';
import { useCharacter } from '../../store/views';
import type { Played } from '../../table/batch';
import { mayTake, type CharacterView } from '../../table/views';
import { Button, ButtonRow } from '../../ui/Button';

const OVERRULE: Prompt = { label: 'Overrule', action: 'overrule' };

/** What the rules offer after a result, for as long as it still applies. */
export function offersAfter(view: CharacterView, { result }: Played): Prompt[] {
  const { dead, cheatDeath, prompts } = view.status;
  const forTheDead = [
    cheatDeath ?? [],
    prompts.filter(({ action }) => action !== cheatDeath?.action),
    OVERRULE,
  ].flat();
  return (dead ? forTheDead : (result.verdict.offers ?? [])).filter((offer) =>
    mayTake(view, offer),
  );
}

export function Offers({
  played,
  onTake,
}: {
  played: Played;
  onTake: (offer: Prompt) => void;
}): ReactNode {
  const view = useCharacter(played.request.view.log);
  if (!view) return null;
  return (
    <ButtonRow className="text-sm empty:hidden">
      {offersAfter(view, played).map((offer) => (
        <Button
          key={offer.label}
          once
          className={offer === view.status.cheatDeath ? 'border-accent! text-accent' : ''}
          onClick={() => onTake(offer)}
        >
          {offer.label}
        </Button>
      ))}
    </ButtonRow>
  );
}
