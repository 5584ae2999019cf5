import { describe, expect, test } from 'vitest';
import type { Data } from '../../src/engine/fields';
import { registry } from '../../src/systems/registry';
import { newTable, showing } from '../merging/seats';

async function fight(sheets: Data[] = [{ T: 34 }, { T: 34 }], systemId = 'lethal') {
  const table = await newTable(sheets, systemId);
  const { gm, party } = table;
  const system = await gm.loadSystem(systemId);
  const turns = () => gm.boardTurns(gm.tableNow(), party);
  const idOf = (name: string) =>
    gm.combatantsOf(gm.tableNow(), party).find((place) => place.name === name)!.id;
  const arrange = (numbers: Record<string, number> = {}) => {
    const typed = Object.fromEntries(Object.entries(numbers).map(([name, n]) => [idOf(name), n]));
    return gm.run(gm.initiativeBatch(party, { typed }));
  };
  async function addFoes(name: string, count: number, input: Data = {}, weapons: Data[] = []) {
    await gm.save(
      'Add',
      gm.newFoeEntries(gm.tableNow(), party, system, { name, count, input, weapons } as any),
    );
    return gm.foesOf(gm.tableNow(), party, idOf(name));
  }
  return {
    ...table,
    turns,
    idOf,
    arrange,
    addFoes,
    names: () => turns().order.map(({ name }) => name),
    now: () => `${gm.partyRecord(gm.tableNow(), party)!.fight!.round} ${turns().now?.name}`,
    next: () => gm.run(gm.nextTurnBatch(party, turns().now?.id ?? '', false)),
    async tell() {
      await table.meetAll();
      await gm.tellPhones(party);
      await table.meetAll();
    },
  };
}

describe('setting the order', () => {
  test('rolls d10 and Agility Bonus, breaks ties by Agility, and starts the fight in one undo', async () => {
    const { gm, party, turns, arrange } = await fight([{ Ag: 25 }, { Ag: 41 }, { Ag: 48 }]);
    await arrange();
    expect(turns().order.map(({ name, initiative }) => [name, initiative])).toEqual([
      ['Player 3', 7],
      ['Player 2', 7],
      ['Player 1', 5],
    ]);
    await gm.undoLast();
    expect(gm.partyRecord(gm.tableNow(), party)!.fight).toBeNull();
  });

  test.each(Object.keys(registry))('takes typed numbers, and goes round, in %s', async (id) => {
    const { arrange, addFoes, now, next } = await fight([{}, {}], id);
    await addFoes('Cultists', 3);
    await arrange({ 'Player 1': 4, 'Player 2': 12, Cultists: 9 });
    const seen = [now()];
    for (let turn = 0; turn < 3; turn++) seen.push((await next()) && now());
    expect(seen).toEqual(['1 Player 2', '1 Cultists', '1 Player 1', '2 Player 2']);
  });

  test('puts a latecomer in their place, and leaves the turn where it is', async () => {
    const { arrange, addFoes, names, now, next, turns } = await fight();
    await arrange({ 'Player 1': 10, 'Player 2': 2 });
    await next();
    await addFoes('Hounds', 2);
    expect(turns().latecomers.map(({ name }) => name)).toEqual(['Hounds']);
    await arrange({ Hounds: 15 });
    expect([names(), now()]).toEqual([['Hounds', 'Player 1', 'Player 2'], '1 Player 2']);
  });

  test('places a player’s own number among foes whose numbers the phone never learns', async () => {
    const { phones, party, arrange, addFoes, tell } = await fight();
    await addFoes('Cultists', 2);
    await arrange({ 'Player 1': 4, 'Player 2': 12, Cultists: 9 });
    await tell();
    await phones[0]!.run(phones[0]!.ownInitiativeBatch(phones[0]!.log, 10));
    await tell();
    expect(
      phones[1]!
        .sharedOrder(phones[1]!.tableNow(), party)
        .map(({ name, initiative }) => [name, initiative]),
    ).toEqual([
      ['Player 2', 12],
      ['Player 1', 10],
      ['A foe', null],
    ]);
  });

  test('in Twilight, a wound lowers it from the next round', async () => {
    const { gm, phones, arrange, names, next } = await fight([{}, {}], 'twilight');
    await arrange({ 'Player 1': 4, 'Player 2': 3 });
    await gm.tap(
      phones[0]!.log,
      'hit',
      { location: 'chest', damage: 23 },
      showing({ conscious: 1 }),
    );
    expect(names()).toEqual(['Player 1', 'Player 2']);
    await next();
    await next();
    expect(names()).toEqual(['Player 2', 'Player 1']);
  });
});

