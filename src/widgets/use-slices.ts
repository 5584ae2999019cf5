import { useEffect, useMemo, useState } from 'react';
import { afterPaint } from '../device/after-paint';

/** Under a frame, so that taps and scrolling are served between slices. */
const SLICE_MS = 10;

/** A wait for work, too short to feel, that spares most work a frame of "Working out…". */
export const QUICK_MS = 30;

/** Long work that pauses often. Some pauses give what has been found so far. */
type Work<Found> = Iterator<Found | number | void, Found, undefined>;

interface SoFar<Found> {
  found?: Found;
  isDone: boolean;
}

function workFor<Found>(milliseconds: number, work: Work<Found>): SoFar<Found> {
  const progress: SoFar<Found> = { isDone: false };
  const until = performance.now() + milliseconds;
  while (!progress.isDone && performance.now() < until) {
    const { value, done = false } = work.next();
    if (typeof value === 'object') progress.found = value;
    progress.isDone = done;
  }
  return progress;
}

/**
 * Does the work a slice at a time, and starts afresh when `begin` is another function. It may first
 * hold up the drawing for `waitMs`, so that work which turns out to be quick is shown at once.
 */
export function useSlices<Found extends object | void>(
  begin: () => Work<Found>,
  waitMs = 0,
): SoFar<Found> {
  const { work, first } = useMemo(() => {
    const begun = begin();
    return { work: begun, first: workFor(waitMs, begun) };
  }, [begin, waitMs]);
  const [later, setLater] = useState<SoFar<Found> & { of: Work<Found> }>();

  useEffect(() => {
    let isWanted = !first.isDone;
    function workSome(): void {
      if (!isWanted) return;
      const progress = workFor(SLICE_MS, work);
      if (progress.found) setLater({ ...progress, of: work });
      if (!progress.isDone) setTimeout(workSome);
    }
    if (isWanted) afterPaint(workSome);
    return () => void (isWanted = false);
  }, [work, first]);

  return later?.of === work ? later : first;
}
