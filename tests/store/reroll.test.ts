import { expect, test, vi } from 'vitest';
import type { Saved } from '../../src/store/commands/attempt';
import type { Batch } from '../../src/table/batch';
import { newTable } from './board';

async function newFight() {
  const app = {
    ...(await newTable()),
    ...(await import('../../src/store/commands/reroll')),
    ...(await import('../../src/store/commands/runs')),
    ...(await import('../../src/table/single-action')),
  };

  /** Types these dice into the tray that is opening, and applies them. */
  async function typing(saving: Promise<Saved | undefined>, dice: (number | string)[]) {
    const run = () => app.useRuns.getState().runs.at(-1)!;
    await vi.waitFor(() => expect(run().tray).toBeDefined(), { interval: 5 });
    for (const die of dice) await app.answerRun(run().batch.id, run().tray!.asked!, die);
    expect(run().tray!.asked?.question.name).toBeUndefined();
    await app.applyRun(run().batch.id);
    return (await saving)!;
  }

  return {
    ...app,
    typed: (batch: Batch, dice: (number | string)[]) => typing(app.startBatch(batch, 'mine'), dice),
    again(saved: Saved, action: string, dice: (number | string)[]) {
      const played = saved.played.find(({ request }) => request.actionId === action)!;
      const [chance] = app.openChances(app.tableNow(), saved, played);
      return typing(app.reroll(saved, played.step, chance!, 'mine'), dice);
    },
  };
}

test('a reroll is the same event, and one Undo and one Redo cover both rolls', async () => {
  const fight = await newFight();
  const evan = await fight.join('Evan', { T: 34, fate: 2 });
  const before = fight.sheet(evan);
  const first = await fight.typed(fight.attackBatch({ damage: 4 }, [[evan, 'torso']]), [90]);
  await fight.again(first, 'hit', [5]);
  const rerolled = [fight.sheet(evan), fight.record().fight];
  expect([fight.status(evan).brief, fight.sheet(evan).fateSpent]).toEqual(['Uninjured', 1]);
  const events = await fight.readEvents(evan);
  expect(events.flatMap(({ entry }) => entry.cause?.action ?? [])).toEqual(['hit']);

  for (let times = 0; times < 2; times++) {
    await fight.undoLast();
    expect([fight.sheet(evan), fight.record().fight]).toEqual([before, null]);
    await fight.redo(() => true);
    expect([fight.sheet(evan), fight.record().fight]).toEqual(rerolled);
  }
});

test('a medic pays for the reroll of their staunch, and Undo gives the point back', async () => {
  const fight = await newFight();
  const ishta = await fight.join('Ishta', { medicae: 50, fate: 1 });
  const evan = await fight.join('Evan', { T: 34, fate: 2, bleeding: 2 });
  const input = { medic: { skill: 50, intBonus: 3, member: ishta } };
  const state = () => [evan, ishta].flatMap((log) => fight.sheet(log).fateSpent);
  const first = await fight.typed(fight.actionBatch(evan, { action: 'staunch', input }), [90]);

  await fight.again(first, 'staunch', [5]);
  expect([fight.sheet(evan).bleeding, ...state()]).toEqual([0, 0, 1]);
  await fight.takeBack(first.id);
  expect([fight.sheet(evan).bleeding, ...state()]).toEqual([2, 0, 0]);
  await fight.redo(() => true);
  expect([fight.sheet(evan).bleeding, ...state()]).toEqual([0, 0, 1]);
});

test('a reroll of a burst’s first hit plays the second on the sheet that it now leaves', async () => {
  const fight = await newFight();
  const evan = await fight.join('Evan', { T: 34, fate: 1 });
  const burst = fight.attackBatch({ damage: 4 }, [
    [evan, 'torso'],
    [evan, 'torso'],
  ]);
  const first = await fight.typed(burst, [90]);
  expect(fight.status(evan).brief).toBe('Heavy');
  await fight.again(first, 'hit', [5, 90]);
  expect([fight.status(evan).brief, fight.sheet(evan).fateSpent]).toEqual(['Light', 1]);
});

test('the offer goes once something else has happened', async () => {
  const fight = await newFight();
  const evan = await fight.join('Evan', { T: 34, fate: 2 });
  const first = await fight.typed(fight.attackBatch({ damage: 4 }, [[evan, 'torso']]), [90]);
  const offers = () => fight.openChances(fight.tableNow(), first, first.played[0]!);
  expect(offers()).toHaveLength(1);
  await fight.attack({ damage: 4 }, [[evan, 'torso']]);
  expect(offers()).toEqual([]);
});