describe('moving on', () => {
  test('skips the dead, the unconscious and a group that is down or cleared', async () => {
    const { gm, party, phones, arrange, addFoes, idOf, now, next } = await fight([{}, {}, {}, {}]);
    const [rat] = await addFoes('Rat', 1);
    await addFoes('Bats', 2);
    await arrange({ 'Player 1': 9, Rat: 8, Bats: 7, 'Player 2': 6, 'Player 3': 5, 'Player 4': 4 });
    await gm.strike(rat!, { damage: 60 });
    await gm.clearGroup(party, idOf('Bats'));
    await gm.strike(phones[1]!.log, { damage: 60 });
    await gm.edit(phones[2]!.log, { unconscious: 3 });
    await next();
    expect(now()).toBe('1 Player 4');
    await gm.undoLast();
    expect(now()).toBe('1 Player 1');
  });

  test.each([
    ['a member', 'before', [2, 1, 0]],
    ['a member', 'after', [2, 2, 1]],
    ['a foe in a group', 'before', [2, 1, 0]],
    ['a foe in a group', 'after', [2, 2, 1]],
  ])('%s stunned for two turns %s their own loses two turns', async (who, when, expected) => {
    const { gm, phones, arrange, addFoes, next } = await fight([{ T: 34 }, { T: 34 }]);
    const [foe] = await addFoes('Cultists', 3, { rank: 'master' });
    await arrange({ 'Player 1': 9, Cultists: 8, 'Player 2': 1 });
    const log = who === 'a member' ? phones[0]!.log : foe!;
    const turnsPlayed = when === 'after' ? 2 : 0;
    for (let turn = 0; turn < turnsPlayed; turn++) await next();

    const { played } = await gm.tap(log, 'gainCondition', { condition: 'stunned', amount: 2 });
    expect(played[0]!.result.verdict.offers ?? []).toEqual([]);
    const left = [gm.sheet(log).stunned];
    for (let turn = turnsPlayed; turn < 6; turn++) {
      await next();
      if (turn % 3 === 2) left.push(gm.sheet(log).stunned);
    }
    expect(left).toEqual(expected);
  });

  test('writes nothing for the foes whom a turn does not change', async () => {
    const { arrange, addFoes, next } = await fight([{}]);
    await addFoes('Cultists', 100);
    await arrange({ Cultists: 9, 'Player 1': 1 });
    expect((await next()).entries).toHaveLength(1);
  });

  test('a player’s End my turn moves the board on, and counts once beside the GM’s Next', async () => {
    const { gm, phones, arrange, now, next, tell } = await fight([{ stunned: 3 }, {}]);
    const [phone] = phones as [(typeof phones)[number]];
    await arrange({ 'Player 1': 9, 'Player 2': 1 });
    await tell();
    await phone.tap(phone.log, 'endTurn');
    await tell();
    expect(now()).toBe('1 Player 2');
    await phone.undoLast();
    await tell();
    expect(now()).toBe('1 Player 1');

    await phone.tap(phone.log, 'endTurn');
    await next();
    await tell();
    expect([now(), gm.sheet(phone.log).stunned, gm.view(phone.log).reviews]).toEqual([
      '1 Player 2',
      2,
      0,
    ]);
  });

  test('a Next for a turn that a phone has just ended does not end the following one', async () => {
    const { gm, party, phones, arrange, now, tell } = await fight();
    await arrange({ 'Player 1': 9, 'Player 2': 1 });
    await tell();
    const tapped = gm.nextTurnBatch(party, phones[0]!.log, false);
    await phones[0]!.tap(phones[0]!.log, 'endTurn');
    await tell();
    await gm.run(tapped);
    expect(now()).toBe('1 Player 2');
  });

  test('the last player’s End my turn has the board end the round', async () => {
    const { gm, party, phones, arrange, now, next, tell } = await fight([{}, { bleeding: 1 }]);
    const ended: string[] = [];
    gm.onTurnEndedByPlayer(party, (log) => ended.push(log));
    await arrange({ 'Player 1': 9, 'Player 2': 1 });
    await next();
    await tell();
    await phones[1]!.tap(phones[1]!.log, 'endTurn');
    await tell();
    expect(ended).toEqual([phones[1]!.log]);
    await gm.run(gm.nextTurnBatch(party, ended[0]!, true));
    expect([now(), gm.sheet(phones[1]!.log).bloodLoss]).toEqual(['2 Player 1', 1]);
  });

  test('plays what is due as a turn begins, once', async () => {
    const traits = [{ id: 'r', name: 'Regeneration', regeneration: 2 }];
    const { gm, phones, arrange, turns, party } = await fight([
      {},
      { T: 99, boxes: { 1: 9 }, traits },
    ]);
    await arrange({ 'Player 1': 9, 'Player 2': 1 });
    await gm.run(gm.nextTurnBatch(party, turns().now!.id, false));
    await gm.run(gm.nextTurnBatch(party, phones[0]!.log, true));
    expect(gm.sheet(phones[1]!.log).boxes[1]).toBe(7);
  });
});

