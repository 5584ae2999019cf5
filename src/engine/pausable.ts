/**
 * Work that says where it may be paused. A fold, or a walk through the odds, is written this way
 * once. It is then run at one go where it is short, or in slices so that the page stays alive.
 */

/** It may yield the share that is done, from 0 to 1. */
export type Pausable<Result> = Generator<number | void, Result, void>;

export function atOnce<Result>(work: Pausable<Result>): Result {
  for (;;) {
    const next = work.next();
    if (next.done) return next.value;
  }
}

/** For quick steps, where a pause after each would cost more than the step. */
const BETWEEN_PAUSES = 200;

export function* pausingMap<Item, Result>(
  items: Iterable<Item>,
  change: (item: Item) => Result,
): Pausable<Result[]> {
  const results: Result[] = [];
  for (const item of items) {
    if (results.push(change(item)) % BETWEEN_PAUSES === 0) yield;
  }
  return results;
}

export function* pausingFilter<Item>(
  items: Item[],
  isWanted: (item: Item) => unknown,
): Pausable<Item[]> {
  const wanted = yield* pausingMap(items, isWanted);
  return items.filter((_, index) => wanted[index]);
}
