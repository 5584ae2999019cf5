import { useEffect, type ReactNode } from 'react';
import type { Prompt } from '../../engine/status';
import { accountOf, type Played, type Saved } from '../../store/commands/runner';
import { closeRun } from '../../store/commands/runs';
import type { SingleAction } from '../../store/commands/single-action';
import type { CharacterView } from '../../store/views';
import { afterPaint } from '../../ui/after-paint';
import { Button, ButtonRow } from '../../ui/Button';
import { remember } from './inputs';
import { openAction, type ActionOptions } from './open-action';
import { Outcome } from './Outcome';
import { noteAttack } from './recent';
import { NotSaved, ResultButtons } from './ResultButtons';

interface ActionResultProps {
  view: CharacterView;
  single: SingleAction;
  saved: Saved;
  caption: string;
}

export function ActionResult({ view, single, saved, caption }: ActionResultProps): ReactNode {
  const { log, status } = view;
  const { request, result } = saved.played[0] as Played;
  const offers = status.dead
    ? [...status.prompts, { label: 'Overrule', action: 'overrule' }]
    : (result.verdict.offers ?? []);
  const close = (): void => closeRun(saved.id);

  useEffect(() => {
    afterPaint(() => {
      remember(request.view, request.action, request.input);
      if (request.actionId === 'hit') noteAttack(request.view.log, request.action, request.input);
    });
  }, [request]);

  function goOn(prompt: Pick<Prompt, 'action' | 'input'>, options?: ActionOptions): void {
    close();
    openAction(log, prompt, { caption: single.alongside ? undefined : single.caption, ...options });
  }

  /** The same attack again, with the numbers that belong to one hit cleared. */
  function hitAgain(): void {
    const { location } = single.input;
    goOn({ action: 'hit', input: location ? { location } : {} }, { inFight: single.inFight });
  }

  return (
    <>
      <NotSaved saved={saved} />
      <Outcome content={accountOf({ request, result })} caption={caption} />
      <ResultButtons
        saved={saved}
        onHitAgain={single.action === 'hit' && !status.down ? hitAgain : undefined}
      >
        <ButtonRow className="text-sm empty:hidden">
          {offers.map((offer) => (
            <Button key={offer.label} once onClick={() => goOn(offer)}>
              {offer.label}
            </Button>
          ))}
        </ButtonRow>
      </ResultButtons>
    </>
  );
}
