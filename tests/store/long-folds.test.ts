import { expect, test, vi } from 'vitest';
import { contentOf } from '../../src/log/entry';
import { snapshotOf } from '../../src/log/fold/snapshot';
import { newDevice } from '../sync/devices';

const nothing = { summary: 'Nothing', effects: [] };

/** A hit, and then more entries than are folded inside a write or read in one page. */
async function withOldHit() {
  const app = await newDevice();
  const log = await app.make('Evan');
  await app.act(log, 'tire', { points: 3 });
  await app.save('Idle', Array(520).fill({ log, content: nothing }));
  const { entry } = (await app.readEvents(log))[1]!;
  const remove = () =>
    app.save('Remove', [app.revision(entry, { ...contentOf(entry), undone: true })]);
  const whole = async () => snapshotOf(log, app.system, await app.entriesOf(log).toArray());
  return { app, log, remove, whole };
}

test('a change far back in a long log gives the sheet that the whole log folds to', async () => {
  const { app, log, remove, whole } = await withOldHit();
  expect(app.character(log).sheet.fatigue).toBe(3);
  expect(await remove()).toBe(true);
  expect(app.character(log).sheet.fatigue).toBe(0);
  expect(app.snapshots()[log]).toMatchObject({ ...(await whole()), count: 523 });
  expect(await app.database.snapshots.get(log)).toEqual(app.snapshots()[log]);
});

test('after a crash in the middle of a long fold, the next start shows the change', async () => {
  const { app, log, remove, whole } = await withOldHit();
  // The fold has its own transactions, and the first of them counts the entries.
  const { prototype } = app.database.Collection;
  const counting = vi.spyOn(prototype, 'count').mockReturnValue(new Promise(() => {}) as never);
  void remove();
  await vi.waitFor(() => expect(counting).toHaveBeenCalled());
  counting.mockRestore();
  expect(app.character(log).sheet.fatigue).toBe(3);

  const { load } = await import('../../src/store/storage/load');
  await load();
  expect(app.character(log).sheet.fatigue).toBe(0);
  expect(app.snapshots()[log]).toMatchObject(await whole());
});

test('an entry that another tab stores during a long fold is folded too', async () => {
  const { app, log, whole } = await withOldHit();
  const last = (await app.readLog(log)).at(-1)!;
  const order = last.order + 1;
  const theirs = { ...last, id: 'late', slot: 'late', seq: last.seq + 1, order, place: order };
  let read = 0;
  app.database.entries.hook('reading', (entry) => {
    // Once the fold has read the last entry.
    if (++read === last.seq) setTimeout(() => void app.database.entries.add(theirs));
    return entry;
  });
  const [snapshot] = await app.refold([log]);
  expect(snapshot).toMatchObject({ ...(await whole()), count: last.seq + 1 });
});

test('the first Undo after a long run of plain entries reads only the end of the log', async () => {
  const app = await newDevice();
  const log = await app.make('Evan');
  for (let tens = 0; tens < 50; tens++) {
    await app.save('Idle', Array(10).fill({ log, content: nothing }));
  }
  await app.hit(log, 9);
  const read = vi.fn((entry) => entry);
  app.database.entries.hook('reading', read);
  const { entry } = (await app.readEvents(log, 'doubts')).at(-1)!;
  expect(entry.cause?.action).toBe('hit');
  expect(read.mock.calls.length).toBeLessThan(190);
});

test('a long log with no checkpoint is folded in the worker, even for its latest events', async () => {
  const { app, log } = await withOldHit();
  const all = await app.readEvents(log);
  await app.database.checkpoints.delete(log);
  const { WorkThread } = await import('../../src/worker/thread');
  const run = vi.spyOn(WorkThread.prototype, 'run');
  expect(await app.readEvents(log, 'latest')).toEqual(all);
  expect(run).toHaveBeenCalledOnce();
});

test('arrivals that were stored, though their long fold failed, show once they come again', async () => {
  const { app, log, remove } = await withOldHit();
  const phone = await newDevice();
  await phone.receive(await app.readLog(log));
  await remove();
  const removal = (await app.readLog(log)).slice(-1);

  vi.spyOn(phone.database.Collection.prototype, 'count').mockRejectedValueOnce(new Error('Lost'));
  await expect(phone.receive(removal)).rejects.toThrow('Lost');
  await phone.receive(removal);
  expect(phone.character(log)).toEqual(app.character(log));
});
