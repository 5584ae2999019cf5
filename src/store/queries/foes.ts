import { gmLogOf, logId, systemIdOf, type LogId } from '../../log/ids';
import { showSnapshots, useStore } from '../state';
import { database } from '../storage/database';
import { upToDate } from '../storage/refold';
import { REMOVED } from '../storage/snapshots';
import { enqueue, settleWhatWasLeft } from '../storage/save';
import { readRecent } from './events';

/** Foes are read only once a screen needs them, since a campaign leaves thousands behind. */
export function loadFoes(party: LogId): Promise<void> {
  return enqueue(async () => {
    const foes = await database.snapshots.where('foeOf').equals(party).toArray();
    useStore.setState(showSnapshots(await upToDate(foes)));
    await settleWhatWasLeft();
  });
}

export function loadRemovedFoes(): Promise<void> {
  return loadFoes(REMOVED);
}

/** How far back in the GM's own log to look for groups that were cleared. */
const RECENT_ENTRIES = 60;

/** The foes of the last few fights, for the table's log to tell what was done to them. */
export function loadClearedFoes(party: LogId): Promise<void> {
  return enqueue(async () => {
    const prefixes = (await readRecent(gmLogOf(party), RECENT_ENTRIES))
      .flatMap(({ standing }) => standing.effects)
      .filter(([change, path]) => change === 'drop' && path[0] === 'groups')
      .map(([, [, group]]) => logId('foe', systemIdOf(party), `${group}-`));
    if (prefixes.length === 0) return;
    const cleared = await database.snapshots.where('log').startsWithAnyOf(prefixes).toArray();
    useStore.setState(showSnapshots(await upToDate(cleared)));
  });
}
