// A round that was ended once is never ended again, so a name that was used twice would skip one.
import { expect, test } from 'vitest';
import { newTable } from '../board/table';
import { PARTY, newGm, newPlayer, swap, type Device } from '../sync/devices';

async function endRounds(device: Device, log: string, count: number) {
  for (let round = 0; round < count; round++) await device.act(log, 'endRound');
}

async function roundsPlayed(device: Device, log: string) {
  const events = await device.readEvents(log);
  return events.filter(({ entry }) => entry.cause?.action === 'endRound').length;
}

test('rounds still end for a character who fought alone, then in a party, and has left it', async () => {
  const gm = await newGm();
  const evan = await gm.make('Evan');
  await endRounds(gm, evan, 3);
  await gm.amend(evan, { party: PARTY });
  await endRounds(gm, evan, 2);
  await gm.amend(evan, { party: '' });
  await gm.act(evan, 'endFight');
  expect(gm.roundOn(gm.tableNow(), gm.characterView(gm.tableNow(), evan)!)).toBeUndefined();

  await endRounds(gm, evan, 1);
  expect(await roundsPlayed(gm, evan)).toBe(6);
  expect(gm.roundOn(gm.tableNow(), gm.characterView(gm.tableNow(), evan)!)).toBe(2);

  await gm.amend(evan, { party: PARTY });
  await endRounds(gm, evan, 1);
  expect(await roundsPlayed(gm, evan)).toBe(7);
});

test('the next fight skips no round after the board ended one without a phone’s last rounds', async () => {
  const table = await newTable();
  const phone = await newPlayer(table, 'Evan');
  await table.startFight();
  await table.hit(phone.sheet, 4);
  await swap(table, phone);
  await endRounds(phone, phone.sheet, 3);
  await table.play(() => table.endFightBatch(PARTY, true));
  await swap(phone, table);

  await table.startFight();
  await table.endRound();
  expect(await roundsPlayed(table, phone.sheet)).toBe(4);
});

test('a phone plays on after the GM’s late ending of an earlier round has met its own', async () => {
  const gm = await newGm();
  const phone = await newPlayer(gm, 'Evan');
  await gm.amend(PARTY, { fight: { id: 'ambush', round: 1 } });
  await swap(gm, phone);
  await endRounds(phone, phone.sheet, 3);
  await gm.act(phone.sheet, 'hit', { location: 'leftLeg', damage: 17, type: 'R' });
  await endRounds(gm, phone.sheet, 1);
  await swap(phone, gm);

  await endRounds(phone, phone.sheet, 1);
  expect(await roundsPlayed(phone, phone.sheet)).toBe(4);
});
