import { expect, test } from 'vitest';
import { newPlayer, swap } from '../sync/devices';
import { newTable } from './table';

test('a phone is told “A foe” and no weapon, until the group is shown', async () => {
  const fight = await newTable();
  const phone = await newPlayer(fight, 'Evan');
  const [foe] = await fight.addFoes(2, {}, 'Secret cultists');
  const weapons = [{ id: 'gun', name: 'Secret gun', damage: 1 }];
  await fight.editCharacter(fight.characterView(fight.tableNow(), foe!)!, {
    name: 'Secret cultists 1',
    sheet: { ...fight.sheet(foe!), weapons },
    note: '',
  });
  const shoot = async () => {
    const view = fight.characterView(fight.tableNow(), foe!)!;
    const attack = fight.weaponAttack(view, fight.sheet(foe!).weapons[0], [phone.sheet]);
    await fight.play(() => fight.attackOf(fight.party, { ...attack, mode: undefined }));
    await swap(fight, phone);
    return (await phone.readEvents(phone.sheet)).at(-1)!.entry.by;
  };

  expect(await shoot()).toEqual({ attacker: 'A foe' });
  expect(JSON.stringify(await phone.database.entries.toArray())).not.toMatch(/secret/i);
  const { events } = await fight.readTableLog(fight.tableSnapshots(fight.party), 10);
  expect(events.flatMap(({ standing }) => standing.by ?? [])).toEqual([
    { attacker: 'Secret cultists 1', weapon: 'Secret gun' },
  ]);
  const { group } = fight.character(foe!);
  await fight.save('Show', [
    fight.gmEntry(fight.party, 'Shown', [['set', ['groups', group, 'shown'], true]]),
  ]);
  expect(await shoot()).toEqual({ attacker: 'Secret cultists 1', weapon: 'Secret gun' });
});
