import { describe, expect, test } from 'vitest';
import { fold } from '../../src/log/fold';
import { registry } from '../../src/systems/registry';
import { weaponAttack } from '../../src/table/attacks/attack';
import { attackBatch } from '../../src/table/attacks/batch';
import { gmEntry } from '../../src/table/party';
import { happeningOf, isWorthShowing } from '../../src/table/screen/happenings';
import { stageOf } from '../../src/table/screen/stage';
import { newGm, type Device } from '../support/table';

function happeningsOn(device: Device, log: string) {
  const view = device.view(log);
  return fold(log, device.system, device.table.logs[log]!)
    .events.filter((event) => isWorthShowing(view, event))
    .map((event) => happeningOf(view, event, [view]));
}

test('a hit is told with the change that it made, its place and its dice', async () => {
  const gm = await newGm();
  const kell = gm.join('Kell', { T: 34 });
  gm.act(kell, 'hit', { location: 'torso', damage: 5 });
  expect(happeningsOn(gm, kell)).toMatchObject([
    {
      headline: 'Kell is hit in the torso',
      from: { label: 'Uninjured' },
      result: { label: gm.status(kell).brief },
      region: 'torso',
      dice: [{ label: expect.stringContaining('Resist'), total: 90 }],
      moment: undefined,
    },
  ]);
  gm.undo();
  expect(happeningsOn(gm, kell)).toEqual([]);
});

test('a maiming and a death are moments, each once', async () => {
  const gm = await newGm();
  const kell = gm.join('Kell', { T: 34 });
  gm.act(kell, 'hit', { location: 'leftArm', damage: 17, type: 'rending' });
  gm.act(kell, 'hit', { location: 'head', damage: 40 });
  gm.act(kell, 'hit', { location: 'head', damage: 40 });
  expect(happeningsOn(gm, kell).flatMap(({ moment }) => moment ?? [])).toEqual([
    { kind: 'maiming', cost: expect.stringMatching(/arm/i) },
    { kind: 'death' },
  ]);
});

test('between fights it has the day and who is healing', async () => {
  const gm = await newGm();
  const [, kell] = [gm.join('Ama'), gm.join('Kell', { T: 34 })];
  gm.act(kell, 'hit', { location: 'torso', damage: 5 });
  gm.act(kell, 'endFight');
  const { day, fight, players } = stageOf(gm.table, gm.party)!;
  expect({ day, fight }).toEqual({ day: 1, fight: undefined });
  expect(players.map(({ isHealing }) => isHealing)).toEqual([false, true]);
});

test('a group is counted only once the GM has shown it', async () => {
  const gm = await newGm();
  gm.join('Kell');
  const [foe] = gm.addFoes(5);
  gm.arrange();
  gm.act(foe!, 'hit', { location: 'head', damage: 40 });
  const counts = () => (gm.chores(), Object.values(stageOf(gm.table, gm.party)!.fight!.standing));
  expect(counts()).toEqual([]);
  const group = gm.view(foe!).character.group;
  gm.write([gmEntry(gm.party, 'Shown', [['set', ['groups', group, 'shown'], true]])]);
  expect(counts()).toEqual(['4 of 5']);
});

describe.each(Object.keys(registry))('%s', (id) => {
  test('a window on the GM’s device shows what a phone would, with nothing of a hidden foe', async () => {
    const gm = await newGm(id);
    const { sheet } = gm.system.samples[0]!;
    const kell = gm.join('Kell', sheet);
    const [foe] = gm.addFoes(3, {}, 'Genestealers');
    gm.arrange({ Kell: 5, Genestealers: 947 });
    const weapon = { ...gm.sheet(kell).weapons[0], name: 'Rending claws' };
    const attack = weaponAttack(gm.view(foe!), weapon, [kell]);
    let rolls = 0;
    const die = (sides: number) => 1 + ((rolls++ * 7) % sides);
    for (let tries = 0; tries < 40 && happeningsOn(gm, kell).length === 0; tries++) {
      gm.play(attackBatch(gm.party, attack), die);
    }
    gm.chores();
    const phone = gm.phoneFor(kell);

    function shownOn(device: Device) {
      const { players, ...stage } = stageOf(device.table, gm.party)!;
      const bodies = players.map(({ view, ...player }) => ({ ...player, status: view.status }));
      const told = happeningsOn(device, kell).map(({ id: _, time: __, ...words }) => words);
      return { ...stage, fight: stage.fight?.turns, bodies, told };
    }
    const shown = shownOn(gm);
    expect(shown).toEqual(shownOn(phone));
    expect(shown.told).not.toEqual([]);
    expect(shown.fight?.order.map(({ name }) => name).toSorted()).toEqual(['A foe', 'Kell']);
    expect(JSON.stringify(shown)).not.toMatch(/Genestealer|Rending claws|\b947\b/);
  });
});
