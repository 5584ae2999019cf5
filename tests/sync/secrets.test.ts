// What a player's device is sent, and what it stores, while the GM plays with foes.
import { inflateSync, strFromU8 } from 'fflate';
import { expect, test } from 'vitest';
import { tableWithAmbush } from '../store/ambush';
import { newTable } from '../store/board';
import { newPlayer, PARTY, swap, until, wire } from './devices';

test('a phone learns nothing of foes, attacks or notes, until a foe joins the party', async () => {
  const table = await newTable();
  const { party } = table;
  const phone = await newPlayer(table, 'Evan');
  const [boss, victim] = await table.addFoes(2, { rank: 'master' }, 'Secret cultists');
  await table.saveNotes(party, 'Secret notes');
  await table.save('Save', []);
  await table.keepItem(party, 'weapons', { name: 'Secret gun', damage: 40, isPrivate: true });
  await table.attack({ damage: 40 }, [[victim!, 'head']]);
  await table.attack({ damage: 5 }, [[boss!], [phone.sheet]]);
  await table.save('Upkeep', table.upkeepEntries(table.tableNow(), party));
  await table.promote(table.characterView(table.tableNow(), boss!)!);
  await table.endRound();
  await table.play(() => table.endFightBatch(party, true));
  const held = async () => (
    await swap(table, phone),
    JSON.stringify(await phone.database.entries.toArray())
  );

  expect(await held()).toContain('Witness a death');
  expect(await held()).not.toMatch(/Secret|foe:|gm:/);

  await table.enlist(table.characterView(table.tableNow(), boss!)!);
  expect((await held()).match(/Secret[\w ]*|foe:/g)).toEqual(['Secret cultists 1']);
  expect(table.foesOf(table.tableNow(), party)).toEqual([]);
});

test('no byte sent to a player names an encounter, its foes or their weapons', async () => {
  const table = await tableWithAmbush();
  const phone = await newPlayer(table, 'Evan');
  const link = wire(table, phone);
  await table.startEncounter(PARTY, table.ambush());
  await table.bringIn(PARTY, table.gmRecord(table.tableNow(), PARTY).reserve[0].id);
  await table.endRound();
  await table.amend(PARTY, { name: 'The last word' });
  await until(() => expect(phone.partyRecord(phone.tableNow(), PARTY)?.name).toBe('The last word'));
  link.close();

  const messages = [...link.sent, table.writePacket(await table.packetFor(PARTY, ['stranger']))];
  const sent = messages.map((bytes) => strFromU8(inflateSync(bytes.subarray(1)))).join('\n');
  const copy = JSON.stringify(await table.gatherCopyForPlayers(PARTY));
  for (const text of [sent, copy]) {
    expect(text).toContain('The last word');
    expect(text).not.toMatch(/chapel|zealot|gunner|plague|heirloom|"gm:|foe:/i);
  }
  expect(JSON.stringify(await table.gatherBackup(PARTY))).toContain('The chapel ambush');
});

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
