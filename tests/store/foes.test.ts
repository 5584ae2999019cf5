import { expect, test } from 'vitest';
import { newTable } from './board';

test('Undo does not delete a character who was restored', async () => {
  const table = await newTable();
  const evan = await table.join('Evan');
  await table.setDeleted(evan, true);
  await table.setDeleted(evan, false);
  expect([await table.undo((log) => log === evan), table.character(evan).present]).toEqual([
    undefined,
    true,
  ]);
});

test('the Undo in a message takes back what it announced, and not a later hit', async () => {
  const table = await newTable();
  const korr = await table.join('Korr', { T: 34 });
  await table.moveCharacter(table.characterView(table.tableNow(), korr)!, '');
  const undoLeaving = table.undoerOfLatest((log) => log === korr);
  await table.hit(korr, 8);
  const { headline } = table.status(korr);
  expect(table.status(korr).severity).toBeGreaterThan(0);

  expect(await undoLeaving()).toBe('Move Korr');
  expect([table.character(korr).party, table.status(korr).headline]).toEqual([
    table.party,
    headline,
  ]);
  expect(await undoLeaving()).toBeUndefined();
});

test('the log still tells of hits on foes who have been cleared, after a reload too', async () => {
  const table = await newTable();
  const [foe] = await table.addFoes(3);
  await table.attack({ damage: 8 }, [[foe!, 'head']]);
  await table.play(() => table.endFightBatch(table.party, true));
  const told = async () => {
    const { events } = await table.readTableLog(table.tableSnapshots(table.party), 20);
    return events.filter(({ standing }) => standing.log === foe).map((each) => each.first.summary);
  };
  expect(await told()).toEqual(['Hit to the head']);

  const { [foe!]: _, ...loadedAtStart } = table.useStore.getState().snapshots;
  table.useStore.setState({ snapshots: loadedAtStart });
  await table.loadClearedFoes(table.party);
  expect([await told(), table.foesOf(table.tableNow(), table.party)]).toEqual([
    ['Hit to the head'],
    [],
  ]);
});

test('a promoted foe who was removed is found again after a reload, and one who joined is not', async () => {
  const table = await newTable();
  const [removed, joined] = await table.addFoes(2);
  for (const log of [removed, joined])
    await table.promote(table.characterView(table.tableNow(), log)!);
  await table.setDeleted(removed, true);
  await table.enlist(table.characterView(table.tableNow(), joined)!);

  const { [removed]: _, [joined]: __, ...loadedAtStart } = table.snapshots();
  table.useStore.setState({ snapshots: loadedAtStart });
  await table.loadRemovedFoes();
  expect([removed in table.snapshots(), joined in table.snapshots()]).toEqual([true, false]);
  await table.setDeleted(removed, false);
  expect([table.foesOf(table.tableNow(), table.party), table.status(removed).down]).toEqual([
    [removed],
    false,
  ]);
});
