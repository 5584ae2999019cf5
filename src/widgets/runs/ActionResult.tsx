import { useEffect, type ReactNode } from 'react';
import type { Prompt } from '../../engine/status';
import type { Saved } from '../../store/commands/attempt';
import { afterPaint } from '../../device/after-paint';
import { closeRun } from '../../store/commands/runs';
import type { Played } from '../../table/batch';
import type { SingleAction } from '../../table/single-action';
import type { CharacterView } from '../../table/views';
import { remember } from '../pad/inputs';
import { Offers } from './Offers';
import { openAction } from '../pad/open-action';
import { FreshOutcome } from './Outcome';
import { NotSaved, ResultButtons } from './ResultButtons';
import SecondChances from './SecondChances';

interface ActionResultProps {
  view: CharacterView;
  single: SingleAction;
  saved: Saved;
  caption?: string;
}

export function ActionResult({ view, single, saved, caption }: ActionResultProps): ReactNode {
  const { log } = view;
  const played = saved.played[0] as Played;
  const { request } = played;
  const close = (): void => closeRun(saved.id);

  useEffect(() => {
    afterPaint(() => remember(request.view, request.action, request.input));
  }, [request]);

  function goOn(prompt: Prompt): void {
    close();
    openAction(log, prompt, { caption: single.alongside ? undefined : single.caption });
  }

  return (
    <>
      <NotSaved saved={saved} />
      <FreshOutcome played={played} caption={caption} />
      <ResultButtons saved={saved}>
        {played.result.secondChances.length > 0 && <SecondChances saved={saved} played={played} />}
        <Offers played={played} onTake={goOn} />
      </ResultButtons>
    </>
  );
}
