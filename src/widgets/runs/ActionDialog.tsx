import { useEffect, useEffectEvent, useMemo, type ReactNode } from 'react';
import { withChanges } from '../../engine/fields';
import { actionOf } from '../../engine/system';
import { givesCondition } from '../../engine/traits/actions';
import type { LogId } from '../../log/ids';
import type { Saved } from '../../store/commands/attempt';
import { closeRun, editRun, submitRun, type Run } from '../../store/commands/runs';
import { tableNow } from '../../store/state';
import { useCharacter } from '../../store/views';
import type { OpenBatch } from '../../table/batch';
import { requestOn } from '../../table/requests';
import { wholeInput, type SingleAction } from '../../table/single-action';
import type { CharacterView } from '../../table/views';
import { notify } from '../../ui/Toast';
import { ActionResult } from './ActionResult';
import { offersAfter } from './Offers';
import { openAction } from '../pad/open-action';
import { Pad } from '../pad/Pad';
import { RunDialog } from './RunDialog';

type ActionBatch = OpenBatch<[LogId, SingleAction]>;

/** Takes one action from its pad, through its questions, to its result. */
export function ActionDialog({ run, batch }: { run: Run; batch: ActionBatch }): ReactNode {
  const [log, single] = batch.args;
  const { saved, hasPad } = run;
  const view = useCharacter(log);
  const action = view?.character.present ? actionOf(view.system, single.action) : undefined;
  const line = saved && !hasPad && !run.retake ? routineLine(saved) : undefined;
  const isOver = !action || line !== undefined || saved?.played.length === 0;

  const announce = useEffectEvent((text: string) => {
    const [offer] = view && saved?.played[0] ? offersAfter(view, saved.played[0]) : [];
    const button = offer && { label: offer.label, run: () => openAction(log, offer) };
    notify(text, button);
  });
  useEffect(() => {
    if (line) announce(line);
    if (isOver) closeRun(batch.id);
  }, [isOver, line, batch.id]);
  if (!view || isOver) return null;

  const { caption } = single;
  return (
    <RunDialog
      {...{ run, caption }}
      title={action.label}
      pad={<Entering {...{ view, batch, caption }} />}
      result={saved && <ActionResult {...{ saved, caption }} />}
    />
  );
}

/** Routine results get a line. Grave ones, and days gone by, get the whole account. */
function routineLine({ played: [only], wasSaved }: Saved): string | undefined {
  if (!only || !wasSaved) return undefined;
  const { verdict, gains, days } = only.result;
  if (days > 0 || (verdict.severity ?? 0) >= 5) return undefined;
  const isSaidTwice = givesCondition(only.request.actionId) && gains.length > 0;
  const told = [...(isSaidTwice ? [] : [verdict]), ...gains].map(({ label }) => label);
  return [...new Set(told)].join(' · ');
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
