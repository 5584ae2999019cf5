import { expect, test } from 'vitest';
import { readActor } from '../../src/files/foundry';
import { armourAt } from '../../src/systems/wfrp/rules/armour';
import { item, MAIL, wfrpActor } from '../files/actors';
import { newGm } from '../sync/devices';

const PARTY = 'party:wfrp:reik';
const weapon = (name: string, damage: string) =>
  item('weapon', name, { damage: { value: damage } });
const arrival = (actor: unknown, target = '', count = 1) => ({
  ...readActor(actor),
  target,
  count,
});

async function newTable() {
  const gm = await newGm(PARTY);
  return { gm, ...(await import('../../src/store/commands/backup/imports')) };
}

test('an update changes who they are, and keeps what has happened to them', async () => {
  const { gm, importCharacters } = await newTable();
  const first = wfrpActor({ items: [MAIL, weapon('Club', 'SB+2'), weapon('Sword', 'SB+4')] });
  const [log = ''] = (await importCharacters([arrival(first)], PARTY))!;
  const sheet = (): any => gm.character(log).sheet;
  const weapons = [...sheet().weapons, { id: 'own', name: 'Torch' }];
  await gm.editCharacter(gm.characterView(gm.tableNow(), log)!, {
    name: 'Gretel',
    sheet: { ...sheet(), weapons },
    note: '',
  });
  await gm.act(log, 'hit', { damage: 9, roll: 55 });
  await gm.act(log, 'addTrait', { name: 'Drunk', modifier: -10 });
  const { lost, criticals, conditions, wear } = sheet();
  expect(lost).toBeGreaterThan(4);

  const second = wfrpActor({
    items: [MAIL, weapon('Bow', '+7'), weapon('Sword', 'SB+5')],
    wounds: { value: 15, max: 15 },
  });
  second.system.characteristics.t.advances = 15;
  await importCharacters([arrival(second, log)], '');
  expect(sheet()).toMatchObject({
    T: 51,
    lost,
    criticals,
    conditions,
    wear,
    traits: [{ name: 'Drunk' }],
  });
  expect(sheet().pieces).toHaveLength(1);
  expect(
    sheet()
      .weapons.map(({ name, damage }: any) => `${name} ${damage}`)
      .toSorted(),
  ).toEqual(['Bow 4', 'Sword 5', 'Torch 0']);

  const { count } = gm.snapshots()[log]!;
  await importCharacters([arrival(second, log)], '');
  expect(gm.snapshots()[log]!.count).toBe(count);
});

test('NPCs come onto the board as foes, with their gear, and are numbered apart', async () => {
  const { gm, importCharacters } = await newTable();
  const guard = wfrpActor({ name: 'Guard', type: 'npc', items: [MAIL, weapon('Spear', 'SB+4')] });
  await importCharacters([arrival(guard, PARTY, 2), arrival(guard, PARTY)], '');
  const foes = Object.values(gm.snapshots()).filter(({ log }) => log.startsWith('foe:'));
  expect(foes.map(({ record }) => record)).toMatchObject(
    [1, 2, 3].map((number) => ({
      name: `Guard ${number}`,
      party: PARTY,
      sheet: { T: 41, pieces: [{ name: 'Mail Coat' }], weapons: [{ name: 'Spear' }] },
    })),
  );
});

test('armour that becomes pieces keeps the damage that it had taken here', async () => {
  const { gm, importCharacters } = await newTable();
  const sheet = { armour: { body: 2, leftArm: 2 }, wear: { body: 1, leftArm: 1 } };
  const log = (await gm.createCharacter('wfrp', { name: 'Gretel', sheet }))!;
  await importCharacters([arrival(wfrpActor({ items: [MAIL] }), log)], '');
  const after: any = gm.character(log).sheet;
  expect((['body', 'leftArm', 'rightArm'] as const).map((place) => armourAt(after, place))).toEqual(
    [1, 1, 2],
  );
});
