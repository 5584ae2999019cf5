import type { LogId } from '../../log/ids';
import { showSnapshots, useStore } from '../state';
import { readFoes } from '../storage/load';
import { enqueue } from '../storage/save';

/** Foes are read only once a screen needs them, since a campaign leaves thousands behind. */
export function loadFoes(party: LogId): Promise<void> {
  return enqueue(async () => useStore.setState(showSnapshots(await readFoes(party))));
}
