/** Reading a log's events. */
import { create } from 'zustand';
import type { Copy } from '../../log/copies';
import { fold, type LogEvent } from '../../log/fold';
import type { LogId } from '../../log/ids';
import { standingIn } from '../../log/timeline';
import { salvaged } from '../../log/validity';
import { useStore } from '../state';
import { loadSystemsOf, readLatest, readLog, systemOf } from '../storage/logs';
import { readCheckpoint, readRecently, type Stretch } from '../storage/snapshots';

/**
 * A log's events, oldest first, each with the record before it. With `latestOnly`, a long log's
 * earlier events are left unread, unless a question about one of them is open. So are those of a
 * borrowed log, which have yet to come.
 */
export async function readEvents(log: LogId, latestOnly = false): Promise<LogEvent[]> {
  const { lacking } = useStore.getState().snapshots[log] ?? {};
  const isPart = lacking || (latestOnly && !(await hasOldQuestion(log)));
  return isPart ? readLatestEvents(log) : readAllEvents(log);
}

/** Some 60 to 180 of a long log's events, whatever is in question before them. */
export async function readLatestEvents(log: LogId): Promise<LogEvent[]> {
  return eventsOf(log, await readRecently(log, () => true));
}

/** Whether a question is open about an event that comes before those. */
export async function hasOldQuestion(log: LogId): Promise<boolean> {
  return Boolean((await readCheckpoint(log))?.reviews);
}

/** The list of events and the scars beside it both want the whole log, and share one reading. */
const beingRead = new WeakMap<object, Promise<LogEvent[]>>();

/** A shorter log is read before a progress bar could be seen. */
const LONG = 1000;

/** By log, the share of a long reading that is done, for as long as it goes on. */
export const useShareRead = create<Record<LogId, number | undefined>>(() => ({}));

function readAllEvents(log: LogId): Promise<LogEvent[]> {
  const snapshot = useStore.getState().snapshots[log] ?? { count: 0 };
  const show = (share?: number): void => {
    if (snapshot.count > LONG) useShareRead.setState({ [log]: share });
  };
  const reading =
    beingRead.get(snapshot) ??
    readLog(log, (count) => show(count / snapshot.count))
      .then((entries) => eventsOf(log, { entries }))
      .finally(() => {
        beingRead.delete(snapshot);
        show(undefined);
      });
  beingRead.set(snapshot, reading);
  return reading;
}

async function eventsOf(log: LogId, { entries, start }: Stretch): Promise<LogEvent[]> {
  await loadSystemsOf([log]);
  const sound = entries.flatMap(salvaged);
  return fold(log, systemOf(log), sound, start).events;
}

/** The last few events that stand, oldest first, without reading the whole log. */
export async function readRecent(log: LogId, count: number): Promise<Copy[]> {
  return standingIn((await readLatest(log, count)).flatMap(salvaged));
}
