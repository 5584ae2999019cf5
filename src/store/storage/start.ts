/** Fills the store at the start, and keeps it in step with other tabs. */
import { database } from './database';
import { newId } from '../command';
import { load } from './load';
import { upToDate } from './refold';
import { announce, enqueue, noteFailure, settleWhatWasLeft } from './save';
import { readSnapshots } from './snapshots';
import { showSnapshots, useStore } from '../state';
import { listenToOtherTabs, type TabNews } from './tabs';

/** Never rejects: a failure is left in `storageError`, and tried again until it passes. */
export async function openStore(): Promise<void> {
  useStore.setState(({ device }) => ({ device: device || newId() }));
  const loading = enqueue(() => load().then(settleWhatWasLeft)).catch(noteFailure);
  listenToOtherTabs((news) => void enqueue(() => catchUp(news)).catch(noteFailure));
  await loading;
}

async function catchUp(news: TabNews): Promise<void> {
  if ('setting' in news) {
    const value = (await database.settings.get(news.setting))?.value;
    useStore.setState(({ settings }) => ({ settings: { ...settings, [news.setting]: value } }));
    return;
  }
  const snapshots = await upToDate(await readSnapshots(news.logs));
  const undoables = await database.undoables.toArray();
  useStore.setState({ ...showSnapshots(snapshots), undoables });
  announce(news.logs, []);
}
