import { useEffect, type ReactNode } from 'react';
import type { Prompt } from '../../engine/status';
import type { Saved } from '../../store/commands/attempt';
import { afterPaint } from '../../device/after-paint';
import { closeRun } from '../../store/commands/runs';
import type { Played } from '../../table/batch';
import { remember } from '../pad/inputs';
import { Offers } from './Offers';
import { openAction } from '../pad/open-action';
import { FreshOutcome } from './Outcome';
import { NotSaved, ResultButtons } from './ResultButtons';
import SecondChances from './SecondChances';

/** What came of one action, with what the rules offer next. */
export function ActionResult({ saved, caption }: { saved: Saved; caption?: string }): ReactNode {
  const played = saved.played[0] as Played;
  const { request } = played;

  useEffect(() => {
    afterPaint(() => remember(request.view, request.action, request.input));
  }, [request]);

  function goOn(prompt: Prompt): void {
    closeRun(saved.id);
    openAction(request.view.log, prompt, { caption });
  }

  return (
    <>
      <NotSaved saved={saved} />
      <FreshOutcome played={played} caption={caption} />
      <ResultButtons saved={saved}>
        <SecondChances saved={saved} played={played} />
        <Offers played={played} onTake={goOn} />
      </ResultButtons>
    </>
  );
}
