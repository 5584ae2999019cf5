import { useSyncExternalStore } from 'react';
import { afterPaint } from '../device/after-paint';
import { useRuns } from '../store/commands/runs';
import { useStore, type State } from '../store/state';

function subscribe(redraw: () => void): () => void {
  return useStore.subscribe(() => {
    if (useRuns.getState().runs.some(({ hasPad }) => hasPad)) afterPaint(redraw);
    else redraw();
  });
}

/**
 * As `useStore`, for a part of the screen that a pad covers. While one is open, it hears of a change
 * only after the next paint, so that a hit's result does not wait for the sheet behind it.
 */
export function useStoreUnderPad<Value>(select: (state: State) => Value): Value {
  return useSyncExternalStore(subscribe, () => select(useStore.getState()));
}
