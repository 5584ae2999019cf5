/** How far the task at the head of the write queue has got, once it has taken long enough to notice. */
import { create } from 'zustand';

const NOTICEABLE_MS = 250;

/** From 0 to 1. It is apart from the main store, whose every change is heard by every card. */
export const useProgress = create<{ share?: number }>(() => ({}));

let startedAt: number | undefined;

export async function withProgress<Result>(task: () => Promise<Result>): Promise<Result> {
  startedAt = performance.now();
  try {
    return await task();
  } finally {
    startedAt = undefined;
    useProgress.setState({ share: undefined });
  }
}

/** In whole per cents, so that a thousand small steps do not each redraw the bar. */
export function showProgress(share: number): void {
  if (startedAt === undefined || performance.now() - startedAt < NOTICEABLE_MS) return;
  useProgress.setState({ share: Math.min(1, Math.floor(share * 100) / 100) });
}
