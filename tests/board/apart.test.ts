// Rescues and rests that are played on a phone, on the GM's device, or on both.
import { expect, test } from 'vitest';
import type { Die } from '../../src/engine/dice';
import type { Data } from '../../src/engine/fields';
import { newDevice, newGm, PARTY, swap } from '../sync/devices';

const DAY = 20 * 60;
const rolling =
  (face: number): Die =>
  (sides) =>
    Math.min(sides, face);

/** Must follow the making of a device, whose copy of the app it then loads. */
async function withCommands<Device extends Awaited<ReturnType<typeof newDevice>>>(device: Device) {
  const app = {
    ...(await import('../../src/store/commands/attempt')),
    ...(await import('../../src/table/batch')),
    ...(await import('../../src/table/play-batch')),
    ...(await import('../../src/table/single-action')),
    ...(await import('../../src/store/commands/undo')),
    ...(await import('../../src/table/time/pass')),
    ...(await import('../../src/table/turns/fight')),
    ...(await import('../../src/store/commands/board/fight')),
    ...(await import('../../src/store/queries/rescues')),
  };
  async function play(batch: Parameters<typeof app.attemptNow>[0], die: Die) {
    const saved = await device.enqueue(() =>
      app.attemptNow({ ...batch, id: crypto.randomUUID() }, [], { die, rollsAll: true }),
    );
    return saved.done ? saved : expect.unreachable();
  }
  function rescue(patient: string, die: Die) {
    const { action, input = {} } = app.nextRescueOf(
      device.characterView(device.tableNow(), patient)!,
    )!.prompt;
    return play(app.actionBatch(patient, { action, input }), die);
  }
  return { ...device, ...app, play, rescue };
}

/** Dace is the GM's to keep, and Ilse is played on the phone. */
async function table(sheets: { dace: Data; ilse: Data }) {
  const gm = await withCommands(await newGm());
  const dace = (await gm.createCharacter('lethal', {
    name: 'Dace',
    sheet: sheets.dace,
    party: PARTY,
  }))!;
  const phone = await withCommands(await newDevice());
  const ilse = (await phone.createCharacter('lethal', { name: 'Ilse', sheet: sheets.ilse }))!;
  await gm.scan(await phone.askToJoin(ilse), PARTY);
  await phone.scan(await gm.packetFor(PARTY, [phone.id]));
  return { gm, phone, dace, ilse };
}

test.each(['in a fight', 'after it'])(
  'a rescue rolled on both devices counts once, %s',
  async (when) => {
    const { gm, phone, dace } = await table({ dace: { bleeding: 3 }, ilse: { medicae: 55 } });
    if (when === 'in a fight') await gm.startFight(PARTY);
    await swap(gm, phone);
    await phone.rescue(dace, rolling(90));
    await gm.rescue(dace, rolling(1));
    await swap(phone, gm);

    for (const device of [gm, phone]) {
      const tries = (await device.readEvents(dace)).filter(
        ({ entry }) => entry.cause?.action === 'staunch' && entry.steps?.length,
      );
      expect([tries.length, device.character(dace).sheet.bleeding]).toEqual([1, 3]);
    }
  },
);

test('Undo on a medic’s own sheet takes back her staunch, and not an older action of hers', async () => {
  const { phone, dace, ilse } = await table({ dace: { bleeding: 3 }, ilse: { medicae: 55 } });
  await phone.hit(ilse, 5);
  const hurt = phone.character(ilse).sheet;
  await phone.rescue(dace, rolling(1));
  expect(await phone.undo((log) => log === ilse)).toBe('Staunch the bleeding');
  expect([phone.character(dace).sheet.bleeding, phone.character(ilse).sheet]).toEqual([3, hurt]);
});

test('a rescue that was undone can be rolled again in the same round', async () => {
  const { gm, phone, dace } = await table({ dace: { bleeding: 3 }, ilse: { medicae: 55 } });
  await gm.startFight(PARTY);
  await swap(gm, phone);
  await phone.takeBack((await phone.rescue(dace, rolling(90))).id);
  await phone.rescue(dace, rolling(1));
  await swap(phone, gm);
  expect(gm.character(dace).sheet.bleeding).toBe(0);
});

test('a phone that is apart passes its own days, while its medic mends unseen', async () => {
  const sheets = { dace: { medicae: 55, bloodLoss: 3 }, ilse: { boxes: { 1: 90 }, bloodLoss: 9 } };
  const { gm, phone, dace, ilse } = await table(sheets);
  const skills = [];
  for (const days of [2, 1, 2]) {
    const { played } = await phone.play(
      phone.timeBatch(ilse, { minutes: days * DAY }, false),
      rolling(90),
    );
    skills.push(...played.map(({ request }) => (request.input.medic as Data).skill));
  }
  expect(skills).toEqual([40, 45, 50, 55, 55]);
  expect(phone.character(dace).sheet.bloodLoss).toBe(3);

  await swap(phone, gm);
  await gm.play(gm.timeBatch(PARTY, { minutes: 7 * DAY }, false), rolling(90));
  expect([ilse, dace].map((log) => gm.character(log).sheet.bloodLoss)).toEqual([2, 0]);
});

test('hours passed on both devices count once', async () => {
  const { gm, phone, ilse } = await table({ dace: {}, ilse: { fatigue: 5 } });
  await phone.play(phone.timeBatch(ilse, { minutes: 60 }, false), rolling(90));
  await gm.play(gm.timeBatch(PARTY, { minutes: 60 }, false), rolling(90));
  const once = gm.character(ilse).sheet;
  await swap(phone, gm);
  expect(gm.characterView(gm.tableNow(), ilse)).toMatchObject({
    doubts: 0,
    character: { sheet: once },
  });
});
