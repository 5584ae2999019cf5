// What an earlier version stored must open to the same sheets for ever. Mend the code, not these files.
import 'fake-indexeddb/auto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { Dexie } from 'dexie/dist/modern/dexie.mjs';
import { describe, expect, test } from 'vitest';
import { withNewNames } from '../support/old-sheets';
import { newSeat } from '../sync/seats';
import { PARTY, type Device } from '../sync/devices';
import { newDevice } from './devices';

const FIXTURES = new URL('../fixtures/', import.meta.url);
const versions = readdirSync(FIXTURES).filter((name) =>
  existsSync(new URL(`${name}/database.json`, FIXTURES)),
);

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

const readFrom = (version: string, name: string) =>
  readFileSync(new URL(`${version}/${name}`, FIXTURES), 'utf8');

async function withDatabase<App extends Device>(device: App, version: string) {
  await device.database.delete({ disableAutoOpen: false });
  await install(JSON.parse(readFrom(version, 'database.json')));
  await device.openStore();
  for (const { log } of device.snapshotsOf(device.tableNow(), 'party')) await device.loadFoes(log);
  return device;
}

describe.each(versions)('version %s', (version) => {
  const read = (name: string) => readFrom(version, name);

  function expectSameSheets(device: Awaited<ReturnType<typeof newDevice>>) {
    const records = Object.entries<any>(JSON.parse(read('records.json')));
    const hasReviews = existsSync(new URL(`${version}/reviews.json`, FIXTURES));
    const doubts = hasReviews ? JSON.parse(read('reviews.json')) : {};
    expect(records).toHaveLength(Object.keys(device.snapshots()).length);
    for (const [log, stored] of records) {
      // Format 1 kept round counters where there is now a fight with its round.
      const { inFight, rounds, lastRounds: _, fight, ...rest } = stored;
      // These three lists are now in the library. tests/table/library.test.ts has them with items.
      // Sent hits are now blows, which tests/log/old-attacks.test.ts has.
      const { templates = [], attacks = [], encounters = [], sentHits = [], ...record } = rest;
      expect([...templates, ...attacks, ...encounters, ...sentHits]).toEqual([]);
      const round = fight && (fight.round ?? rounds - fight.roundsBefore + 1);
      const role = record.gm && {
        gm: device.useStore.getState().device,
        fight: fight && { round },
      };
      if (record.sheet) record.sheet = withNewNames(record.sheet);
      const now: any = device.snapshots()[log]?.record;
      // A later version may add fields.
      expect(now, log).toMatchObject({ ...record, ...role });
      if (inFight !== undefined) expect(now.clock.fight !== null, log).toBe(inFight);
      expect(device.snapshots()[log]?.doubts, log).toBe(doubts[log] ?? 0);
      if (record.sheet)
        expect(device.characterView(device.tableNow(), log)?.status, log).toBeDefined();
    }
  }

  test('its database opens to the same sheets', async () => {
    expectSameSheets(await withDatabase(await newDevice(), version));
  });

  test('its backup restores to the same sheets', async () => {
    const device = await newDevice();
    await device.restoreText(read('backup.json'));
    expectSameSheets(device);
  });
});

// The board is in round 2. Evan bleeds 1 a round, and his phone has already ended that round.
describe('a fight that was under way in format 1', () => {
  const VERSION = '0.1.0-mid-fight';

  async function updated() {
    const gm = await withDatabase(await newSeat(), VERSION);
    const named = (name: string) =>
      gm.membersOf(gm.tableNow(), PARTY).find((log) => gm.character(log).name === name)!;
    const endRound = () =>
      gm.run(gm.endRoundBatch(PARTY, gm.partyRecord(gm.tableNow(), PARTY)!.fight!.round));
    return { gm, evan: named('Evan'), korr: named('Korr'), endRound };
  }

  test('goes on from its round, and counts each round once', async () => {
    const { gm, evan, endRound } = await updated();
    const lost = [gm.sheet(evan).bloodLoss];
    for (const round of [2, 3]) {
      expect(gm.partyRecord(gm.tableNow(), PARTY)?.fight?.round).toBe(round);
      await endRound();
      lost.push(gm.sheet(evan).bloodLoss);
    }
    expect(lost).toEqual([2, 2, 3]);
    // The one doubt that was open before the update.
    expect(gm.view(evan).doubts).toBe(1);
  });

  test('takes in what a phone that has not been updated plays next', async () => {
    const { gm, evan, endRound } = await updated();
    await endRound();
    await endRound();
    await gm.receive(JSON.parse(readFrom(VERSION, 'later-from-phone.json')));
    expect(gm.sheet(evan).bloodLoss).toBe(3);
    expect((await gm.readEvents(evan)).findLast(({ entry }) => !entry.settles)?.entry.summary).toBe(
      'Hit to the right arm',
    );
  });

  test('has its open doubt answered, or can still be undone and redone', async () => {
    const { gm, korr } = await updated();
    const before = gm.sheet(korr);
    await gm.playAgain(korr);
    const answered = gm.sheet(korr);
    expect(gm.view(korr).doubts).toBe(0);
    expect(answered.boxes).not.toEqual(before.boxes);
    await gm.undoLast();
    expect(await gm.undoLast()).toBe('Remove: Hit to the head');
    await gm.redoLast();
    expect([gm.view(korr).doubts, gm.sheet(korr).boxes]).toEqual([0, answered.boxes]);
  });
});

