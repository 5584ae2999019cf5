import { expect, test } from 'vitest';
import type { Die } from '../../src/engine/dice';
import { accountOf } from '../../src/engine/downtime/account';
import type { Data } from '../../src/engine/fields';
import { newTable } from './table';

const lucky: Die = () => 1;
const medic = { medic: { skill: 52, intBonus: 4 } };

async function hurtParty(cares: [Data, Data]) {
  const table = await newTable();
  const logs = [
    await table.join('Evan', { boxes: { 1: 4 } }),
    await table.join('Hale', { boxes: { 3: 10 } }),
  ];
  const care = Object.fromEntries(logs.map((log, index) => [log, cares[index]!]));
  return { table, logs, downtime: { care, clearsFoes: true } };
}

test('days pass for everyone, end the fight, move the calendar and are one undo', async () => {
  const { table, logs, downtime } = await hurtParty([{}, {}]);
  await table.addFoes(2);
  await table.startFight();
  const sheets = logs.map(table.sheet);

  const played = await table.play(() => table.daysBatch(table.party, downtime, 7), lucky);
  expect(played.map(({ result }) => result.days)).toEqual([7, 7]);
  expect(table.record()).toMatchObject({ days: 7, fight: null });
  expect([table.status(logs[0]!).brief, table.foesOf(table.party)]).toEqual(['Uninjured', []]);

  await table.undoLast();
  expect([logs.map(table.sheet), table.record().days]).toEqual([sheets, 0]);
});

test('until healed lasts as long for everyone as for the slowest', async () => {
  const { table, logs, downtime } = await hurtParty([medic, medic]);
  const played = await table.play(() => table.daysBatch(table.party, downtime, 'healed'), lucky);
  const { days } = table.record();
  expect(played.map(({ result }) => result.days)).toEqual([days, days]);
  expect(logs.map((log) => table.status(log).brief)).toEqual(['Uninjured', 'Uninjured']);

  await table.undoLast();
  await table.play(() => table.daysBatch(table.party, downtime, days - 1), lucky);
  expect(table.status(logs[1]!).brief).not.toBe('Uninjured');
});

test.each([30, 'healed'] as const)(
  'one patient’s infection stops the whole party (%s)',
  async (span) => {
    const { table, logs, downtime } = await hurtParty([{}, medic]);
    // The medic's first try at a Serious injury is on the third day.
    const botching: Die = (sides) => (sides === 100 ? 99 : 2);
    const played = await table.play(() => table.daysBatch(table.party, downtime, span), botching);
    expect(table.sheet(logs[1]!).infection).toBe(2);
    expect([...played.map(({ result }) => result.days), table.record().days]).toEqual([3, 3, 3]);
  },
);

test('days that leave a patient at the same stage say how far they have come', async () => {
  const { table, logs, downtime } = await hurtParty([{}, {}]);
  const played = await table.play(() => table.daysBatch(table.party, downtime, 7), lucky);
  const left = table.sheet(logs[1]!).boxes[3];
  expect(left).toBeLessThan(10);
  const { request, result } = played[1]!;
  const { sheet, options } = request.situation;
  const { changes } = accountOf({ system: table.system, options }, sheet, [result]);
  expect(changes.map(({ label }) => label)).toEqual([`Serious 10 → ${left}`]);
});
