/** The allow-list. Whatever leaves this device for a party is chosen here, and nowhere else. */
import type { Character } from '../../log/character';
import { isUnderstood, type Entry } from '../../log/entry';
import { standingEntries, takesEffect } from '../../log/fold';
import { kindOf, type LogId } from '../../log/ids';
import { salvaged } from '../../log/validity';
import { readLog } from '../storage/logs';
import { useStore } from '../state';
import { snapshotsOf } from '../views';
import { versionOf, isSame, missingFrom, type Versions } from '../../log/versions';

/** The party's own log and its characters'. Deleted ones are listed, so that the deletion travels. */
export function sharedLogs(party: LogId): LogId[] {
  const sheets = snapshotsOf<Character>('sheet').filter(({ record }) => record.party === party);
  const isHeld = kindOf(party) === 'party' && party in useStore.getState().snapshots;
  return [...(isHeld ? [party] : []), ...sheets.map(({ log }) => log)];
}

export function versionsOf(logs: LogId[]): Versions {
  const { snapshots } = useStore.getState();
  return Object.fromEntries(
    logs.flatMap((log) => (snapshots[log] ? [[log, versionOf(snapshots[log])]] : [])),
  );
}

/** The party that this entry puts its character in, which is '' for none. */
export function partySetBy(entry: Entry): unknown {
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
  // One damaged entry would have the whole packet refused, and so stop all the others for good.
  const entries = (await readLog(log)).flatMap(salvaged);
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
    const latest = standingEntries(moves).findLast(takesEffect);
    const isInside = latest !== undefined && partySetBy(latest) === party;
    if (wasInside || isInside) end = index + 1;
    wasInside = isInside;
  }
  return entries.slice(0, end);
}

/** All that a device with these versions lacks and may have, the party's own log first. */
export async function entriesFor(party: LogId, theirs: Versions): Promise<Entry[]> {
  const ours = versionsOf([...sharedLogs(party), ...Object.keys(theirs)]);
  const differing = Object.entries(ours).filter(([log, held]) => !isSame(held, theirs[log]));
  const lists = await Promise.all(
    differing.map(async ([log, held]) =>
      missingFrom(await sharedEntries(party, log), held, theirs[log]),
    ),
  );
  return lists.flat();
}

/** All that a removed device is still sent: the entries that list it and remove it. */
export async function entriesAbout(party: LogId, device: string): Promise<Entry[]> {
  const entries = (await sharedEntries(party, party)).filter(isUnderstood);
  return entries.filter(({ effects }) =>
    effects.some(([, [field, id]]) => field === 'devices' && id === device),
  );
}
