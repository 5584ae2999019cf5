// The GM's real store with no screen open, and a phone that plays on the pure table.
import 'fake-indexeddb/auto';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { startChores, turnMeant } from '../../src/store/commands/board/chores';
import { createCharacter } from '../../src/store/commands/new-character';
import { answerRun, applyRun, startBatch, useRuns } from '../../src/store/commands/runs';
import { createParty } from '../../src/store/commands/parties';
import { tableNow } from '../../src/store/state';
import { readLog } from '../../src/store/storage/logs';
import { enqueue, receive } from '../../src/store/storage/save';
import { openStore } from '../../src/store/storage/start';
import { afterReceiving } from '../support/memory';
import { initiativeBatch } from '../../src/table/turns/arrange';
import { boardTurns } from '../../src/table/turns/order';
import { endRoundBatch, nextTurnBatch } from '../../src/table/turns/turns';
import { partyRecord } from '../../src/table/views';
import { Device } from '../support/table';

let stop: () => void;
beforeAll(async () => {
  await openStore();
  stop = startChores(() => {});
});
afterAll(() => stop());

async function fight(bobsSheet = {}) {
  const party = (await createParty('lethal', 'Sump'))!;
  const ann = (await createCharacter('lethal', { name: 'Ann', sheet: {}, party }))!;
  const bob = (await createCharacter('lethal', { name: 'Bob', sheet: bobsSheet, party }))!;
  await startBatch(initiativeBatch(party, { typed: { [ann]: 20, [bob]: 10 } }), 'app');
  const phone = new Device(`phone of ${party}`, party);
  phone.table = { ...phone.table, liveWithGm: [party] };
  return {
    party,
    ann,
    bob,
    up: () =>
      `${partyRecord(tableNow(), party)!.fight!.round} ${boardTurns(tableNow(), party).now?.name}`,
    tapNext() {
      const { round, place } = turnMeant(party)!;
      return startBatch(nextTurnBatch(party, round, place), 'app');
    },
    async endOnPhone(log: string) {
      const held = await Promise.all([party, ann, bob].map((each) => readLog(each)));
      phone.table = afterReceiving(phone.table, held.flat());
      phone.act(log, 'endTurn');
      await receive(Object.values(phone.table.logs).flat());
    },
  };
}

test('the last player’s End my turn ends the round', async () => {
  const { bob, up, tapNext, endOnPhone } = await fight();
  await tapNext();
  await endOnPhone(bob);
  await vi.waitFor(() => expect(up()).toBe('2 Ann'));
});

test('End round, still waiting for a roll that the last player then makes, ends one round', async () => {
  const traits = [{ id: 'p', name: 'Pinned', endsOnWillpower: true }];
  const { party, bob, up, tapNext, endOnPhone } = await fight({ traits });
  await tapNext();
  const ending = startBatch(endRoundBatch(party, 1), 'mine');
  await vi.waitFor(() => expect(useRuns.getState().runs[0]?.tray?.asked).toBeDefined());
  await endOnPhone(bob);
  await ending;
  await enqueue(async () => {});
  expect([up(), useRuns.getState().runs]).toEqual(['2 Ann', []]);
});

test('Next, 0.3 s after a player has ended their turn, passes no second turn', async () => {
  const { ann, up, tapNext, endOnPhone } = await fight();
  const clock = vi.spyOn(performance, 'now').mockReturnValue(0);
  await endOnPhone(ann);
  clock.mockReturnValue(300);
  await tapNext();
  expect(up()).toBe('1 Bob');
  clock.mockReturnValue(2000);
  await tapNext();
  expect(up()).toBe('2 Ann');
  clock.mockRestore();
});

test('a roll that is due as a turn begins is put to the GM', async () => {
  const traits = [{ id: 'r', name: 'Regeneration', regeneration: 2 }];
  const { ann, endOnPhone } = await fight({ boxes: { 1: 2 }, traits });
  await endOnPhone(ann);
  const open = () => useRuns.getState().runs[0];
  await vi.waitFor(() => expect(open()?.tray?.asked?.key).toBe('regeneration'));
  await answerRun(open().batch.id, open().tray!.asked!, 50);
  await applyRun(open().batch.id);
  expect(useRuns.getState().runs).toEqual([]);
});
