import { describe, expect, test } from 'vitest';
import { range } from '../../src/engine/numbers';
import { newPlayer, swap } from '../sync/devices';
import { newTable, unlucky } from './table';

describe('ending a round', () => {
  test('is one transaction and one undo, and writes only to the foes that it changes', async () => {
    const table = await newTable();
    const members = [];
    for (const number of range(1, 8))
      members.push(await table.join(`Acolyte ${number}`, { bleeding: 1 }));
    const [burning] = await table.addFoes(100, { rank: 'master' });
    await table.attack({ damage: 0, ignites: true }, [[burning!, 'torso']]);
    const before = table.snapshots();

    const transactions = new Set<unknown>();
    table.database.entries.hook(
      'creating',
      (_key, _entry, { idbtrans }) => void transactions.add(idbtrans),
    );
    await table.endRound();
    expect(transactions.size).toBe(1);

    const changed = Object.keys(before).filter((log) => table.snapshots()[log] !== before[log]);
    expect(changed.toSorted()).toEqual([table.party, burning, ...members].toSorted());
    expect(members.map((log) => table.sheet(log).bloodLoss)).toEqual(Array(8).fill(1));
    expect(table.sheet(burning!).burns).toBe(1);

    expect(await table.undoLast()).toBe('End round');
    for (const log of changed) expect(table.snapshots()[log]!.record).toEqual(before[log]!.record);
  });

  test('reaches a foe who was untouched by the last round and has been hurt since', async () => {
    const table = await newTable();
    const [foe] = await table.addFoes(1, { rank: 'master' });
    await table.startFight();
    await table.endRound();
    await table.attack({ damage: 0, ignites: true }, [[foe!, 'torso']]);
    await table.endRound();
    expect(table.sheet(foe!).burns).toBe(1);
  });

  test('twice at once ends one round', async () => {
    const table = await newTable();
    const evan = await table.join('Evan', { bleeding: 1 });
    await table.startFight();
    await Promise.all([table.endRound(), table.endRound()]);
    expect([table.record().fight?.round, table.sheet(evan).bloodLoss]).toEqual([2, 1]);
  });

  test('asks for a character’s roll before anything is saved, and rolls a foe’s', async () => {
    const table = await newTable();
    const evan = await table.join('Evan', { bleeding: 7 });
    const [foe] = await table.addFoes(1);
    await table.save('Edit', [
      { log: foe!, content: { summary: '', effects: [['set', ['sheet', 'bleeding'], 7]] } },
    ]);
    await table.startFight();
    const roller = { die: unlucky, rollsAll: false };

    const batch = table.endRoundBatch(table.party, 1);
    const waiting = await table.attempt(batch, [], roller);
    expect(waiting).toMatchObject({ done: false, asked: { key: 'out' } });
    expect(table.sheet(evan).bloodLoss).toBe(0);

    const step = table.stepName(evan, 'endRound');
    await table.attempt(batch, [{ step, key: 'out', value: 5 }], roller);
    expect([table.sheet(evan).unconscious, table.sheet(foe!).unconscious]).toEqual([6, 4]);
  });

  test('leaves a character as their phone did, if that has ended it already', async () => {
    const table = await newTable();
    const phone = await newPlayer(table, 'Evan');
    await table.startFight();
    await table.hit(phone.sheet, 16, 'leftLeg');
    await swap(table, phone);
    await phone.act(phone.sheet, 'endRound');
    const { sheet } = phone.character(phone.sheet);
    await swap(phone, table);

    await table.endRound();
    expect(table.sheet(phone.sheet)).toEqual(sheet);
    expect(table.record().fight?.round).toBe(2);
  });

  test('counts in a new fight for a character who played on alone after the last', async () => {
    const table = await newTable();
    const evan = await table.join('Evan', { bleeding: 1 });
    await table.act(evan, 'endRound');
    await table.act(evan, 'endRound');
    await table.startFight();
    await table.endRound();
    expect([table.record().fight?.round, table.sheet(evan).bloodLoss]).toEqual([2, 3]);
  });
});

