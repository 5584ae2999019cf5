import { describe, expect, test } from 'vitest';
import { registry } from '../../src/systems/registry';
import { prepared, tableWithAmbush } from './ambush';

describe.each(Object.keys(registry))('in %s', (systemId) => {
  test('an encounter starts with its weapons, keeps its reserve back, and is undone in one', async () => {
    const table = await tableWithAmbush(systemId);
    const names = () =>
      table
        .foesOf(table.tableNow(), table.party)
        .map((log) => table.character(log).name)
        .sort();

    expect(await table.startEncounter(table.party, table.ambush())).toBeUndefined();
    expect(names()).toEqual(['Gunner', 'Zealots 1', 'Zealots 2']);
    expect(table.record().fight).not.toBeNull();
    const [zealot] = table.crowdOf(table.tableNow(), table.party);
    expect(table.sheet(zealot).weapons).toMatchObject([{ name: 'Heirloom blade' }]);

    const [waiting] = table.gmRecord(table.tableNow(), table.party).reserve;
    await table.bringIn(table.party, waiting.id);
    await table.bringIn(table.party, waiting.id);
    expect(names().filter((name) => name.startsWith('Plaguebearers'))).toHaveLength(3);
    expect(table.gmRecord(table.tableNow(), table.party).reserve).toEqual([]);

    await table.undoLast();
    expect(table.gmRecord(table.tableNow(), table.party).reserve).toEqual([waiting]);
    await table.undoLast();
    expect(names()).toEqual([]);
    expect(table.record().fight).toBeNull();
    expect(table.gmRecord(table.tableNow(), table.party)).toMatchObject({
      reserve: [],
      encounter: '',
    });
    expect(table.ambush().groups).toHaveLength(3);
  });
});

test('preparing leaves nothing in the board’s log, and nothing for its Undo', async () => {
  const table = await tableWithAmbush();
  await table.keepItem(table.party, 'encounters', { ...table.ambush(), groups: [] });
  await table.deleteItem(table.party, 'encounters', table.ambush().id);

  expect((await table.readTableLog(table.tableSnapshots(table.party), 50)).events).toEqual([]);
  // The one thing to undo is the making of the party.
  expect(table.useStore.getState().undoables.map(({ label }) => label)).toEqual(['Edit']);
  expect(table.foesOf(table.tableNow(), table.party)).toEqual([]);
});

test('two groups of one name are numbered on', async () => {
  const table = await tableWithAmbush();
  const groups = [prepared('Cultists', 2), { ...prepared('Cultists', 2), id: 'second' }];
  await table.startEncounter(table.party, { id: 'two', name: 'Two', groups });
  expect(
    table.crowdOf(table.tableNow(), table.party).map((log) => table.character(log).name),
  ).toEqual([1, 2, 3, 4].map((number) => `Cultists ${number}`));
});

test('an encounter that is empty, or does not fit, is refused whole', async () => {
  const table = await tableWithAmbush();
  const start = (...groups: any[]) =>
    table.startEncounter(table.party, { id: '1', name: 'Big', groups });
  expect(await start()).toContain('no foes');
  expect(await start(prepared('Rats', 600), prepared('Bats', 401))).toContain('1,000 foes');
  expect(await start(prepared('Rats', 1), prepared('Bats', 1000, { inReserve: true }))).toContain(
    '1,000 foes',
  );
  expect(table.foesOf(table.tableNow(), table.party)).toEqual([]);
  expect(table.record().fight).toBeNull();
});

test.each([true, false])(
  'a fight that ends with clearing %s does the same to the reserve',
  async (clears) => {
    const table = await tableWithAmbush();
    await table.startEncounter(table.party, table.ambush());
    await table.play(() => table.endFightBatch(table.party, clears));
    expect(table.gmRecord(table.tableNow(), table.party).reserve).toHaveLength(clears ? 0 : 1);
    expect(table.gmRecord(table.tableNow(), table.party).encounter).toBe('');
  },
);
