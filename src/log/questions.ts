/** Gathers the reviews that have one cause into one question. */
import { touchesSheet } from './content';
import { isUnderstood } from './entry';
import type { LogEvent } from './fold';
import type { Review } from './review';
import { hasSeen } from './revision';

/** The oldest open question. Answering it may settle or raise those after it. */
export interface OpenQuestion {
  review: Review;
  event: LogEvent;
  /** That event, and the later ones that are in doubt for the same cause. */
  affected: LogEvent[];
  /** All the events from that one on. */
  since: LogEvent[];
  /** The latest earlier event that its writer had not seen as it now stands. */
  cause?: LogEvent;
}

export function firstQuestion(events: LogEvent[]): OpenQuestion | undefined {
  const first = events.findIndex(({ review }) => review);
  const since = events.slice(first);
  const [event, ...later] = since.filter(({ review }) => review);
  if (!event?.review) return undefined;
  const next = later.findIndex(({ followsOn }) => !followsOn);
  const affected = [event, ...(next < 0 ? later : later.slice(0, next))];
  const cause = events
    .slice(0, first)
    .findLast(
      ({ entry }) =>
        isUnderstood(entry) && entry.effects.some(touchesSheet) && !hasSeen(event.entry, entry),
    );
  return { review: event.review, event, affected, since, cause };
}
