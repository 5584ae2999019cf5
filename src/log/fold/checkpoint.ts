/** A fold stopped a little short of a log's end, so that an undo folds only what came after. */
import { countIn, FORMAT, type Entry, type VersionVector } from '../entry';
import type { Folded, FoldState, LogEvent } from './index';
import { fromCurrent } from '../formats';
import type { Character } from '../records/character';
import { hasPassed } from '../records/time';

export interface Checkpoint extends FoldState {
  /** It has taken in every event up to this place, and no other. */
  place: number;
  /** The last entry of each device, among those up to that place. */
  reached: VersionVector;
}

/** The events left after a checkpoint: a whole fight to undo, and a first page for the Log tab. */
const TAIL = 60;

/**
 * Whether an entry leaves all that lies before the checkpoint as it is, and comes after it: its
 * writer had seen all of that, and it is no copy of a step there.
 */
export function isPast({ place, reached, record }: Checkpoint, entry: Entry): boolean {
  if (entry.v !== FORMAT || !(entry.place > place && entry.order > place)) return false;
  const revision = fromCurrent(entry);
  const { clock } = record as Partial<Character>;
  const saw = { ...revision.saw, [entry.device]: entry.seq - 1 };
  return (
    revision.saw !== undefined &&
    Object.entries(reached).every(([device, count]) => countIn(saw, device) >= count) &&
    !(clock && hasPassed(clock, revision))
  );
}

/** The checkpoint to keep after folding `entries`, from `start` or from nothing. */
export function checkpointAfter(
  entries: Entry[],
  { events, unsettled }: Folded,
  start?: Checkpoint,
): Checkpoint | undefined {
  // Settling reads on from the checkpoint, so that must stay before all that it can change.
  if (events.length < 2 * TAIL || unsettled?.why === 'meeting') return start;
  const settled = unsettled?.from ?? events.length;
  const byId = new Map(entries.map((entry) => [entry.id, entry]));
  const revisionsOf = ({ copies }: LogEvent): { id: string; place: number }[] =>
    copies.flatMap(({ revisions }) => revisions);
  const places: number[] = [];
  for (const event of events) {
    places.push(Math.max(places.at(-1) ?? 0, ...revisionsOf(event).map(({ place }) => place)));
  }

  // The best cut leaves a tail of the wanted length. The very end of the log will always do.
  const lengths = Array.from({ length: 2 * TAIL }, (_, tail) => tail).toSorted(
    (one, other) => Math.abs(one - TAIL) - Math.abs(other - TAIL),
  );
  for (const cut of lengths.map((length) => events.length - length)) {
    const { after } = events[cut - 1] as LogEvent;
    if (cut > settled || (after.record as Partial<Character>).earlyDice?.length) continue;
    const place = places[cut - 1] as number;
    const tail = events.slice(cut).flatMap(revisionsOf);
    const checkpoint = { ...after, place, reached: {} };
    const isSound = (): boolean =>
      tail.every(({ id }) => isPast(checkpoint, byId.get(id) as Entry));
    if (!isSound()) continue;
    checkpoint.reached = reachedBy(entries, place, start);
    if (isSound()) return checkpoint;
  }
  return start;
}

function reachedBy(entries: Entry[], upTo: number, start?: Checkpoint): VersionVector {
  const reached = { ...start?.reached };
  for (const { device, seq, order } of entries) {
    if (order <= upTo && seq > countIn(reached, device)) reached[device] = seq;
  }
  return reached;
}
