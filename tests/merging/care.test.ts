// Rescues and rests that are played on a phone, on the GM's device, or on both.
import { expect, test } from 'vitest';
import type { Data } from '../../src/engine/fields';
import { medicsOf } from '../../src/table/medics';
import type { Device } from '../support/table';
import { meet, pair } from './pair';

const [PASSES, FAILS] = [() => 1, () => 90];

/** Evan is played on the phone, and Dace is the GM's to keep. */
async function table(evans: Data, daces: Data, inFight = false) {
  const { gm, phone, log } = await pair(evans, { inFight: false });
  const dace = gm.join('Dace', daces);
  if (inFight) gm.startFight();
  meet(phone, gm);
  return { gm, phone, log, dace };
}

function staunch(device: Device, patient: string, die: () => number) {
  const medics = medicsOf(device.table, device.view(patient), 'medic', 'staunch');
  device.act(patient, 'staunch', { medic: medics.find(({ hasTried }) => !hasTried)!.offers }, die);
}

test.each(['in a fight', 'after it'])(
  'a rescue rolled on both devices counts once, %s',
  async (when) => {
    const { gm, phone, dace } = await table(
      { medicae: 55 },
      { bleeding: 3 },
      when === 'in a fight',
    );
    staunch(phone, dace, FAILS);
    staunch(gm, dace, PASSES);
    meet(phone, gm);

    for (const device of [gm, phone]) {
      const tries = device
        .events(dace)
        .filter(({ entry }) => entry.cause?.action === 'staunch' && entry.steps?.length);
      expect([tries.length, device.sheet(dace).bleeding]).toEqual([1, 3]);
    }
  },
);

test('a rescue that was undone can be rolled again in the same round', async () => {
  const { gm, phone, dace } = await table({ medicae: 55 }, { bleeding: 3 }, true);
  staunch(phone, dace, FAILS);
  phone.undo();
  staunch(phone, dace, PASSES);
  meet(phone, gm);
  expect(gm.sheet(dace).bleeding).toBe(0);
});

test('a phone that is apart passes its own days, while its medic mends unseen', async () => {
  const { gm, phone, log, dace } = await table(
    { T: 30, boxes: { 1: 90 }, bloodLoss: 9 },
    { medicae: 55, bloodLoss: 3 },
  );
  const played = [2, 1, 2].flatMap((days) => phone.passDays(log, days).played);
  expect(played.map(({ request }) => (request.input.medic as Data).skill)).toEqual([
    40, 45, 50, 55, 55,
  ]);
  expect(phone.sheet(dace).bloodLoss).toBe(3);

  meet(phone, gm);
  gm.passDays(gm.party, 7);
  expect([log, dace].map((each) => gm.sheet(each).bloodLoss)).toEqual([2, 0]);
});

test('hours passed on both devices count once', async () => {
  const { gm, phone, log, merged } = await pair({ fatigue: 5 }, { inFight: false });
  phone.passHours(log, 1);
  gm.passHours(gm.party, 1);
  const once = gm.sheet(log);
  expect(merged()).toMatchObject({ ...once, doubts: 0 });
});