// It is round 2. Evan's phone has ended his turn, so the Gangers are up, and then Korr, who is stunned.
describe('a fight with a turn order that was under way in format 2', () => {
  const VERSION = '0.2.0-mid-fight';

  async function updated() {
    const gm = await withDatabase(await newSeat(), VERSION);
    const named = (name: string) =>
      gm.membersOf(gm.tableNow(), PARTY).find((log) => gm.character(log).name === name)!;
    const up = () => gm.boardTurns(gm.tableNow(), PARTY).now!;
    const next = () => gm.run(gm.nextTurnBatch(PARTY, 2, up().id));
    return { gm, evan: named('Evan'), korr: named('Korr'), up, next };
  }

  test('goes on from the same turn', async () => {
    const { gm, evan, korr, up, next } = await updated();
    const names = [up().name];
    for (let turn = 0; turn < 2; turn++) names.push((await next(), up().name));
    expect(names).toEqual(['Gangers', 'Korr', 'Evan']);
    expect([gm.sheet(evan).bloodLoss, gm.sheet(korr).stunned]).toEqual([2, 1]);
  });

  test('takes in a hit that a phone entered before it was updated, in its round', async () => {
    const { gm, korr, next } = await updated();
    gm.clock.wrongBy = 24 * 3_600_000;
    await next();
    await next();
    await gm.now(() => gm.receive(JSON.parse(readFrom(VERSION, 'later-from-phone.json'))));
    const hit = (await gm.readEvents(korr)).find(({ entry }) => entry.cause?.action === 'hit')!;
    expect([hit.when.round, gm.sheet(korr).injuries.length]).toEqual([2, 1]);
    expect(gm.snapshots()[korr]!.unsettled).toBeUndefined();
  });

  test('cannot be written to by a tab that still runs that version', async () => {
    const { gm, evan } = await updated();
    const before = await gm.readLog(evan);
    const old = new Dexie('fleshwound');
    old.version(1).stores({ entries: '[log+order+id], [log+slot]', heads: 'log, foeOf' });
    const writing = old.transaction('rw', ['entries', 'heads'], async () => {
      await old.table('entries').add({ ...before[0], id: 'late' });
      await old.table('heads').put({ log: evan });
    });
    await expect(writing).rejects.toThrow('DataError');
    expect(await gm.readLog(evan)).toEqual(before);
  });

  test('nor by this version, once a later one has upgraded it', async () => {
    const { gm, evan } = await updated();
    const later = new Dexie('fleshwound');
    later.version(gm.database.verno + 1).stores({ more: 'id' });
    await later.open();
    expect(await gm.amend(evan, { name: 'Rewound' })).toBe(false);
    expect(`${gm.useStore.getState().storageError}`).toContain('OutdatedTab');
  });
});

// The GM's rounds bled Spared to death, after his phone had stopped the bleeding.
test('a doubt that was open in format 2 can still be answered', async () => {
  const gm = await withDatabase(await newSeat(), '0.2.0-merged');
  const spared = gm.membersOf(gm.tableNow(), PARTY).find((log) => gm.view(log).doubts > 0)!;
  expect((await gm.doubt(spared))!.detail).toMatch(/^With “Sheet edited”, which the board had not/);
  await gm.playAgain(spared);
  expect(gm.sheet(spared)).toMatchObject({ dead: false, bloodLoss: 0 });
  expect(gm.view(spared).doubts).toBe(0);
});
