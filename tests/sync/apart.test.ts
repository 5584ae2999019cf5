// Playing apart, where the store or the way of travel has a part: codes, clocks, leaving, long logs.
import { expect, test } from 'vitest';
import { snapshotOf } from '../../src/log/fold/snapshot';
import { pair } from './seats';

const YEAR = 365 * 24 * 3_600_000;
const CURSE = { name: 'Curse', lasts: 'hours', duration: 90 };
const HARDY = { id: 'a', name: 'Hardy' };

test('five rounds that missed a wound’s bleeding are played again, with one Undo', async () => {
  const { gm, phone, log, endRound, merged } = await pair({ T: 94 });
  await phone.edit(log, { bleeding: 1 });
  for (let round = 0; round < 5; round++) await endRound();
  expect(await merged()).toMatchObject({ bloodLoss: 5, doubts: 0 });
  expect(await gm.undoLast()).toBe('Play again');
  expect(await merged()).toMatchObject({ bleeding: 1, bloodLoss: 0, doubts: 0 });
  await gm.redoLast();
  expect(await merged()).toMatchObject({ bloodLoss: 5, doubts: 0 });
});

test.each([true, false])(
  'rounds played after a player has left do not count (they knew of the fight: %s)',
  async (inFight) => {
    const table = await pair({ bleeding: 4 }, { inFight });
    const { phone, log, party, merged } = table;
    if (!inFight) await table.startFight();
    await phone.now(() => phone.moveCharacter(phone.view(log), ''));
    for (let round = 0; round < 6; round++) await table.endRound();
    expect(table.gm.sheet(log).dead).toBe(true);
    await table.endFight();
    await phone.now(() => phone.play(party, log));
    expect(await merged()).toMatchObject({ dead: false, bloodLoss: 0 });
  },
);

test('a scan measures a phone’s clock, so its hit lands in the round in which it was entered', async () => {
  const { phone, log, endRound, merged } = await pair();
  phone.clock.wrongBy = -YEAR;
  for (let round = 0; round < 3; round++) await endRound();
  await phone.edit(log, { bleeding: 1 });
  for (let round = 0; round < 2; round++) await endRound();
  expect(await merged()).toMatchObject({ bloodLoss: 2, doubts: 0 });
});

test('hours that someone passed before joining are not the GM’s next hours', async () => {
  const { gm, party } = await pair({}, { inFight: false });
  const log = await gm.make('Hale');
  await gm.tap(log, 'addTrait', CURSE);
  await gm.passHours(log, 6);
  await gm.moveCharacter(gm.view(log), party);
  await gm.passHours(party, 8);
  expect(gm.sheet(log).traits[0].spent / 60).toBe(14);
});

test.each(['before', 'after'])(
  'a reroll for Fate stands unasked, %s the GM’s device hears of the first roll',
  async (when) => {
    const { phone, log, endRound, merged } = await pair({
      bleeding: 1,
      fate: 2,
      WP: 40,
      traits: [{ id: 'a', name: 'Die Hard', dieHard: true }],
    });
    const saved = await phone.tap(log, 'endRound', {}, () => 60);
    await merged();
    await endRound();
    if (when === 'after') await merged();
    await phone.reroll(saved, () => 1);
    const rerolled = phone.sheet(log);
    expect(await merged()).toMatchObject({ ...rerolled, fateSpent: 1, doubts: 0 });
  },
);

test('an edit to what has been removed is asked about at the end of a long log, as in a fold of all of it', async () => {
  const { gm, phone, log, merged } = await pair({ traits: [HARDY] });
  const idle = { log, content: { summary: 'Idle', effects: [] } };
  const idleLong = () => gm.now(() => gm.save('Idle', Array(130).fill(idle)));
  await idleLong();
  await merged();
  await gm.edit(log, { traits: [] });
  await idleLong();
  await phone.edit(log, { traits: [{ ...phone.sheet(log).traits[0], modifier: 10 }] });
  expect(await merged()).toMatchObject({ traits: [], doubts: 1 });
  await idleLong();
  expect(gm.snapshots()[log]).toMatchObject(snapshotOf(log, gm.system, await gm.readLog(log)));
});

test('the GM sends a character to another party while their player leaves', async () => {
  const { gm, phone, log } = await pair();
  const second = (await gm.createParty('lethal', 'Ash Wastes'))!;
  await gm.now(() => gm.moveCharacter(gm.view(log), second));
  await phone.now(() => phone.moveCharacter(phone.view(log), ''));
  await gm.receive(await phone.readLog(log));
  await gm.answer(log, 'The GM');
  expect(gm.view(log)).toMatchObject({ doubts: 0, character: { party: second } });
});