describe('rounds that a phone ends after a fight', () => {
  async function playOn(rounds: number) {
    const table = await newTable();
    const phone = await newPlayer(table, 'Evan');
    const korr = await table.join('Korr', { T: 99, bleeding: 1 });
    await table.save('Edit', [
      { log: phone.sheet, content: { summary: '', effects: [['set', ['sheet', 'bleeding'], 1]] } },
    ]);
    await table.startFight();
    await table.endRound();
    await table.play(() => table.endFightBatch(table.party, true));
    await swap(table, phone);
    for (let round = 0; round < rounds; round++) await phone.act(phone.sheet, 'endRound');
    const lost = () => [phone.sheet, korr].map((log) => table.sheet(log).bloodLoss);
    const asked = () => table.characterView(table.tableNow(), phone.sheet)!.doubts;
    return { table, phone, lost, asked };
  }

  test('neither skip nor double the bleeding in the next one', async () => {
    const { table, phone, lost, asked } = await playOn(2);
    await swap(phone, table);
    await table.startFight();
    await swap(table, phone);
    await phone.act(phone.sheet, 'endRound');
    await table.endRound();
    await swap(phone, table);
    expect([lost(), asked(), table.record().fight?.round]).toEqual([[4, 2], 0, 2]);
  });

  test.each([1, 2])(
    'count, %i of them, though the board hears only once the next has begun',
    async (rounds) => {
      const { table, phone, lost, asked } = await playOn(rounds);
      await table.startFight();
      await swap(phone, table);
      await table.endRound();
      expect([lost(), asked(), table.record().fight?.round]).toEqual([[2 + rounds, 2], 0, 2]);
    },
  );
});

test('a foe who only stays awake is no news', async () => {
  const table = await newTable('fudge');
  await table.addFoes(1);
  const [foe] = table.crowdOf(table.tableNow(), table.party);
  const even = () => 2;
  await table.play(() => table.attackBatch({ attack: 1, defence: 0 }, [[foe!]]), even);
  const played = await table.play(() => table.endRoundBatch(table.party, 1), even);
  expect(played.map((each) => [each.result.verdict.label, table.isNews(each)])).toEqual([
    ['Stays awake', false],
  ]);
});

describe('two turns Stunned are two turns lost', () => {
  const stunningHit = [{ damage: 13 }, 'leftLeg'] as const;

  test.each([
    ['before their turn', [], [], [2, 1, 0]],
    ['before a turn that is then marked as over', [], ['endTurn'], [2, 1, 0]],
    ['during their turn', [], ['markActed'], [2, 2, 1]],
    ['after their turn', ['endTurn'], [], [2, 2, 1]],
  ])('when gained %s', async (_, before, after, expected) => {
    const table = await newTable();
    const evan = await table.join('Evan', { T: 34 });
    await table.startFight();
    for (const action of before) await table.act(evan, action);
    await table.attack(stunningHit[0], [[evan, stunningHit[1]]]);
    const left = [table.sheet(evan).stunned];
    for (const action of after) await table.act(evan, action);
    while (left.length < expected.length) {
      await table.endRound();
      left.push(table.sheet(evan).stunned);
    }
    expect(left).toEqual(expected);
  });
});

test('ending a fight clears the groups, keeps a promoted foe, and is one undo', async () => {
  const table = await newTable();
  const evan = await table.join('Evan', { stance: 'prone' });
  const [boss, ...rest] = await table.addFoes(3);
  await table.promote(table.characterView(table.tableNow(), boss!)!);
  await table.startFight();
  await table.endRound();

  await table.play(() => table.endFightBatch(table.party, true));
  expect(table.record().fight).toBeNull();
  expect(table.character(evan)).toMatchObject({
    clock: { fight: null },
    sheet: { stance: 'standing' },
  });
  expect(table.foesOf(table.tableNow(), table.party)).toEqual([boss]);

  await table.undoLast();
  expect([table.record().fight?.round, table.crowdOf(table.tableNow(), table.party)]).toEqual([
    2,
    rest,
  ]);
});
