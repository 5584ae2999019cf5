/** Odds for the pad. However many dice are typed, finding them never freezes the page. */
import { useCallback } from 'react';
import type { Data } from '../../engine/fields';
import type { Pausable } from '../../engine/pausable';
import type { Answers } from '../../engine/questions';
import type { ActionRequest } from '../../log/content';
import { findingStakes, type Stakes } from '../../store/queries/stakes';
import { QUICK_MS, useSlices } from '../use-slices';

export const WORKING_OUT = 'Working out the odds…';

/** Gives nothing until they have been worked out. */
export function useStakes(
  request: ActionRequest,
  answers: Answers | undefined,
  waitMs = QUICK_MS,
): Stakes | undefined {
  const begin = useCallback(() => findingStakes(request, answers), [request, answers]);
  return useSlices(begin, waitMs).found;
}

/** Enough for every digit after 3d10+, and little enough not to warm a phone. */
const MOST_RUNS_AHEAD = 4000;

/**
 * While the finger is on its way to the next key, works out the stakes with each input that the key
 * could give. They are kept, so the tap has only to draw them.
 */
export function useStakesAhead(
  request: ActionRequest,
  answers: Answers | undefined,
  nextInputs: () => Data[],
): void {
  function* finding(): Pausable<void> {
    let runsLeft = MOST_RUNS_AHEAD;
    for (const input of nextInputs()) {
      for (const pause of findingStakes({ ...request, input }, answers)) {
        if (--runsLeft < 0) return;
        yield pause;
      }
    }
  }
  // It starts afresh each time that the pad is drawn, and passes quickly over what is known.
  useSlices(finding);
}
