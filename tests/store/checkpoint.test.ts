import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { roundSlot } from '../../src/log/rounds';
import { snapshotOf } from '../../src/log/snapshot';
import { newDevice, type Device } from '../sync/devices';

/** A character with enough turns behind them to have a checkpoint. */
async function withLongLog() {
  const app = await newDevice();
  const log = await app.make('Evan');
  const nothing = { summary: 'Nothing', effects: [] };
  // So tired that no Resist Injury Test can pass.
  await app.act(log, 'tire', { points: 9 });
  await app.hit(log, 5, 'head');
  await app.save(
    'Idle',
    Array.from({ length: 130 }, () => ({ log, content: nothing })),
  );
  await app.rebuildSnapshots([log]);
  return { app, log, nothing };
}

async function expectSnapshotToBeTheWholeFold(app: Device, log: string) {
  expect(app.snapshots()[log]).toMatchObject(snapshotOf(log, app.system, await app.readLog(log)));
}

test('undoing a recent event reads only the end of a long log', async () => {
  const { app, log } = await withLongLog();
  await app.hit(log, 9);
  const [latest] = await app.readLatest(log, 1);
  const read = vi.fn((entry) => entry);
  app.database.entries.hook('reading', read);

  await app.setUndone(latest, true);
  expect(read.mock.calls.length).toBeGreaterThan(0);
  expect(read.mock.calls.length).toBeLessThan(70);
  await expectSnapshotToBeTheWholeFold(app, log);
});

test('a review far back in the log is still counted, and still shown', async () => {
  const { app, log } = await withLongLog();
  await app.hit(log, 5, 'groin', 3);
  const [, , firstHit] = await app.readEvents(log);
  await app.setUndone(firstHit.entry, true);
  await app.save(
    'Idle',
    Array.from({ length: 130 }, () => ({ log, content: { summary: 'Idle', effects: [] } })),
  );
  await app.rebuildSnapshots([log]);

  expect(app.snapshots()[log].reviews).toBe(1);
  expect((await app.readEvents(log, true)).filter(({ review }) => review)).toHaveLength(1);
});

test.each([{ record: null }, { applied: 7 }, { place: 'x' }, { reviews: Number.NaN }])(
  'a checkpoint damaged by %o is passed over',
  async (damage) => {
    const { app, log } = await withLongLog();
    await app.hit(log, 9);
    await app.database.checkpoints.update(log, damage as never);
    expect(await app.setUndone((await app.readLatest(log, 1))[0], true)).toBe(true);
    await expectSnapshotToBeTheWholeFold(app, log);
  },
);

test('wherever the past is changed or merged into, the head is what the whole log folds to', async () => {
  const step = fc.record({
    kind: fc.constantFrom('hit', 'idle', 'toggle', 'toggle', 'rival', 'round'),
    back: fc.nat(140),
  });
  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 12, maxLength: 12 }), async (steps) => {
      const { app, log, nothing } = await withLongLog();
      let seq = 0;
      for (const { kind, back } of steps) {
        const events = await app.readEvents(log);
        const { entry } = events[Math.max(1, events.length - 1 - back)];
        // Another device's telling of an event, which sits somewhere else in the log.
        const place = events[Math.max(1, events.length - 1 - ((back * 7) % 140))].entry.place;
        const effects = [['add', ['sheet', 'fatigue'], 1]];
        const slot = kind === 'round' ? roundSlot('', back % 3) : entry.slot;
        const theirs = {
          ...entry,
          ...nothing,
          effects,
          slot,
          place,
          order: place,
          device: 'other',
        };

        if (kind === 'hit') await app.hit(log, 4 + (back % 5), 'torso', back);
        else if (kind === 'idle') await app.save('Idle', Array(35).fill({ log, content: nothing }));
        else if (kind === 'toggle') await app.setUndone(entry, !entry.undone);
        else await app.receive([{ ...theirs, id: `theirs${++seq}`, seq } as any]);
        await expectSnapshotToBeTheWholeFold(app, log);
      }
    }),
    { seed: 5, numRuns: 10 },
  );
});
