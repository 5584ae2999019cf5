import type { Pausable } from '../engine/pausable';

/** Short enough that a tap is answered at once, and long enough that the pauses cost little. */
const SLICE_MS = 20;

/** Shared, so that many short pieces of work in a row pause as one long one does. */
let sliceEnd = 0;

/** Runs work with pauses in which the page can draw. A database transaction would end at the first. */
export async function inSlices<Result>(
  work: Pausable<Result>,
  onProgress?: (share: number) => void,
): Promise<Result> {
  let share = 0;
  for (;;) {
    const next = work.next();
    if (next.done) return next.value;
    share = next.value ?? share;
    if (performance.now() < sliceEnd) continue;
    onProgress?.(share);
    await pauseIfDue();
  }
}

export async function pauseIfDue(): Promise<void> {
  if (performance.now() < sliceEnd) return;
  await nextTask();
  sliceEnd = performance.now() + SLICE_MS;
}

/** By a message, since a timer in a hidden tab waits for a second or more. */
function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.addEventListener('message', () => resolve(port1.close()));
    port1.start();
    port2.postMessage(null);
  });
}
