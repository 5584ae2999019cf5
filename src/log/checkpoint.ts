/** A fold stopped a little short of a log's end, so that an undo folds only what came after. */
import type { Character } from './records/character';
import { countIn, FORMAT, type Entry, type VersionVector } from './entry';
import type { FoldState, LogEvent } from './fold';
import { fromCurrent } from './formats';
import { comesNext } from './records/time';

/** The end of a stretch of the log that has been folded. */
export interface Boundary extends FoldState {
  /** It has taken in every event up to this place, and no other. */
  place: number;
  /** The last entry of each device, among those up to that place. */
  reached: VersionVector;
}

/** The events left after a checkpoint: a whole fight to undo, and a first page for the Log tab. */
const TAIL = 60;

/**
 * Whether an entry leaves all that lies before the boundary as it is, and comes after it: its
 * writer had seen all of that, and played it no earlier.
 */
export function isPast({ place, reached, record }: Boundary, entry: Entry): boolean {
  if (entry.v !== FORMAT || !(entry.place > place && entry.order > place)) return false;
  const revision = fromCurrent(entry);
  const { clock } = record as Partial<Character>;
  const saw = { ...revision.saw, [entry.device]: entry.seq - 1 };
  return (
    revision.saw !== undefined &&
    Object.entries(reached).every(([device, count]) => countIn(saw, device) >= count) &&
    (!clock || comesNext(clock, revision))
  );
}

/** The checkpoint to keep after folding `entries` into `events`, from `start` or from nothing. */
export function checkpointAfter(
  entries: Entry[],
  events: LogEvent[],
  start?: Boundary,
): Boundary | undefined {
  if (events.length < 2 * TAIL) return start;
  const byId = new Map(entries.map((entry) => [entry.id, entry]));
  const entriesOf = ({ copies }: LogEvent): Entry[] =>
    copies.flatMap(({ revisions }) => revisions.map(({ id }) => byId.get(id) as Entry));
  const places: number[] = [];
  for (const { copies } of events) {
    places.push(Math.max(places.at(-1) ?? 0, ...copies.map(({ first }) => first.place)));
  }

  // The best cut leaves a tail of the wanted length. The very end of the log will always do.
  const lengths = Array.from({ length: 2 * TAIL }, (_, tail) => tail).toSorted(
    (one, other) => Math.abs(one - TAIL) - Math.abs(other - TAIL),
  );
  for (const length of lengths) {
    const cut = events.length - length;
    const place = places[cut - 1] as number;
    const tail = events.slice(cut).flatMap(entriesOf);
    const boundary = { ...(events[cut - 1] as LogEvent).after, place, reached: {} };
    if (!tail.every((entry) => isPast(boundary, entry))) continue;
    boundary.reached = reachedBy(entries, place, start);
    if (tail.every((entry) => isPast(boundary, entry))) return boundary;
  }
  return start;
}

function reachedBy(entries: Entry[], place: number, start?: Boundary): VersionVector {
  const reached = { ...start?.reached };
  for (const { device, seq, order } of entries) {
    if (order <= place && seq > countIn(reached, device)) reached[device] = seq;
  }
  return reached;
}
