import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { contentOf } from '../../src/log/entry';
import type { LogEvent } from '../../src/log/fold';
import { snapshotOf } from '../../src/log/fold/snapshot';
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
  await app.refold([log]);
  return { app, log, nothing };
}

function toggle(app: Device, { entry }: LogEvent) {
  return app.save('Toggle', [app.revision(entry, { ...contentOf(entry), undone: !entry.undone })]);
}

async function expectSnapshotToBeTheWholeFold(app: Device, log: string) {
  expect(app.snapshots()[log]).toMatchObject(snapshotOf(log, app.system, await app.readLog(log)));
}

test('undoing a recent event reads only the end of a long log', async () => {
  const { app, log } = await withLongLog();
  await app.hit(log, 9);
  const latest = (await app.readEvents(log)).at(-1)!;
  const read = vi.fn((entry) => entry);
  app.database.entries.hook('reading', read);

  await toggle(app, latest);
  expect(read.mock.calls.length).toBeGreaterThan(0);
  expect(read.mock.calls.length).toBeLessThan(70);
  await expectSnapshotToBeTheWholeFold(app, log);
});

test('a doubt far back in the log is still counted, and still shown', async () => {
  const { app, log } = await withLongLog();
  // It is Light on someone already injured, and so needs a roll only once that injury has gone.
  await app.hit(log, 5, 'groin', 3);
  const [, tiring, firstHit] = await app.readEvents(log);
  for (const event of [tiring, firstHit]) await toggle(app, event);
  await app.save(
    'Idle',
    Array.from({ length: 130 }, () => ({ log, content: { summary: 'Idle', effects: [] } })),
  );
  await app.refold([log]);

  expect(app.snapshots()[log].doubts).toBe(1);
  expect((await app.readEvents(log, 'doubts')).filter(({ entry }) => entry.doubt)).toHaveLength(1);
});

test.each([{ record: null }, { reached: 7 }, { place: 'x' }, { doubts: Number.NaN }])(
  'a checkpoint damaged by %o is passed over',
  async (damage) => {
    const { app, log } = await withLongLog();
    await app.hit(log, 9);
    await app.database.checkpoints.update(log, damage as never);
    expect(await toggle(app, (await app.readEvents(log)).at(-1)!)).toBe(true);
    await expectSnapshotToBeTheWholeFold(app, log);
  },
);

test('after the first event of a long log is corrected, its latest are still read alone', async () => {
  const { app, log } = await withLongLog();
  await toggle(app, (await app.readEvents(log))[2]!);
  const read = vi.fn((entry) => entry);
  app.database.entries.hook('reading', read);
  expect((await app.readEvents(log, 'doubts')).length).toBeGreaterThan(25);
  expect(read.mock.calls.length).toBeLessThan(70);
});

test('reading a whole log says how far it has got, until it is done', async () => {
  const { app, log } = await withLongLog();
  const idle = { log, content: { summary: 'Idle', effects: [] } };
  await app.save(
    'Idle',
    Array.from({ length: 1000 }, () => idle),
  );
  const shares: (number | undefined)[] = [];
  app.useShareRead.subscribe((all) => shares.push(all[log]));
  const { length } = await app.readEvents(log);

  expect(shares.pop()).toBeUndefined();
  expect(shares.slice(0, 2)).toEqual([500 / length / 2, 1000 / length / 2]);
  expect(shares).toEqual(shares.toSorted((one, other) => one! - other!));
  expect(shares.at(-1)).toBeLessThan(1);
});

test('wherever the past is changed or merged into, the snapshot is what the whole log folds to', async () => {
  const step = fc.record({
    kind: fc.constantFrom('hit', 'idle', 'toggle', 'toggle', 'rival', 'rival', 'round', 'day'),
    back: fc.nat(140),
  });
  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 14, maxLength: 14 }), async (steps) => {
      const { app, log, nothing } = await withLongLog();
      let seq = 0;
      for (const { kind, back } of steps) {
        const events = await app.readEvents(log);
        const event = events[Math.max(1, events.length - 1 - back)]!;
        // Another device's copy of that event, or an event of its own, written just after it.
        const { when, step: timeStep, copy } = event;
        const order = copy.first.order + 1;
        const theirs = {
          ...nothing,
          effects: [['add', ['sheet', 'fatigue'], 1]],
          v: 3,
          log,
          device: 'other',
          author: '',
          time: copy.first.time,
          revision: 0,
          order,
          place: order,
          when,
          step: timeStep,
          saw: { [app.id]: copy.first.seq },
          slot: back % 2 ? copy.first.event : `theirs${seq}`,
        };

        if (kind === 'hit') await app.hit(log, 4 + (back % 5), 'torso', back);
        else if (kind === 'round') await app.act(log, 'endRound');
        else if (kind === 'day') await app.act(log, 'passDays', { days: 1 });
        else if (kind === 'idle') await app.save('Idle', Array(35).fill({ log, content: nothing }));
        else if (kind === 'toggle') await toggle(app, event);
        else await app.receive([{ ...theirs, id: `theirs${++seq}`, seq } as any]);
        await expectSnapshotToBeTheWholeFold(app, log);
      }
    }),
    { seed: 5, numRuns: 10, endOnFailure: true },
  );
});
