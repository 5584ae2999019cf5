import { expect, test } from 'vitest';
import { range } from '../../src/engine/numbers';
import { registry } from '../../src/systems/registry';
import { newPlayer } from '../sync/devices';
import { upkeepEntries } from '../../src/table/chores/upkeep';
import { unlucky } from '../support/table';
import { newTable } from './board';

test('cards keep their order when someone joins, is hit, or retires and comes back', async () => {
  const table = await newTable();
  const names = () =>
    table.cardsOf(table.tableNow(), table.party).map((log) => table.character(log).name);
  const logs = [];
  for (const name of ['Korr', 'Evan', 'Ishta', 'Hale']) {
    logs.push(await table.join(name));
    await table.save('Upkeep', upkeepEntries(table.tableNow(), table.party), 'none');
  }
  await table.shiftSeat(table.party, logs[2]!, -1);
  await table.attack({ damage: 12 }, [[logs[3]!]]);
  expect(names()).toEqual(['Korr', 'Ishta', 'Evan', 'Hale']);

  await table.setRetired(table.characterView(table.tableNow(), logs[0]!)!, true);
  expect(names()).toEqual(['Ishta', 'Evan', 'Hale']);
  await table.undoLast();
  expect(names()).toEqual(['Korr', 'Ishta', 'Evan', 'Hale']);
});

test('a character who leaves keeps the house rules, and the board can undo the move', async () => {
  const table = await newTable();
  const evan = await table.join('Evan');
  const { rules } = table.record();
  const armourWear = !rules.options.armourWear;
  await table.changeRules(table.party, 'Rules', {
    ...rules,
    options: { ...rules.options, armourWear },
  });

  await table.moveCharacter(table.characterView(table.tableNow(), evan)!, '');
  expect(table.cardsOf(table.tableNow(), table.party)).toEqual([]);
  expect(table.characterView(table.tableNow(), evan)!.rules.options.armourWear).toBe(armourWear);
  await table.undoLast();
  expect(table.cardsOf(table.tableNow(), table.party)).toEqual([evan]);
});

test('the table’s log merges everyone’s events, without quiet rounds or what was undone', async () => {
  const table = await newTable();
  const evan = await table.join('Evan');
  const [foe] = await table.addFoes(50);
  await table.attack({ damage: 0 }, [
    [foe!, 'head'],
    [evan, 'torso'],
  ]);
  await table.endRound();
  await table.endRound();
  await table.undoLast();
  await table.saveNotes(table.party, 'Notes');

  const { events } = await table.readTableLog(table.tableSnapshots(table.party), 12);
  expect(events.map(({ standing }) => standing.summary)).toEqual([
    'Hit to the torso',
    'Hit to the head',
    'Fight started',
    'Added Cultists',
  ]);
});

test.each(Object.keys(registry))('the %s sample party is hurt, but in no hurry', async (id) => {
  const table = await newTable(id);
  const party = (await table.createSampleParty(id))!;
  const statuses = table.cardsOf(table.tableNow(), party).map(table.status);
  expect(statuses.length).toBeGreaterThanOrEqual(4);
  expect(statuses.filter(({ severity }) => severity > 0).length).toBeGreaterThanOrEqual(2);
  expect(statuses.filter(({ awake, deathClock }) => !awake || deathClock)).toEqual([]);
  expect(table.partyRecord(table.tableNow(), party)!.fight?.round).toBe(1);
});

test('the first sample party ends round after round with nothing to roll', async () => {
  const table = await newTable();
  const party = (await table.createSampleParty('lethal'))!;
  for (const round of range(2, 12)) {
    await table.attempt(table.endRoundBatch(party, round - 1), [], {
      die: unlucky,
      rollsAll: false,
    });
    expect(table.partyRecord(table.tableNow(), party)!.fight?.round).toBe(round);
  }
});

test('a character who leaves a party with phones stays the GM’s', async () => {
  const table = await newTable();
  const korr = await table.join('Korr');
  const phone = await newPlayer(table, 'Evan');
  for (const log of [korr, phone.sheet])
    await table.moveCharacter(table.characterView(table.tableNow(), log)!, '');
  expect([korr, phone.sheet].map((log) => table.character(log).player)).toEqual([
    table.id,
    phone.id,
  ]);
});

test('the table’s log runs back through the days in order', async () => {
  const table = await newTable();
  const korr = await table.join('Korr', { T: 34 });
  await table.attack({ damage: 5 }, [[korr, 'torso']], false);
  await table.play(() => table.timeBatch(table.party, { minutes: 7 * 20 * 60 }, true));
  const { events } = await table.readTableLog(table.tableSnapshots(table.party), 20);
  const dates = events.map(({ when }) => when.date);
  expect(dates[0]).toBe(table.record().days);
  expect(dates[0]).toBeGreaterThan(1);
  expect(dates).toEqual(dates.toSorted((one, other) => other - one));
});

test('the table’s log has no hole where quiet rounds fill someone’s latest entries', async () => {
  const table = await newTable();
  const korr = await table.join('Korr');
  await table.addFoes(1);
  await table.attack({ damage: 0 }, [[korr, 'torso']]);
  for (let round = 1; round <= 5; round++) await table.endRound();

  const told = async (depth: number) => {
    const { events } = await table.readTableLog(table.tableSnapshots(table.party), depth);
    return events.map(({ standing }) => standing.summary);
  };
  expect(await told(4)).toEqual(['Hit to the torso', 'Fight started', 'Added Cultists']);
});
