/** Odds for the pad. However many dice are typed, finding them never freezes the page. */
import { useMemo } from 'react';
import type { Answers } from '../../engine/questions';
import type { ActionRequest } from '../../log/content';
import { quickStakesOf, previewOf, type Stakes } from '../../store/queries/stakes';
import { idOfSystem } from '../../systems/registry';
import type { Given } from '../../worker/thread';
import { useWork } from '../use-work';

export const WORKING_OUT = 'Working out the odds…';

/** Most are known at once. The rest go to the worker, and nothing is given until they are back. */
export function useStakes(
  request: ActionRequest | undefined,
  answers?: Answers,
): Stakes | undefined {
  const quick = useMemo(() => request && quickStakesOf(request, answers), [request, answers]);
  const job = useMemo((): Given<'odds'> | undefined => {
    if (!request || quick) return undefined;
    const { system, actionId, input } = request;
    const { shape: _, ...situation } = request.situation;
    return [idOfSystem(system), actionId, situation, input, answers ?? {}];
  }, [request, answers, quick]);
  const odds = useWork('odds', job).result;
  return quick ?? (request && odds && { ...previewOf(request, answers), odds });
}
