/** Fills the store at the start, and keeps it in step with other tabs. */
import { database } from './database';
import type { LogId } from '../../log/ids';
import { newId } from '../command';
import { load, readFoes, upToDate } from './load';
import { announce, inTurn, noteFailure } from './save';
import { showHeads, useStore } from '../state';
import { listenToOtherTabs, type TabNews } from './tabs';

/** Never rejects: a failure is left in `storageError`, and tried again until it passes. */
export async function openStore(): Promise<void> {
  listenToOtherTabs((news) => void inTurn(() => catchUp(news)).catch(noteFailure));
  useStore.setState(({ device }) => ({ device: device || newId() }));
  await inTurn(load).catch(noteFailure);
  useStore.setState({ ready: true });
}

export function loadFoes(party: LogId): Promise<void> {
  return inTurn(async () => useStore.setState(showHeads(await readFoes(party))));
}

async function catchUp(news: TabNews): Promise<void> {
  if ('setting' in news) {
    const value = (await database.settings.get(news.setting))?.value;
    useStore.setState(({ settings }) => ({ settings: { ...settings, [news.setting]: value } }));
    return;
  }
  const found = await database.heads.bulkGet(news.logs);
  const heads = await upToDate(found.filter((head) => !!head));
  const undoables = await database.undoables.toArray();
  useStore.setState({ ...showHeads(heads), undoables });
  announce(news.logs, []);
}
