import { Undo2 } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import type { Prompt } from '../../engine/status';
import { accountOf, type Played, type Saved } from '../../store/commands/runner';
import { closeRun } from '../../store/commands/runs';
import type { SingleAction } from '../../store/commands/single-action';
import { useStore } from '../../store/state';
import type { CharacterView } from '../../store/views';
import { afterPaint } from '../../ui/after-paint';
import { Button, ButtonRow } from '../../ui/Button';
import { Problem } from '../../ui/Page';
import { undoAndSay } from '../UndoButtons';
import { remember } from './inputs';
import { openAction, type ActionOptions } from './open-action';
import { Outcome } from './Outcome';
import { noteAttack } from './recent';

interface ActionResultProps {
  view: CharacterView;
  single: SingleAction;
  saved: Saved;
  caption: string;
}

export function ActionResult({ view, single, saved, caption }: ActionResultProps): ReactNode {
  const { log, status } = view;
  const { request, result } = saved.played[0] as Played;
  const isUnsaved = useStore(({ unsaved }) => !saved.wasSaved && unsaved.length > 0);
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

  function takeBack(): void {
    close();
    void undoAndSay((other) => other === log);
  }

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
      {isUnsaved && (
        <Problem>
          Not saved: this device refused to store it. It is kept, and will be tried again.
        </Problem>
      )}
      <Outcome content={accountOf({ request, result })} caption={caption} />
      <div className="sticky bottom-0 -mb-2 flex flex-col gap-2 bg-panel py-2">
        {!isUnsaved && offers.length > 0 && (
          <ButtonRow className="text-sm">
            {offers.map((offer) => (
              <Button key={offer.label} once onClick={() => goOn(offer)}>
                {offer.label}
              </Button>
            ))}
          </ButtonRow>
        )}
        <ButtonRow className="*:min-h-13">
          {!isUnsaved && (
            <Button once onClick={takeBack}>
              <Undo2 aria-hidden size="1.1em" /> Undo
            </Button>
          )}
          {single.action === 'hit' && !status.down && !isUnsaved && (
            <Button once onClick={hitAgain}>
              Hit again
            </Button>
          )}
          <Button once look="primary" onClick={close}>
            Done
          </Button>
        </ButtonRow>
      </div>
    </>
  );
}
