// What an earlier version stored must open to the same sheets for ever. Mend the code, not these files.
import 'fake-indexeddb/auto';
import { readdirSync, readFileSync } from 'node:fs';
import { Dexie } from 'dexie';
import { describe, expect, test } from 'vitest';
import { newDevice } from './devices';

const FIXTURES = new URL('../fixtures/', import.meta.url);
const versions = readdirSync(FIXTURES).filter((name) => /^\d/.test(name));

function install({ name, version, stores }: any) {
  const request = Dexie.dependencies.indexedDB.open(name, version);
  request.onupgradeneeded = () => {
    for (const { name: table, keyPath, indexes, rows } of stores) {
      const store = request.result.createObjectStore(table, { keyPath });
      for (const index of indexes) store.createIndex(index.name, index.keyPath);
      for (const row of rows) store.put(row);
    }
  };
  return new Promise((resolve) => (request.onsuccess = () => resolve(request.result.close())));
}

describe.each(versions)('version %s', (version) => {
  const read = (name: string) => readFileSync(new URL(`${version}/${name}`, FIXTURES), 'utf8');

  function expectSameSheets(device: Awaited<ReturnType<typeof newDevice>>) {
    const records = Object.entries<any>(JSON.parse(read('records.json')));
    expect(records).toHaveLength(Object.keys(device.snapshots()).length);
    for (const [log, stored] of records) {
      // Format 1 kept round counters where there is now a fight with its round.
      const { inFight, rounds, lastRounds: _, fight, ...record } = stored;
      const round = fight && (fight.round ?? rounds - fight.roundsBefore + 1);
      const role = record.gm && {
        gm: device.useStore.getState().device,
        fight: fight && { round },
      };
      const now: any = device.snapshots()[log]?.record;
      // A later version may add fields.
      expect(now, log).toMatchObject({ ...record, ...role });
      if (inFight !== undefined) expect(now.clock.fight !== null, log).toBe(inFight);
      expect(device.snapshots()[log]?.reviews, log).toBe(0);
      if (record.sheet) expect(device.characterView(log)?.status, log).toBeDefined();
    }
  }

  test('its database opens to the same sheets', async () => {
    const device = await newDevice();
    await device.database.delete({ disableAutoOpen: false });
    await install(JSON.parse(read('database.json')));
    await device.openStore();
    for (const { log } of device.snapshotsOf('party')) await device.loadFoes(log);
    expectSameSheets(device);
  });

  test('its backup restores to the same sheets', async () => {
    const device = await newDevice();
    await device.restoreText(read('backup.json'));
    expectSameSheets(device);
  });
});
