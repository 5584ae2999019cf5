import { describe, expect, test } from 'vitest';
import { range } from '../../src/engine/numbers';
import { newTable } from './board';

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
});
