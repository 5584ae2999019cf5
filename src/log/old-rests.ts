/**
 * Version 0.1 stores a rest of any length as one event with no name, and cannot apply the days that
 * later versions pass. Its player may therefore enter those days again, and only the table knows.
 */
import { sum } from '../engine/numbers';
import type { Copy } from './copies';
import { causeOf } from './entry';
import type { Review } from './review';
import { hasSeen, isCounted } from './revision';

export function isOldRest({ first }: Copy): boolean {
  return first.v === 1 && causeOf(first)?.action === 'passDays';
}

/** `days` are the copies of the days that count, and `earlier` are the events before the rest. */
export function oldRestReview(
  rest: Copy,
  days: Copy[],
  earlier: { copy: Copy }[],
): Review | undefined {
  const unknowing = days.filter(({ first }) => !hasSeen(first, rest.first));
  if (unknowing.every(({ first }) => isCounted(rest.standing.confirmed, first))) return undefined;

  // A rest that was removed since the update has been matched with as many days as it was long.
  const removed = earlier
    .map(({ copy }) => copy)
    .filter((copy) => isOldRest(copy) && copy.standing.undone && copy.standing.v > 1);
  const matched = sum(removed.map(({ first }) => Number(causeOf(first)?.input.days)));
  const left = new Set(unknowing.map(({ when }) => when.day)).size - matched;
  return left > 0 ? { kind: 'oldRest', days: left } : undefined;
}
