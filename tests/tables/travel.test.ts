import { expect, test } from 'vitest';
import { STANDARD_SET } from '../../src/engine/system/tables';
import { newDevice, newGm } from '../sync/devices';

const PARTY = 'party:wfrp:reik';

test('a party’s tables reach a player’s phone, and an edit changes only later hits', async () => {
  const gm = await newGm(PARTY);
  const phone = await newDevice();
  const sheet = (await phone.createCharacter('wfrp', { name: 'Otto', sheet: {} }))!;
  await gm.scan(await phone.askToJoin(sheet), PARTY);

  for (const name of ['Singed', 'Torched']) {
    const tableSets = [{ ...STANDARD_SET, tables: { body: [{ upTo: 1, name }] } }];
    await gm.changeRules(PARTY, 'Edit', { options: { deflection: true }, tableSets });
    await phone.scan(await gm.packetFor(PARTY, [phone.id]));
    await phone.act(sheet, 'hit', { damage: 1, roll: 55 });
  }
  await gm.scan(await phone.packetFor(PARTY, [gm.id]));

  expect(gm.character(sheet).sheet.criticals).toMatchObject([
    { name: 'Singed' },
    { name: 'Torched' },
  ]);
  expect(gm.snapshots()[sheet]?.doubts).toBe(0);
});

test('Undo beside the tables takes back only their changes, and the board’s leaves them', async () => {
  const gm = await newGm(PARTY);
  const { undo, redo } = await import('../../src/store/commands/undo');
  const tableSets = [{ ...STANDARD_SET, tables: { body: [] } }];
  await gm.changeRules(PARTY, 'Emptied', { options: { deflection: true }, tableSets }, 'tables');
  await gm.changeRules(PARTY, 'House rule', { options: { deflection: false }, tableSets });

  expect(await undo({ tablesOf: PARTY })).toBe('Emptied');
  expect(await undo({ tablesOf: PARTY })).toBeUndefined();
  expect(await redo(() => true)).toBeUndefined();
  expect(gm.snapshots()[PARTY]?.record.rules).toMatchObject({
    options: { deflection: false },
    tableSets: [],
  });
});
