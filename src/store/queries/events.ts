/** Reading a log's events. */
import { create } from 'zustand';
import type { Copy } from '../../log/copies';
import { fold, standingIn, type LogEvent } from '../../log/fold';
import type { LogId } from '../../log/ids';
import { salvaged } from '../../log/validity';
import type { Scar } from '../../table/scars';
import type { CharacterView } from '../../table/views';
import { inWorker } from '../../worker/thread';
import { useStore } from '../state';
import { loadSystemsOf, readLatest, readLog, systemOf } from '../storage/logs';
import { readCheckpoint, readRecently, SHORT, type Recent } from '../storage/snapshots';

/**
 * A log's events, oldest first, each with the record before it. With `latestOnly`, a long log's
 * earlier events are left unread, unless there is a doubt about one of them. So are those of a
 * borrowed log, which have yet to come.
 */
export async function readEvents(log: LogId, latestOnly = false): Promise<LogEvent[]> {
  const { lacking } = useStore.getState().snapshots[log] ?? {};
  const isPart = lacking || (latestOnly && !(await hasOldDoubt(log)));
  return isPart ? readLatestEvents(log) : readAllEvents(log);
}

/** Some 60 to 180 of a long log's events, whatever is in doubt before them. */
export async function readLatestEvents(log: LogId): Promise<LogEvent[]> {
  return eventsOf(log, await readRecently(log, () => true));
}

/** Whether there is a doubt about an event that comes before those. */
export async function hasOldDoubt(log: LogId): Promise<boolean> {
  return Boolean((await readCheckpoint(log))?.doubts);
}

/** By log, the share of a long reading that is done, for as long as it goes on. */
export const useShareRead = create<Record<LogId, number | undefined>>(() => ({}));

async function readAllEvents(log: LogId): Promise<LogEvent[]> {
  const { count = 0 } = useStore.getState().snapshots[log] ?? {};
  if (count <= SHORT) return eventsOf(log, { entries: (await readLog(log)).flatMap(salvaged) });
  let read = 0;
  try {
    // Reading a log takes about as long as folding it, so it is half of the progress.
    const entries = await readLog(log, (page) => {
      useShareRead.setState({ [log]: (read += page.length) / count / 2 });
      return page;
    });
    return await inWorker('events', [log, entries, useStore.getState().device]);
  } finally {
    useShareRead.setState({ [log]: undefined });
  }
}

async function eventsOf(log: LogId, { entries, start }: Recent): Promise<LogEvent[]> {
  await loadSystemsOf([log]);
  const { device } = useStore.getState();
  return fold(log, systemOf(log), entries, start, device).events;
}

/** A character's injuries through the whole campaign, oldest first. */
export async function readScars({ log, rules }: CharacterView): Promise<Scar[]> {
  return inWorker('scars', [log, await readLog(log), rules.options]);
}

/** The last few events that stand, oldest first, without reading the whole log. */
export async function readRecent(log: LogId, count: number): Promise<Copy[]> {
  return standingIn((await readLatest(log, count)).flatMap(salvaged));
}
