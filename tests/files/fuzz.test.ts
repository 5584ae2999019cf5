// Whatever comes in gives a clear error or a valid result: never a crash, and never a partial write.
import fc from 'fast-check';
import { deflateSync, strToU8 } from 'fflate';
import { expect, test } from 'vitest';
import { coerce } from '../../src/engine/coerce';
import { readFile } from '../../src/files/read';
import { loadSystem } from '../../src/systems/registry';
import { acolyte, adding, item, MAIL, wfrpActor } from './actors';
import { damagedBytes, damagedCopies } from './damage';
import { newDevice, newTable, PARTY } from './devices';

type Device = Awaited<ReturnType<typeof newDevice>>;

const SEED = 7;
/** What `readFile` says of a failure that it did not foresee. */
const UNEXPLAINED = /could not be opened/;

function damagedFiles(document: unknown) {
  return fc.oneof(
    { arbitrary: damagedCopies(document).map((copy) => strToU8(JSON.stringify(copy))), weight: 4 },
    { arbitrary: damagedBytes(strToU8(JSON.stringify(document))), weight: 1 },
  );
}

async function empty(device: Device) {
  await Promise.all([device.database.entries.clear(), device.database.snapshots.clear()]);
  device.useStore.setState({ snapshots: {} });
}

/** Every sheet opens, and every snapshot is the fold of its entries. */
async function expectSound(device: Device) {
  const shown = device.snapshots();
  for (const log in shown)
    if (/^(sheet|foe):lethal/.test(log))
      expect(device.characterView(device.tableNow(), log)).toBeDefined();
  await device.foldEverythingAgain();
  expect(device.snapshots()).toEqual(shown);
}

test.each([
  wfrpActor({
    items: [
      MAIL,
      item('trait', 'Armour', { specification: { value: '1' } }),
      item('skill', 'Heal', { advances: { value: 5 }, characteristic: { value: 'int' } }),
      item('talent', 'Robust', { advances: { value: 2 } }),
      item('weapon', 'Targe', {
        damage: { value: 'SB+1' },
        qualities: { value: [{ name: 'shield', value: 2 }] },
      }),
      item('critical', 'Torn thigh', { location: { key: 'rLeg' } }),
    ],
    effects: [adding('Tough', 'system.characteristics.t.initial', '5', { statuses: ['bleeding'] })],
  }),
  acolyte('dark-heresy', [item('armour', 'Flak', { part: { body: 4 }, isAdditive: true })]),
  acolyte('dark-heresy-2nd', [
    item('armour', 'Flak', { armourPoints: { body: '4' }, equipped: true }),
    item('weapon', 'Gun', {
      damage: '1d10+5',
      penetration: 4,
      rateOfFire: { burst: 3 },
      special: { toxic: 2 },
    }),
    item('forceField', 'Refractor', { protectionRating: 30, equipped: true }),
    item('trait', 'Machine', { level: 2 }),
  ]),
])('a damaged Foundry export (%#)', async (actor) => {
  const property = fc.asyncProperty(damagedFiles(actor), async (bytes) => {
    for (const finding of await readFile(new Blob([bytes as BlobPart]))) {
      if ('problem' in finding) expect(finding.problem).not.toMatch(UNEXPLAINED);
      if (!('character' in finding)) continue;
      const { systemId, sheet, read, assumed } = finding.character;
      expect(coerce((await loadSystem(systemId)).sheet, sheet)).toMatchObject(sheet);
      expect([...read, ...assumed].join()).not.toMatch(/NaN|undefined|\[object/);
    }
  });
  await fc.assert(property, { seed: SEED, numRuns: 600 });
});

test('a damaged backup', async () => {
  const file = JSON.parse(await (await newTable()).gm.backUp());
  const device = await newDevice();
  const property = fc.asyncProperty(damagedFiles(file), async (bytes) => {
    const [finding] = await device.readFile(new Blob([bytes as BlobPart]));
    if (!finding || !('backup' in finding)) {
      expect(finding).toEqual({ problem: expect.not.stringMatching(UNEXPLAINED) });
      return;
    }
    await empty(device);
    await device.restore(finding.backup, { takeOver: true, leaveDeleted: [] });
    const stored = (await device.database.entries.toArray()).map(({ id }) => id);
    expect(stored).toEqual(expect.arrayContaining(finding.backup.entries.map(({ id }) => id)));
    await expectSound(device);
  });
  await fc.assert(property, { seed: SEED, numRuns: 200 });
});

test('a damaged packet', async () => {
  const { gm } = await newTable();
  const packet = await gm.packetFor(PARTY, []);
  const message = gm.writePacket(packet);
  const repacked = damagedCopies(packet).map((copy) =>
    Uint8Array.from([message[0]!, ...deflateSync(strToU8(JSON.stringify(copy)))]),
  );
  const device = await newDevice();
  const property = fc.asyncProperty(
    fc.oneof(repacked, repacked, damagedBytes(message)),
    async (bytes) => {
      await empty(device);
      try {
        await device.takePacket(PARTY, device.readPacket(bytes));
      } catch (error) {
        expect(error).toMatchObject({ name: 'Refusal' });
        expect(await device.database.entries.count()).toBe(0);
      }
      await expectSound(device);
    },
  );
  await fc.assert(property, { seed: SEED, numRuns: 300 });
});
