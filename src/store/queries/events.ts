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
import { readBack, readCheckpoint, SHORT, type Depth } from '../storage/snapshots';

/** By log, the share of a long reading that is done, for as long as it goes on. */
export const useShareRead = create<Record<LogId, number | undefined>>(() => ({}));

/**
 * A log's events, oldest first, each with the record before it. The `latest` are usually some 60 to
 * 180, but a log that waits to be settled can have no checkpoint, and is then read whole.
 */
export async function readEvents(log: LogId, depth: Depth = 'all'): Promise<LogEvent[]> {
  const { device, snapshots } = useStore.getState();
  let read = 0;
  // Reading a log takes about as long as folding it, so it is half of the progress.
  const show = (length: number): void => {
    read += length;
    if (read > SHORT) useShareRead.setState({ [log]: read / (snapshots[log]?.count ?? read) / 2 });
  };
  try {
    const { entries, start } = await readBack(log, depth, show);
    // After a correction far back, most of what was written since is about earlier events.
    const later = start ? entries.filter(({ place }) => place > start.place) : entries;
    if (later.length > SHORT) return await inWorker('events', [log, later, device, start]);
    await loadSystemsOf([log]);
    return fold(log, systemOf(log), later, start, device).events;
  } finally {
    if (read > SHORT) useShareRead.setState({ [log]: undefined });
  }
}

/** Whether there is a doubt about an event that comes before the latest. */
export async function hasOldDoubt(log: LogId): Promise<boolean> {
  return Boolean((await readCheckpoint(log))?.doubts);
}

/** A character's injuries through the whole campaign, oldest first. */
export async function readScars({ log, rules }: CharacterView): Promise<Scar[]> {
  return inWorker('scars', [log, await readLog(log), rules.options]);
}

/** The last few events that stand, oldest first, without reading the whole log. */
export async function readRecent(log: LogId, count: number): Promise<Copy[]> {
  return standingIn((await readLatest(log, count)).flatMap(salvaged));
}
