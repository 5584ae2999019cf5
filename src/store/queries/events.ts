/** Reading a log's events. */
import type { Entry } from '../../log/entry';
import { fold, standingEntries, type LogEvent } from '../../log/fold';
import type { LogId } from '../../log/ids';
import { readCheckpoint, readTail } from '../storage/snapshots';
import { loadSystemsOf, readLatest, readLog, systemOf } from '../storage/logs';
import { salvaged } from '../../log/validity';

export interface PastEvent extends LogEvent {
  /** As it was first written. Whoever undoes or corrects an event does not become its author. */
  first: Entry;
}

/**
 * A log's events, oldest first, each with the record before it. With `latestOnly`, a long log's
 * earlier events are left unread, unless one of them waits for a review.
 */
export async function readEvents(log: LogId, latestOnly = false): Promise<PastEvent[]> {
  await loadSystemsOf([log]);
  const checkpoint = latestOnly ? await readCheckpoint(log) : undefined;
  const start = checkpoint?.reviews === 0 ? checkpoint : undefined;
  const entries = (await (start ? readTail(log, start) : readLog(log))).flatMap(salvaged);
  const firsts = new Map(entries.toReversed().map((entry) => [entry.slot, entry]));
  const { events } = fold(log, systemOf(log), entries, start);
  return events.map((event) => ({ ...event, first: firsts.get(event.entry.slot) as Entry }));
}

/** The last few events, oldest first, without reading the whole log. */
export async function readRecent(log: LogId, count: number): Promise<Entry[]> {
  return standingEntries((await readLatest(log, count)).flatMap(salvaged));
}
