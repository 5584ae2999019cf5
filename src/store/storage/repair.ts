/** Entries are the truth, so whatever is wrong with a snapshot is mended by folding them again. */
import { Dexie } from 'dexie/dist/modern/dexie.mjs';
import { database } from './database';
import type { Entry } from '../../log/entry';
import type { LogId } from '../../log/ids';
import { KINDS_READ_AT_START } from './load';
import { refold } from './refold';
import { enqueue } from './save';
import { showSnapshots, useStore } from '../state';

/** Every log of one kind, or of all, whether or not it has a snapshot. It reads one key of each. */
export async function storedLogs(kind = ''): Promise<LogId[]> {
  const logs: LogId[] = [];
  await database.transaction('r', database.entries, async () => {
    for (;;) {
      const later = database.entries
        .where('[log+order+id]')
        .above([logs.at(-1) ?? kind, Dexie.maxKey]);
      const [key] = await later.limit(1).primaryKeys();
      if (!key?.[0].startsWith(kind)) return;
      logs.push(key[0]);
    }
  });
  return logs;
}

function mend(logs: LogId[]): Promise<void> {
  return enqueue(async () => {
    if (logs.length > 0) useStore.setState(showSnapshots(await refold(logs)));
  });
}

/** Brings back any character or party whose snapshot has gone. */
export async function findLostSnapshots(): Promise<void> {
  const logs = (await Promise.all(KINDS_READ_AT_START.map(storedLogs))).flat();
  await mend(logs.filter((log) => !useStore.getState().snapshots[log]));
}

export async function foldEverythingAgain(): Promise<void> {
  await mend(await storedLogs());
}

/** Puts sound copies from a backup in the place of entries that are damaged here. */
export async function replaceDamaged(copies: Entry[]): Promise<void> {
  if (copies.length === 0) return;
  await enqueue(() => database.entries.bulkPut(copies));
  await mend([...new Set(copies.map(({ log }) => log))]);
}
