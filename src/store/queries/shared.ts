/** The allow-list. Whatever leaves this device for a party is chosen here, and nowhere else. */
import type { Character } from '../../log/records/character';
import { countIn, isUnderstood, type Content, type Entry } from '../../log/entry';
import { kindOf, type LogId } from '../../log/ids';
import { salvaged } from '../../log/validity';
import { standingIn } from '../../log/fold';
import {
  hasForked,
  isAhead,
  isSame,
  versionOf,
  type LogVersion,
  type Versions,
} from '../../log/fold/versions';
import { snapshotsOf } from '../../table/views';
import { readBeyond, readLog } from '../storage/logs';
import { tableNow, useStore } from '../state';

/** The party's own log and its characters'. Deleted ones are listed, so that the deletion travels. */
export function sharedLogs(party: LogId): LogId[] {
  const sheets = snapshotsOf<Character>(tableNow(), 'sheet').filter(
    ({ record }) => record.party === party,
  );
  const isHeld = kindOf(party) === 'party' && party in useStore.getState().snapshots;
  return [...(isHeld ? [party] : []), ...sheets.map(({ log }) => log)];
}

export function versionsOf(logs: LogId[]): Versions {
  const { snapshots } = useStore.getState();
  return Object.fromEntries(
    logs.flatMap((log) => (snapshots[log] ? [[log, versionOf(snapshots[log])]] : [])),
  );
}

export function sharedVersions(party: LogId): Versions {
  return versionsOf(sharedLogs(party));
}

/** A newer version may have other kinds of log. Who may see those is unknown, so they are left. */
export function isShareable(log: LogId): boolean {
  return kindOf(log) === 'party' || kindOf(log) === 'sheet';
}

/** Whether a device with these versions has entries that this one lacks. */
export function lacksAnyOf(theirs: Versions): boolean {
  const { snapshots } = useStore.getState();
  return Object.entries(theirs).some(
    ([log, version]) => isShareable(log) && isAhead(version, snapshots[log]),
  );
}

/** One damaged entry would have a whole packet refused, so each is mended or left out. */
export function historyOf(log: LogId): Promise<Entry[]> {
  return readLog(log, (page) => page.flatMap(salvaged));
}

/** The party that this entry puts its character in, which is '' for none. */
export function partySetBy(entry: Content & { v: number }): unknown {
  const effects = isUnderstood(entry) ? entry.effects : [];
  return effects.findLast(([kind, path]) => kind === 'set' && path.join() === 'party')?.[2];
}

/**
 * What the party may see of any log. Of a character who has left, that is everything up to the
 * leaving, so that the others learn of it. Of a foe, a GM's notes or a stranger, it is nothing.
 */
export async function sharedEntries(party: LogId, log: LogId): Promise<Entry[]> {
  if (log !== party && kindOf(log) !== 'sheet') return [];
  const isShared = sharedLogs(party).includes(log);
  const entries = await historyOf(log);
  return isShared ? entries : untilLeaving(party, entries);
}

/** Up to the entry that last took them out of the party, which may be an undo or a redo. */
function untilLeaving(party: LogId, entries: Entry[]): Entry[] {
  const moves: Entry[] = [];
  let wasInside = false;
  let end = 0;
  for (const [index, entry] of entries.entries()) {
    if (partySetBy(entry) === undefined) continue;
    moves.push(entry);
    const latest = standingIn(moves).at(-1)?.standing;
    const isInside = latest !== undefined && partySetBy(latest) === party;
    if (wasInside || isInside) end = index + 1;
    wasInside = isInside;
  }
  return entries.slice(0, end);
}

/** What the party may see of one log, less what a copy of this version holds already. */
export async function entriesBeyond(
  party: LogId,
  log: LogId,
  theirs: LogVersion | undefined,
): Promise<Entry[]> {
  const ours = useStore.getState().snapshots[log];
  if (!ours || isSame(ours, theirs)) return [];
  if (!theirs) return sharedEntries(party, log);
  const isBeyond = ({ device, seq }: Entry): boolean => seq > countIn(theirs.have, device);
  if (!sharedLogs(party).includes(log)) return (await sharedEntries(party, log)).filter(isBeyond);

  const beyond = await readBeyond(ours, theirs.have);
  // Sending too many is harmless, so a fork sends them all.
  return hasForked(ours, theirs, beyond.length) ? historyOf(log) : beyond.flatMap(salvaged);
}

/** All that a device with these versions lacks and may have, the party's own log first. */
export async function entriesFor(party: LogId, theirs: Versions): Promise<Entry[]> {
  const logs = [...new Set([...sharedLogs(party), ...Object.keys(theirs)])];
  return (await Promise.all(logs.map((log) => entriesBeyond(party, log, theirs[log])))).flat();
}

/** Whether this entry lists the device in the party, removes it or lets it back in. */
export function isAbout(entry: Entry, party: LogId, device: string): boolean {
  if (entry.log !== party || !isUnderstood(entry)) return false;
  return entry.effects.some(([, [field, id]]) => field === 'devices' && id === device);
}

/** All that removed devices are still sent. */
export async function entriesAbout(party: LogId, devices: string[]): Promise<Entry[]> {
  const entries = devices.length > 0 ? await historyOf(party) : [];
  return entries.filter((entry) => devices.some((device) => isAbout(entry, party, device)));
}
