/** Works out what settling a log would write, from what is stored here. */
import { systemIdOf, type LogId } from '../../log/ids';
import { isKnownSystem } from '../../systems/registry';
import type { Meeting, Settled } from '../../table/settle';
import { isOursToSettle, meetingOn } from '../../table/settle/duty';
import { inWorker } from '../../worker/thread';
import { readSetting, type Setting } from '../settings';
import { tableNow, useStore } from '../state';
import { loadSystemsOf } from './logs';
import { readBack, type Depth } from './snapshots';

/** By device: how many milliseconds its clock was ahead of this one's when the two last met. */
export const clockLeads: Setting<Record<string, number>> = { key: 'clockLeads', initial: {} };

/** `changedHere` are the logs that this device has just written to. */
export function logsToSettle(changedHere: LogId[]): LogId[] {
  const table = tableNow();
  return Object.values(useStore.getState().snapshots)
    .filter(
      ({ log, unsettled, lacking }) => unsettled && !lacking && isKnownSystem(systemIdOf(log)),
    )
    .map(({ log }) => log)
    .filter((log) => isOursToSettle(table, log, changedHere.includes(log)));
}

export async function readMeeting(log: LogId, depth: Depth): Promise<Meeting> {
  await loadSystemsOf([log]);
  const recent = await readBack(log, depth);
  const clocks = { clockLeads: readSetting(clockLeads), now: Date.now() };
  return meetingOn(tableNow(), log, { ...recent, ...clocks });
}

/** Settling may play each entry's rule again, which takes about a millisecond. */
export const SETTLED_ON_THE_PAGE = 120;

export async function settlingOf(log: LogId): Promise<Settled> {
  const meeting = await readMeeting(log, 'latest');
  // Few sheets that are played alone ever need it.
  const here = async (): Promise<Settled> => (await import('../../table/settle')).settle(meeting);
  return meeting.entries.length > SETTLED_ON_THE_PAGE
    ? inWorker('settling', [meeting]).catch(here)
    : here();
}
