/** Reading a log's events. */
import type { Copy } from '../../log/copies';
import { folding, type LogEvent } from '../../log/fold';
import type { LogId } from '../../log/ids';
import { pausingMap } from '../../log/pausable';
import { standingIn } from '../../log/timeline';
import { salvaged } from '../../log/validity';
import { useStore } from '../state';
import { loadSystemsOf, readLatest, readLog, systemOf } from '../storage/logs';
import { inSlices } from '../storage/slices';
import { readRecently } from '../storage/snapshots';

/**
 * A log's events, oldest first, each with the record before it. With `latestOnly`, a long log's
 * earlier events are left unread, unless a question about one of them is open. So are those of a
 * borrowed log, which have yet to come.
 */
export async function readEvents(log: LogId, latestOnly = false): Promise<LogEvent[]> {
  await loadSystemsOf([log]);
  const isPart = latestOnly || useStore.getState().snapshots[log]?.lacking;
  const { entries, start } = isPart ? await readRecently(log) : { entries: await readLog(log) };
  const sound = (await inSlices(pausingMap(entries, salvaged))).flat();
  return (await inSlices(folding(log, systemOf(log), sound, start))).events;
}

/** The last few events that stand, oldest first, without reading the whole log. */
export async function readRecent(log: LogId, count: number): Promise<Copy[]> {
  return standingIn((await readLatest(log, count)).flatMap(salvaged));
}
