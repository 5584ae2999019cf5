import { useEffect, useState } from 'react';

/** Under a frame, so that taps and scrolling are served between slices. */
const SLICE_MS = 10;

/** Long work that pauses often. Some pauses give what has been found so far. */
type Work<Found> = Iterator<Found | undefined, Found, undefined>;

/** Does the work a slice at a time, and starts afresh when `begin` is another function. */
export function useSlices<Found>(begin: () => Work<Found>): { found?: Found; isDone: boolean } {
  const [known, setKnown] = useState<{ of: typeof begin; found: Found; isDone: boolean }>();

  useEffect(() => {
    const work = begin();
    let timer = setTimeout(workSome);

    function workSome(): void {
      const until = performance.now() + SLICE_MS;
      do {
        const { value: found, done: isDone = false } = work.next();
        if (found) setKnown({ of: begin, found, isDone });
        if (isDone) return;
      } while (performance.now() < until);
      timer = setTimeout(workSome);
    }
    return () => clearTimeout(timer);
  }, [begin]);

  return known?.of === begin ? known : { isDone: false };
}