test('showing a group sends its name and its weapons’ names, and nothing else of it', async () => {
  const { gm, party, phones, arrange, addFoes, idOf, tell } = await fight([{}]);
  const weapons = [{ id: 'w', name: 'Rusty hook', damage: '3d10+77', pen: 41 }];
  const [foe] = await addFoes('Cultists', 7, { rank: 'master' }, weapons);
  await gm.promote(gm.view((await addFoes('Magister', 1))[0]!));
  await arrange({ Cultists: 913, Magister: 914, 'Player 1': 1 });
  await gm.strike(foe!, { damage: 8 });
  // Through the bytes of a packet, less the ids and times, in which any digits can occur by chance.
  const sent = async () => {
    await tell();
    const { entries } = gm.readPacket(gm.writePacket(await gm.packetFor(party, [])));
    const ids = /^(id|slot|log|device|time|saw|gmOf|copy|fight|stateHash)$/;
    return JSON.stringify(entries, (key, value) =>
      ids.test(key) && typeof value !== 'object' ? undefined : value,
    );
  };
  const secrets = /Magister|3d10\+77|:41\b|\b91[34]\b|foe:/;

  expect(await sent()).not.toMatch(new RegExp(`Cultists|Rusty hook|${secrets.source}`));
  await gm.showGroup(party, idOf('Cultists'), true);
  expect(await sent()).not.toMatch(secrets);
  expect(phones[0]!.partyRecord(phones[0]!.tableNow(), party)!.shownFoes).toEqual([
    { id: idOf('Cultists'), name: 'Cultists', weapons: 'Rusty hook' },
  ]);
  await gm.undoLast();
  await tell();
  expect(phones[0]!.sharedOrder(phones[0]!.tableNow(), party).map(({ name }) => name)).toEqual([
    'A foe',
    'A foe',
    'Player 1',
  ]);
});

test('Undo and Redo step through a round one turn at a time', async () => {
  const { gm, arrange, addFoes, next, now } = await fight([{}, {}, {}]);
  await addFoes('Cultists', 2);
  await addFoes('Hounds', 2);
  await arrange({ 'Player 1': 12, Cultists: 9, Hounds: 8, 'Player 2': 4, 'Player 3': 2 });
  const seen = [now()];
  for (let turn = 0; turn < 7; turn++) seen.push((await next()) && now());
  for (const earlier of seen.slice(0, -1).toReversed()) {
    await gm.undoLast();
    expect(now()).toBe(earlier);
  }
  for (const later of seen.slice(1)) {
    await gm.redoLast();
    expect(now()).toBe(later);
  }
});

describe('a promoted foe', () => {
  test.each([
    [0, ['1 Player 1', '1 Cultists 1', '1 Cultists', '1 Player 2']],
    [1, ['1 Cultists', '1 Cultists 1', '1 Player 2', '2 Player 1']],
    [2, ['1 Player 2', '2 Player 1', '2 Cultists 1', '2 Cultists']],
  ])('keeps its initiative and has one turn a round, %i turns in', async (before, expected) => {
    const { gm, arrange, addFoes, names, next, now, turns } = await fight();
    const [foe] = await addFoes('Cultists', 3);
    await arrange({ 'Player 1': 12, Cultists: 9, 'Player 2': 4 });
    for (let turn = 0; turn < before; turn++) await next();
    await gm.promote(gm.view(foe!));
    await gm.undoLast();
    expect(names()).toEqual(['Player 1', 'Cultists', 'Player 2']);

    await gm.promote(gm.view(foe!));
    expect(turns().order.map(({ initiative }) => initiative)).toEqual([12, 9, 9, 4]);
    const seen = [now()];
    for (let turn = 0; turn < 3; turn++) seen.push((await next()) && now());
    expect(seen).toEqual(expected);
  });

  test('that was alone in its group takes the place over, and keeps it in the party', async () => {
    const { gm, arrange, addFoes, names, next, now } = await fight();
    const [boss] = await addFoes('Boss', 1);
    await arrange({ 'Player 1': 12, Boss: 9, 'Player 2': 4 });
    await next();
    await next();
    for (const rise of [gm.promote, gm.enlist]) {
      await rise(gm.view(boss!));
      expect([names(), now()]).toEqual([['Player 1', 'Boss', 'Player 2'], '1 Player 2']);
    }
  });
});
