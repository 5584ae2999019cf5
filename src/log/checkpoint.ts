/** A fold stopped a little short of a log's end, so that an undo folds only what came after. */
import type { Entry } from './entry';
import { DUPLICATE_REACH, takesEffect, type FoldStart, type LogEvent } from './fold';

export interface Checkpoint extends FoldStart {
  /** It has taken in every slot up to this place, and no other. */
  place: number;
  /** How many of those events wait for a review. */
  reviews: number;
}

/** The events left after a checkpoint: a whole fight to undo, and a first page for the Log tab. */
const TAIL = 60;

/** The checkpoint to keep after folding `entries` into `events`, from `start` or from nothing. */
export function checkpointAfter(
  entries: Entry[],
  events: LogEvent[],
  start?: Checkpoint,
): Checkpoint | undefined {
  if (events.length < 2 * TAIL) return start;
  const spans = spansOf(entries);

  for (let cut = events.length - TAIL; cut >= events.length - 2 * TAIL && cut > 0; cut--) {
    const { place } = (events[cut - 1] as LogEvent).entry;
    const next = events[cut] as LogEvent;
    const splitsASlot = spans.some(([first, last]) => !(last <= place || first > place));
    if (splitsASlot || !(next.entry.place > place)) continue;

    const passed = events.slice(0, cut);
    const applied = [...(start?.applied ?? []), ...passed.map(({ entry }) => entry)];
    return {
      place,
      record: next.before,
      applied: applied.filter(takesEffect).slice(-DUPLICATE_REACH),
      reviews: (start?.reviews ?? 0) + passed.filter(({ review }) => review).length,
    };
  }
  return start;
}

/** Entries are stored by order, so one past a checkpoint must be past it by both numbers. */
export function isPast({ place }: Checkpoint, entry: Entry): boolean {
  return entry.place > place && entry.order > place;
}

/** For each slot, the stretch of the log that its entries claim. */
function spansOf(entries: Entry[]): [first: number, last: number][] {
  const spans = new Map<string, [number, number]>();
  for (const { slot, place, order } of entries) {
    const [first, last] = spans.get(slot) ?? [place, place];
    spans.set(slot, [Math.min(first, place, order), Math.max(last, place)]);
  }
  return [...spans.values()];
}
