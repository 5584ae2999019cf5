import { useEffect, useMemo, type ReactNode } from 'react';
import { useLocation } from 'wouter';
import { afterPaint } from '../../device/after-paint';
import { withChanges } from '../../engine/fields';
import { actionOf } from '../../engine/system';
import { givesCondition } from '../../engine/traits/actions';
import type { LogId } from '../../log/ids';
import type { Saved } from '../../store/commands/attempt';
import { closeRun, editRun, submitRun, type Run } from '../../store/commands/runs';
import { tableNow } from '../../store/state';
import { useCharacter } from '../../store/views';
import type { OpenBatch, Played } from '../../table/batch';
import { requestOn } from '../../table/requests';
import { wholeInput, type SingleAction } from '../../table/single-action';
import type { CharacterView } from '../../table/views';
import { remember } from '../pad/inputs';
import { logIn } from '../paths';
import { Offers, offersAfter } from './Offers';
import { openAction } from '../pad/open-action';
import { Pad } from '../pad/Pad';
import { FreshOutcome } from './Outcome';
import { ResultButtons } from './ResultButtons';
import { RunDialog, RunOver } from './RunDialog';
import SecondChances from './SecondChances';

type ActionBatch = OpenBatch<[LogId, SingleAction]>;

/** Takes one action from its pad, through its questions, to its result. */
export function ActionDialog({ run, batch }: { run: Run; batch: ActionBatch }): ReactNode {
  const [log, single] = batch.args;
  const { saved, hasPad } = run;
  const view = useCharacter(log);
  const action = view?.character.present ? actionOf(view.system, single.action) : undefined;
  const [path] = useLocation();
  const [played] = saved?.played ?? [];
  if (!view || !action || (saved && !played)) return <RunOver run={run} />;
  if (isCallGone(run, single, view))
    return <RunOver run={run} line="That test has been rolled elsewhere, or called off" />;

  const line = saved && !hasPad && !run.retake ? routineLine(saved) : undefined;
  if (played && line !== undefined) {
    const [offer] = offersAfter(view, played);
    return (
      <RunOver
        {...{ run, line }}
        action={offer && { label: offer.label, run: () => openAction(log, offer) }}
      />
    );
  }

  // On their own sheet it is plain whose action this is.
  const caption = logIn(path) === log ? undefined : view.character.name;
  return (
    <RunDialog
      run={run}
      title={action.label}
      pad={<Entering {...{ view, batch, caption }} />}
      result={saved && played && <Result {...{ saved, played, caption }} />}
    />
  );
}

/** Its own answer closes the call too, so a run that is being saved or rerolled is left alone. */
function isCallGone(run: Run, { call }: SingleAction, { party }: CharacterView): boolean {
  const isUnanswered = !run.saved && !run.isBusy && !run.retake;
  return call !== undefined && isUnanswered && !party?.calls.some(({ id }) => id === call);
}

/** What came of it, with what the rules offer next. */
function Result({
  saved,
  played,
  caption,
}: {
  saved: Saved;
  played: Played;
  caption?: string;
}): ReactNode {
  const { request } = played;
  useEffect(() => {
    afterPaint(() => remember(request.view, request.action, request.input));
  }, [request]);
  return (
    <>
      <FreshOutcome played={played} caption={caption} />
      <ResultButtons saved={saved}>
        <SecondChances saved={saved} played={played} />
        <Offers played={played} onTaken={() => closeRun(saved.id)} />
      </ResultButtons>
    </>
  );
}

/** Routine results get a line. Grave ones, and days gone by, get the whole account. */
function routineLine({ played: [only], wasSaved }: Saved): string | undefined {
  if (!only || !wasSaved) return undefined;
  const { verdict, gains, days } = only.result;
  if (days > 0 || (verdict.severity ?? 0) >= 5) return undefined;
  const isSaidTwice = givesCondition(only.request.actionId) && gains.length > 0;
  const told = [...(isSaidTwice ? [] : [verdict]), ...gains].map(({ label }) => label);
  return told.join(' · ');
}

interface EnteringProps {
  view: CharacterView;
  batch: ActionBatch;
  caption?: string;
}

function Entering({ view, batch, caption }: EnteringProps): ReactNode {
  const [log, single] = batch.args;
  const request = useMemo(
    () =>
      requestOn(tableNow(), view, single.action, wholeInput(view, single), {
        eventId: batch.id,
        ...single,
      }),
    [view, single, batch.id],
  );

  return (
    <Pad
      {...{ view, request, caption }}
      onChange={(changes) =>
        editRun(batch, log, { ...single, input: withChanges(single.input, changes) })
      }
      onSubmit={(dice) => submitRun(batch.id, dice)}
      onClose={() => closeRun(batch.id)}
    />
  );
}
