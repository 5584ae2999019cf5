import type { ReactNode } from 'react';
import type { Prompt } from '../../engine/status';
import { mayTake, type Played } from '../../store/commands/runner';
import { useCharacter } from '../../store/views';
import { Button, ButtonRow } from '../../ui/Button';

const OVERRULE: Prompt = { label: 'Overrule', action: 'overrule' };

/** What the rules offer after a result, for as long as it still applies. */
export function Offers({
  played,
  onTake,
}: {
  played: Played;
  onTake: (offer: Prompt) => void;
}): ReactNode {
  const view = useCharacter(played.request.view.log);
  if (!view) return null;
  const { dead, cheatDeath, prompts } = view.status;
  const forTheDead = [
    cheatDeath ?? [],
    prompts.filter(({ action }) => action !== cheatDeath?.action),
    OVERRULE,
  ].flat();
  const offers = dead ? forTheDead : (played.result.verdict.offers ?? []);
  return (
    <ButtonRow className="text-sm empty:hidden">
      {offers
        .filter((offer) => mayTake(view, offer))
        .map((offer) => (
          <Button
            key={offer.label}
            once
            className={offer === cheatDeath ? 'border-accent! text-accent' : ''}
            onClick={() => onTake(offer)}
          >
            {offer.label}
          </Button>
        ))}
    </ButtonRow>
  );
}
