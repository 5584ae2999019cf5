import type { ReactNode } from 'react';
import type { Prompt } from '../../engine/status';
import { useCharacter } from '../../store/views';
import type { Played } from '../../table/batch';
import { mayTake, type CharacterView } from '../../table/views';
import { ButtonRow } from '../../ui/Button';
import { PromptButton } from '../pad/PromptButton';
import { OVERRULE } from '../pad/Prompts';

/** What the rules offer after a result, for as long as it still applies. */
export function offersAfter(view: CharacterView, { result }: Played): Prompt[] {
  const { dead, cheatDeath, prompts } = view.status;
  const forTheDead = [
    cheatDeath ?? [],
    prompts.filter(({ action }) => action !== cheatDeath?.action),
    { ...OVERRULE, label: 'Overrule' },
  ].flat();
  return (dead ? forTheDead : (result.verdict.offers ?? [])).filter((offer) =>
    mayTake(view, offer),
  );
}

export function Offers({ played, onTaken }: { played: Played; onTaken?: () => void }): ReactNode {
  const view = useCharacter(played.request.view.log);
  if (!view) return null;
  return (
    <ButtonRow className="text-sm empty:hidden">
      {offersAfter(view, played).map((prompt) => (
        <PromptButton
          key={prompt.label}
          {...{ view, prompt, onTaken }}
          className={prompt === view.status.cheatDeath ? 'border-accent! text-accent' : ''}
        >
          {prompt.label}
        </PromptButton>
      ))}
    </ButtonRow>
  );
}
