import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { snapshotOf } from '../../src/log/fold/snapshot';
import { newDevice } from '../sync/devices';

async function withEvan() {
  const app = await newDevice();
  const { undo, redo } = await import('../../src/store/commands/undo');
  const log = (await app.createSample('lethal'))!;
  return {
    ...app,
    log,
    sheet: () => app.character(log).sheet,
    undo: () => undo((other) => other === log),
    redo: () => redo((other) => other === log),
    async restart() {
      app.useStore.setState(app.useStore.getInitialState(), true);
      await app.openStore();
    },
  };
}

test('undo and redo restore an overkill and its armour wear exactly, across restarts', async () => {
  const app = await withEvan();
  await app.hit(app.log, 16);
  const hurt = app.character(app.log);
  await app.hit(app.log, 90);
  const dead = app.character(app.log);
  expect(dead.sheet).toMatchObject({
    dead: true,
    pieces: [{}, { name: 'Coat', wear: { torso: { E: 3, I: 5, R: 4, X: 5 } } }, {}],
  });

  await app.restart();
  expect(await app.undo()).toBe('Hit to the torso');
  expect(app.character(app.log)).toEqual(hurt);
  await app.restart();
  await app.redo();
  expect(app.character(app.log)).toEqual(dead);
});

test('what a hit leaves alone stays the same object, so that it is not drawn again', async () => {
  const app = await withEvan();
  const before = app.character(app.log);
  await app.hit(app.log, 16);
  expect(app.sheet()).not.toEqual(before.sheet);
  expect(app.character(app.log).rules).toBe(before.rules);
});

test('undo stops short of the character’s creation, and a new action ends redo', async () => {
  const app = await withEvan();
  await app.hit(app.log, 16);
  await app.undo();
  expect(await app.undo()).toBeUndefined();
  await app.act(app.log, 'endTurn');
  expect(await app.redo()).toBeUndefined();
});

test('one sheet’s undo leaves another sheet alone', async () => {
  const app = await withEvan();
  const other = await app.make('Korr');
  await app.hit(app.log, 90);
  await app.hit(other, 90);
  await app.undo();
  expect([app.sheet().dead, app.character(other).sheet.dead]).toEqual([false, true]);
});

test('a round that is undone and ended again comes after the hits in between', async () => {
  const app = await withEvan();
  await app.act(app.log, 'endRound');
  await app.undo();
  await app.act(app.log, 'hit', { location: 'torso', damage: 0, ignites: true });
  await app.act(app.log, 'endRound');
  expect(app.sheet().burns).toBe(1);
  expect(app.roundOn(app.tableNow(), app.characterView(app.tableNow(), app.log)!)).toBe(2);
  await app.restart();
  expect(app.snapshots()[app.log]!.doubts).toBe(0);
});

test('each fight counts its rounds from 1', async () => {
  const app = await withEvan();
  for (const action of ['endRound', 'endRound', 'endFight', 'endRound'])
    await app.act(app.log, action);
  expect(app.roundOn(app.tableNow(), app.characterView(app.tableNow(), app.log)!)).toBe(2);
});

test('a write that fails leaves the sheet as it was, and is applied once when storage returns', async () => {
  const app = await withEvan();
  const before = app.sheet();
  const put = vi.spyOn(app.database.snapshots, 'bulkPut').mockRejectedValue(new Error('Full'));
  const newEntry = {
    log: app.log,
    content: { summary: 'Tire', effects: [['add', ['sheet', 'fatigue'], 1]] },
  };

  expect(await app.save('Tire', [newEntry as any])).toBe(false);
  expect(app.sheet()).toEqual(before);
  expect(await app.readLog(app.log)).toHaveLength(1);

  put.mockRestore();
  await app.retryUnsaved();
  await app.retryUnsaved();
  expect(app.sheet().fatigue).toBe(1);
});

test('the cached snapshot is always what folding the whole log gives', async () => {
  const step = fc.oneof(
    fc.record({
      do: fc.constant('hit'),
      damage: fc.integer({ min: 4, max: 16 }),
      seed: fc.nat(99),
    }),
    fc.record({ do: fc.constantFrom('endRound', 'endTurn', 'endFight', 'undo', 'undo', 'redo') }),
  );
  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 8, maxLength: 16 }), async (steps) => {
      const app = await withEvan();
      for (const each of steps) {
        if ('damage' in each) await app.hit(app.log, each.damage, 'head', each.seed);
        else if (each.do === 'undo' || each.do === 'redo') await app[each.do]();
        else await app.act(app.log, each.do);
        expect(app.snapshots()[app.log]).toMatchObject(
          snapshotOf(app.log, app.system, await app.readLog(app.log)),
        );
      }
    }),
    { seed: 2, numRuns: 12 },
  );
});
