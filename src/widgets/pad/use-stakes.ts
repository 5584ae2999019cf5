/** Odds for the pad. However many dice are typed, finding them never freezes the page. */
import { useMemo } from 'react';
import type { Odds } from '../../engine/odds';
import type { Answers } from '../../engine/questions';
import type { ActionRequest } from '../../log/content';
import { previewOf, quickOddsOf, type Preview } from '../../store/queries/stakes';
import { idOfSystem } from '../../systems/registry';
import type { Given } from '../../worker/thread';
import { useWork } from '../use-work';

export const WORKING_OUT = 'Working out the odds…';

export interface Stakes extends Preview {
  odds?: Odds;
  /** The odds have yet to come. */
  isPending: boolean;
}

/** Most odds are known at once, and the rest go to the worker. None is sought until `isDue`. */
export function useStakes(request: ActionRequest, answers?: Answers, isDue = true): Stakes {
  const preview = useMemo(() => previewOf(request, answers), [request, answers]);
  // Until a choice is made, its own buttons say what each option costs.
  const hasOdds = preview.question?.kind !== 'choice' || preview.question.showsOdds === true;
  const { quick, job } = useMemo((): { quick?: Odds; job?: Given<'odds'> } => {
    if (!hasOdds || !isDue) return {};
    const quick = quickOddsOf(request, answers);
    if (quick) return { quick };
    const { system, actionId, input } = request;
    const { shape: _, ...situation } = request.situation;
    return { job: [idOfSystem(system), actionId, situation, input, answers ?? {}] };
  }, [request, answers, hasOdds, isDue]);
  const odds = useWork('odds', job).result ?? quick;
  return { ...preview, odds, isPending: hasOdds && !odds };
}
