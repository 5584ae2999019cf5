/** Reads from the database what the store shows. */
import { database, type StoredHead } from '../device/database';
import type { LogId } from '../log/ids';
import { newId } from './command';
import { BUILD, rebuildHeads } from './ledger';
import { announce, inTurn } from './save';
import { showHeads, useStore } from './state';
import { listenToOtherTabs, type TabNews } from './tabs';

/** Never rejects: a failure is left in `storageError`, and it can be called again. */
export async function openStore(): Promise<void> {
  listenToOtherTabs((news) => void inTurn(() => catchUp(news)));
  try {
    const [heads, undoables, rows] = await database.transaction('r', database.tables, () =>
      Promise.all([
        // Foes' ids sort before all the other kinds'.
        database.heads.where('log').above('foe;').toArray(),
        database.undoables.toArray(),
        database.settings.toArray(),
      ]),
    );
    const settings = Object.fromEntries(rows.map(({ key, value }) => [key, value]));
    const device = (settings.device as string | undefined) ?? (await nameThisDevice());
    const shown = showHeads(await upToDate(heads));
    useStore.setState({
      ...shown,
      ready: true,
      device,
      undoables,
      settings,
      storageError: undefined,
    });
  } catch (error) {
    useStore.setState(({ device }) => ({
      ready: true,
      device: device || newId(),
      storageError: error as Error,
    }));
  }
}

/** In a transaction, so that two tabs opened together agree. */
function nameThisDevice(): Promise<string> {
  return database.transaction('rw', database.settings, async () => {
    const value = (await database.settings.get('device'))?.value ?? newId();
    await database.settings.put({ key: 'device', value });
    return value as string;
  });
}

async function upToDate(heads: StoredHead[]): Promise<StoredHead[]> {
  const outdated = heads.filter(({ build }) => build !== BUILD).map(({ log }) => log);
  return outdated.length === 0 ? heads : [...heads, ...(await rebuildHeads(outdated))];
}

export function loadFoes(party: LogId): Promise<void> {
  return inTurn(async () => {
    const heads = await database.heads.where('foeOf').equals(party).toArray();
    useStore.setState(showHeads(await upToDate(heads)));
  });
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
