import { describe, expect, test } from 'vitest';
import { range } from '../../src/engine/numbers';
import { newPlayer, swap } from '../sync/devices';
import { newTable } from './table';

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

  test('twice at once ends one round', async () => {
    const table = await newTable();
    const evan = await table.join('Evan', { bleeding: 1 });
    await table.startFight();
    await Promise.all([table.endRound(), table.endRound()]);
    expect([table.record().fight?.round, table.sheet(evan).bloodLoss]).toEqual([2, 1]);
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
