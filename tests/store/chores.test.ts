// The GM's real store with no screen open, and a phone that plays on the pure table.
import 'fake-indexeddb/auto';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { startChores, turnMeant } from '../../src/store/commands/board/chores';
import { createCharacter } from '../../src/store/commands/new-character';
import { answerRun, applyRun, startBatch, useRuns } from '../../src/store/commands/runs';
import { createParty } from '../../src/store/commands/parties';
import { addFoes, showGroup } from '../../src/store/commands/board/foes';
import { undo } from '../../src/store/commands/undo';
import { tableNow, useStore } from '../../src/store/state';
import { loadSystem } from '../../src/systems/registry';
import { attackBatch } from '../../src/table/attacks/batch';
import { waitingBlows } from '../../src/table/attacks/post';
import { handleOf } from '../../src/table/attacks/targets';
import { foesOf } from '../../src/table/foes';
import { attackBy } from '../table/attacks/range';
import { readLog } from '../../src/store/storage/logs';
import { enqueue, receive } from '../../src/store/storage/save';
import { openStore } from '../../src/store/storage/start';
import { afterReceiving } from '../support/memory';
import { initiativeBatch } from '../../src/table/turns/arrange';
import { boardTurns } from '../../src/table/turns/order';
import { endRoundBatch, nextTurnBatch } from '../../src/table/turns/turns';
import { characterView, partyRecord } from '../../src/table/views';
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
  async function onPhone(play: (phone: Device) => unknown) {
    const held = await Promise.all([party, ann, bob].map((each) => readLog(each)));
    phone.table = afterReceiving(phone.table, held.flat());
    play(phone);
    await receive(Object.values(phone.table.logs).flat());
  }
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
    onPhone,
    endOnPhone: (log: string) => onPhone(() => phone.act(log, 'endTurn')),
  };
}

test('a phone’s attack, its answer and what the phones are shown of it are one change', async () => {
  const weapons = [{ id: 'a', name: 'Gun', damage: 30 }];
  const { party, bob, tapNext, onPhone } = await fight({ weapons });
  await addFoes(party, await loadSystem('lethal'), { name: 'Thugs', count: 2 });
  const [thug] = foesOf(tableNow(), party) as [string];
  await showGroup(party, characterView(tableNow(), thug)!.character.group, true);
  while (boardTurns(tableNow(), party).now?.id !== bob) await tapNext();
  await vi.waitFor(() => expect(partyRecord(tableNow(), party)!.shownFoes).toHaveLength(1));

  const drawn = new Set<string>();
  const stopDrawing = useStore.subscribe((table) => {
    const { blows, shownFoes } = partyRecord(table, party)!;
    drawn.add(
      `${blows.length} ${waitingBlows(table, party).length} ${shownFoes[0]!.foes[0]!.state}`,
    );
  });
  await onPhone((phone) =>
    phone.play(attackBatch(bob, attackBy(phone, bob, [handleOf(thug)])), () => 5),
  );
  stopDrawing();
  drawn.delete('0 0 up');
  expect([...drawn]).toEqual(['1 0 down']);

  await undo((log) => log === thug);
  await enqueue(async () => {});
  expect([
    waitingBlows(tableNow(), party).length,
    characterView(tableNow(), thug)!.status.down,
  ]).toEqual([1, false]);
});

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
