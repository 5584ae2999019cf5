import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { loadSystem, registry } from '../../src/systems/registry';
import { amendment } from '../../src/table/changes';
import { clearingEntries, newFoeEntries } from '../../src/table/foes';
import { afterReceiving } from '../support/memory';
import { gmEntry, seatedMembers } from '../../src/table/party';
import { actionBatch } from '../../src/table/single-action';
import { timeBatch } from '../../src/table/time/pass';
import { delayEntry, hasHadTurn, sharedTurns } from '../../src/table/turn-order';
import { initiativeBatch } from '../../src/table/turns/arrange';
import { fightStartEntries } from '../../src/table/turns/fight-start';
import { ownInitiativeBatch } from '../../src/table/turns/initiative';
import { enlistingEntries, promotionEntries } from '../../src/table/turns/promotion';
import { endRoundBatch, nextTurnBatch } from '../../src/table/turns/turns';
import { Device, newGm } from '../support/table';
import { brawl, KILL, meet, stepping, up, upOnPhone } from './brawl';

const names = (gm: Device) => gm.turns.order.map(({ name }) => name);
const PINNED = [{ id: 'p', name: 'Pinned', endsOnWillpower: true }];
const REGENERATES = {
  T: 99,
  boxes: { 1: 9 },
  traits: [{ id: 'r', name: 'Regeneration', kind: 'talent', regeneration: 2 }],
};

describe('setting the order', () => {
  test('rolls d10 and Agility Bonus, breaks ties by Agility, and starts the fight in one undo', async () => {
    const gm = await newGm();
    for (const Ag of [25, 41, 48]) gm.join(`Ag${Ag}`, { Ag });
    gm.arrange();
    expect(gm.turns.order.map(({ name, initiative }) => `${name} ${initiative}`)).toEqual([
      'Ag48 7',
      'Ag41 7',
      'Ag25 5',
    ]);
    gm.undo();
    expect(gm.record.fight).toBeNull();
  });

  test.each(Object.keys(registry))('takes typed numbers, and goes round, in %s', async (id) => {
    const { gm } = await brawl({}, id);
    expect(stepping(gm, 4)).toEqual(['1 Ann', '1 Thugs', '1 Bob', '1 Cy', '2 Ann']);
  });

  test('the highest is up for as long as no turn has ended', async () => {
    const { gm } = await brawl();
    gm.arrange({ Ann: 1, Cy: 30 });
    expect(stepping(gm, 4)).toEqual(['1 Cy', '1 Thugs', '1 Bob', '1 Ann', '2 Cy']);
  });

  test('places a player’s own number among foes whose numbers the phone never learns', async () => {
    const { gm, cy } = await brawl();
    const phone = gm.phoneFor(cy);
    phone.play(ownInitiativeBatch(cy, 16));
    meet(gm, phone);
    const { order } = sharedTurns(phone.table, gm.party);
    expect(order.map(({ name, initiative }) => `${name} ${initiative}`)).toEqual([
      'Ann 20',
      'Cy 16',
      'A foe null',
      'Bob 10',
    ]);
  });

  test('in Twilight a wound lowers it from the next round, and a group goes by its best', async () => {
    const gm = await newGm('twilight');
    const ann = gm.join('Ann');
    const [first, second] = gm.addFoes(2, { rank: 'major' }, 'Guards');
    gm.arrange({ Ann: 5, Guards: 5 });
    const numbers = () => Object.fromEntries(gm.turns.order.map((at) => [at.name, at.initiative]));
    const wound = (log: string) => gm.act(log, 'hit', { location: 'chest', damage: 12 }, () => 1);
    wound(ann);
    wound(first);
    expect(numbers()).toEqual({ Ann: 5, Guards: 5 });
    gm.endRound(() => 1);
    expect([gm.status(first).down, numbers()]).toEqual([false, { Ann: 4, Guards: 5 }]);
    wound(second);
    gm.endRound(() => 1);
    expect(numbers().Guards).toBe(4);
  });
});

describe('a change of order in the middle of a round', () => {
  test.each(['board', 'phone'])('Ann, who has acted, is set to 1 on the %s', async (where) => {
    const { gm, ann } = await brawl();
    const phone = gm.phoneFor(ann);
    gm.next();
    meet(gm, phone);
    if (where === 'board') gm.arrange({ Ann: 1 });
    else phone.play(ownInitiativeBatch(ann, 1));
    meet(gm, phone);
    expect(upOnPhone(phone)).toBe('1 A foe');
    expect(stepping(gm, 3)).toEqual(['1 Thugs', '1 Bob', '1 Cy', '2 Thugs']);
  });

  test('the Thugs, who have acted, do not act again from a lower place', async () => {
    const { gm } = await brawl();
    stepping(gm, 3);
    gm.arrange({ Thugs: 2 });
    expect(stepping(gm, 1)).toEqual(['1 Cy', '2 Ann']);
  });

  test.each(['raised to 25', 'moved up', 'moved down'])(
    'Bob, who is up, stays up when %s',
    async (how) => {
      const { gm } = await brawl();
      stepping(gm, 2);
      const [a, t, b, c] = gm.turns.order.map(({ id }) => id);
      const sequence = how === 'moved up' ? [a, b, t, c] : [a, t, c, b];
      if (how === 'raised to 25') gm.arrange({ Bob: 25 });
      else gm.play(initiativeBatch(gm.party, { typed: {}, sequence, isKept: true }));
      expect(stepping(gm, 1)).toEqual(['1 Bob', '1 Cy']);
    },
  );

  test.each(['newcomer', 'reserve'])('the Thugs finish before a %s with 18 acts', async (who) => {
    const { gm } = await brawl();
    gm.next();
    if (who === 'newcomer') gm.join('Dee');
    else gm.addFoes(2, {}, 'Dee');
    expect(gm.turns.latecomers.map(({ name }) => name)).toEqual(['Dee']);
    gm.arrange({ Dee: 18 });
    expect(stepping(gm, 5)).toEqual(['1 Thugs', '1 Dee', '1 Bob', '1 Cy', '2 Ann', '2 Dee']);
  });
});

describe('moving on', () => {
  test('skips the dead, the unconscious and a group that is down or cleared', async () => {
    const { gm, bob } = await brawl({ Cy: { unconscious: 3 } });
    const [rat] = gm.addFoes(1, {}, 'Rat');
    gm.join('Dee');
    gm.arrange({ Rat: 18, Dee: 1 });
    gm.act(rat, 'hit', KILL);
    gm.act(bob, 'hit', KILL);
    gm.write(
      clearingEntries(gm.table, gm.party, [
        { id: gm.turns.order[2].id, name: 'Thugs', shown: false },
      ]),
    );
    expect(stepping(gm, 1)).toEqual(['1 Ann', '1 Dee']);
  });

  test('writes nothing for the foes whom a turn does not change', async () => {
    const { gm } = await brawl();
    gm.next();
    expect(gm.next().entries.map(({ log }) => log)).toEqual([gm.party]);
  });

  test('Undo steps back through a round one turn at a time', async () => {
    const { gm } = await brawl();
    for (const earlier of stepping(gm, 6).slice(0, -1).toReversed()) {
      gm.undo();
      gm.chores();
      expect(up(gm)).toBe(earlier);
    }
  });

  test('when whoever is up dies, the next turn begins, and Undo gives the first back', async () => {
    const { gm, bob, cy } = await brawl({ Cy: REGENERATES });
    stepping(gm, 2);
    gm.act(bob, 'hit', KILL);
    gm.chores();
    expect([up(gm), gm.sheet(cy).boxes[1]]).toEqual(['1 Cy', 7]);
    gm.undo();
    gm.chores();
    expect(stepping(gm, 2)).toEqual(['1 Bob', '1 Cy', '2 Ann']);
    expect(gm.sheet(cy).boxes[1]).toBe(7);
  });

  test('a promoted foe acts in round 1, though Pass time ended the last fight after his turn', async () => {
    const { gm, thugs } = await brawl();
    gm.write(promotionEntries(gm.table, gm.view(thugs[0])));
    stepping(gm, 3);
    gm.play(timeBatch(gm.party, { minutes: 60 }, true));
    gm.arrange({ Ann: 20, 'Thugs 1': 30, Bob: 10, Cy: 5 });
    expect([up(gm), gm.sheet(thugs[0]).turnCounted]).toEqual(['1 Thugs 1', false]);
  });
});

describe('with a phone', () => {
  test('End my turn moves the board on, Undo moves it back, and it counts once beside Next', async () => {
    const { gm, ann } = await brawl({ Ann: { stunned: 3 } });
    const phone = gm.phoneFor(ann);
    phone.act(ann, 'endTurn');
    expect([upOnPhone(phone), hasHadTurn(phone.table, phone.view(ann))]).toEqual(['1 A foe', true]);
    meet(gm, phone);
    expect(up(gm)).toBe('1 Thugs');
    phone.undo();
    meet(gm, phone);
    expect(up(gm)).toBe('1 Ann');

    phone.act(ann, 'endTurn');
    gm.next();
    meet(gm, phone);
    expect([up(gm), gm.sheet(ann).stunned]).toEqual(['1 Thugs', 2]);
  });

  test('a Next for a turn that the phone has just ended does not end the following one', async () => {
    const { gm, ann } = await brawl();
    const phone = gm.phoneFor(ann);
    phone.act(ann, 'endTurn');
    meet(gm, phone);
    gm.play(nextTurnBatch(gm.party, 1, ann));
    expect(up(gm)).toBe('1 Thugs');
  });

  test('the last End my turn ends the round, and the GM can undo that', async () => {
    const { gm, cy } = await brawl({ Cy: { bleeding: 1 } });
    stepping(gm, 3);
    const phone = gm.phoneFor(cy);
    phone.act(cy, 'endTurn');
    meet(gm, phone);
    expect([upOnPhone(phone), phone.sheet(cy).bloodLoss]).toEqual(['2 Ann', 1]);
    gm.undo();
    meet(gm, phone);
    expect([up(gm), phone.sheet(cy).bloodLoss]).toEqual(['1 undefined', 0]);
  });

  test.each(['GM', 'player'])(
    'one round ends when both roll for the last turn, the %s first',
    async (first) => {
      const { gm, ann, cy } = await brawl({ Ann: { bleeding: 1 }, Cy: { traits: PINNED } });
      stepping(gm, 3);
      const phone = gm.phoneFor(cy);
      const taps = [
        endRoundBatch(gm.party, 1),
        actionBatch(cy, { action: 'endTurn', input: {}, round: 1 }),
      ];
      expect([gm.attempt(taps[0]).done, phone.attempt(taps[1]).done]).toEqual([false, false]);
      const rolls = [() => gm.play(taps[0]), () => phone.play(taps[1])];
      for (const roll of first === 'GM' ? rolls : rolls.toReversed()) {
        roll();
        meet(gm, phone);
      }
      expect([gm.sheet(ann).bloodLoss, ...stepping(gm, 3)]).toEqual([
        1,
        '2 Ann',
        '2 Thugs',
        '2 Bob',
        '2 Cy',
      ]);
    },
  );

  test('one that is out of touch cannot know whose turn it is, so it offers “Had already acted”', async () => {
    const { gm, bob } = await brawl();
    const phone = gm.phoneFor(bob);
    const offers = () =>
      phone.act(bob, 'gainCondition', { condition: 'stunned', amount: 1 }).result.verdict.offers;
    expect(offers()).toEqual([]);
    phone.table = { ...phone.table, liveWithGm: [] };
    expect(offers()).toMatchObject([{ action: 'markActed' }]);
  });

  test('showing a group sends its name and its weapons’ names, and none of its numbers', async () => {
    const gm = await newGm();
    const phone = gm.phoneFor(gm.join('Ann'));
    const weapons = [{ id: 'w', name: 'Rusty hook', damage: '3d10+77', pen: 41 }];
    gm.write(
      newFoeEntries(gm.table, gm.party, gm.system, { name: 'Cultists', count: 7, weapons } as any),
    );
    gm.write(promotionEntries(gm.table, gm.view(gm.addFoes(1, {}, 'Magister')[0])));
    gm.arrange({ Cultists: 913, Magister: 914, Ann: 1 });
    const { id } = gm.turns.order[1];
    const sent = () => (meet(gm, phone), JSON.stringify(phone.table.logs));
    const secrets = /Magister|3d10\+77|"pen":41|:91[34][,}]|foe:/;
    stepping(gm, 3);
    expect(sent()).not.toMatch(new RegExp(`Cultists|Rusty hook|${secrets.source}`));
    gm.write([gmEntry(gm.party, 'Shown', [['set', ['groups', id, 'shown'], true]])]);
    expect(sent()).not.toMatch(secrets);
    expect(phone.record.shownFoes).toMatchObject([{ id, name: 'Cultists', weapons: 'Rusty hook' }]);
    gm.undo();
    sent();
    expect(phone.record.shownFoes).toEqual([]);
  });
});

describe('Delay', () => {
  const delay = (on: Device, place: string, isDelayed = true) =>
    on.write([delayEntry(on.party, on.record.fight!, place, isDelayed)]);

  test('puts a turn last, for this round only, and begins it once', async () => {
    const { gm, bob } = await brawl({ Bob: REGENERATES });
    stepping(gm, 2);
    delay(gm, bob);
    gm.chores();
    expect(stepping(gm, 2)).toEqual(['1 Cy', '1 Bob', '2 Ann']);
    expect(gm.sheet(bob).boxes[1]).toBe(7);
    expect(stepping(gm, 2).at(-1)).toBe('2 Bob');
  });

  test('can be ended from a phone at any time, and whoever was up then carries on', async () => {
    const { gm, ann } = await brawl();
    const phone = gm.phoneFor(ann);
    delay(phone, ann);
    meet(gm, phone);
    expect(stepping(gm, 1)).toEqual(['1 Thugs', '1 Bob']);
    meet(gm, phone);
    delay(phone, ann, false);
    meet(gm, phone);
    expect(stepping(gm, 3)).toEqual(['1 Ann', '1 Bob', '1 Cy', '2 Ann']);
  });
});

describe('what lasts for turns', () => {
  /** The rounds in which they begin their turn Stunned, after Stunned 1 so many taps in. */
  async function turnsLost(
    who: 'Bob' | 'Thugs',
    taps: number,
    stun: (gm: Device, log: string) => void,
  ) {
    const { gm, bob, thugs } = await brawl({ Bob: { T: 34 }, Thugs: { rank: 'master' } });
    const log = who === 'Bob' ? bob : thugs[0];
    stepping(gm, taps);
    stun(gm, log);
    const lost = [];
    while (gm.record.fight!.round < 4) {
      gm.next();
      if (gm.turns.now!.name === who && gm.sheet(log).stunned) lost.push(gm.record.fight!.round);
    }
    return lost;
  }

  test.each([
    ['Bob', 'before', 1, [1]],
    ['Bob', 'in', 2, [2]],
    ['Bob', 'after', 3, [2]],
    ['Thugs', 'before', 0, [1]],
    ['Thugs', 'in', 1, [2]],
    ['Thugs', 'after', 2, [2]],
  ] as const)('%s, Stunned 1 %s their turn, lose one turn', async (who, _, taps, lost) => {
    const stunned = { condition: 'stunned', amount: 1 };
    expect(await turnsLost(who, taps, (gm, log) => gm.act(log, 'gainCondition', stunned))).toEqual(
      lost,
    );
  });

  test('a hit’s stun in one’s own turn counts from the next too', async () => {
    const hit = (gm: Device, log: string) => gm.act(log, 'hit', { location: 'head', damage: 8 });
    const before = await turnsLost('Bob', 1, hit);
    expect(before[0]).toBe(1);
    expect(await turnsLost('Bob', 2, hit)).toEqual(before.map((round) => round + 1));
  });

  test('Action Points are back as the turn after a stun begins', async () => {
    const { gm, bob } = await brawl({ Bob: { stunned: 1 } });
    stepping(gm, 3);
    expect(gm.status(bob).readiness.label).toBe('Action Points return next turn');
    expect(stepping(gm, 3).at(-1)).toBe('2 Bob');
    expect(gm.status(bob).readiness.severity).toBeUndefined();
  });

  test.each(Object.keys(registry))(
    '“until the start of their next turn” ends just then, in %s',
    async (id) => {
      const { gm, bob, thugs } = await brawl({}, id);
      stepping(gm, 2);
      for (const log of [bob, thugs[0]])
        gm.act(log, 'addTrait', { name: 'Guard', lasts: 'nextTurn' });
      const left = Array.from({ length: 4 }, () => {
        gm.next();
        return `${up(gm)} ${gm.sheet(thugs[0]).traits.length}${gm.sheet(bob).traits.length}`;
      });
      expect(left).toEqual(['1 Cy 11', '2 Ann 11', '2 Thugs 01', '2 Bob 00']);
    },
  );

  test('with no turn order, it ends with their turn in the next round', async () => {
    const gm = await newGm();
    const ann = gm.join('Ann');
    gm.write(fightStartEntries(gm.table, gm.party));
    gm.act(ann, 'addTrait', { name: 'Guard', lasts: 'nextTurn' });
    gm.act(ann, 'endTurn');
    gm.endRound();
    expect(gm.sheet(ann).traits).toHaveLength(1);
    gm.act(ann, 'endTurn');
    expect(gm.sheet(ann).traits).toHaveLength(0);
  });
});

describe('a promoted foe', () => {
  test.each([
    [0, ['1 Ann', '1 Thugs 1', '1 Thugs', '1 Bob']],
    [1, ['1 Thugs', '1 Thugs 1', '1 Bob', '1 Cy']],
    [2, ['1 Bob', '1 Cy', '2 Ann', '2 Thugs 1']],
  ])('keeps its initiative and has one turn a round, %i turns in', async (taps, expected) => {
    const { gm, thugs } = await brawl();
    stepping(gm, taps);
    gm.write(promotionEntries(gm.table, gm.view(thugs[0])));
    gm.undo();
    expect(names(gm)).toEqual(['Ann', 'Thugs', 'Bob', 'Cy']);
    gm.write(promotionEntries(gm.table, gm.view(thugs[0])));
    expect(gm.turns.order.map(({ initiative }) => initiative)).toEqual([20, 15, 15, 10, 5]);
    expect(stepping(gm, 3)).toEqual(expected);
  });

  test('that was alone in its group takes the place over, and keeps it in the party', async () => {
    const { gm } = await brawl();
    const [boss] = gm.addFoes(1, {}, 'Boss');
    gm.arrange({ Boss: 18 });
    gm.next();
    gm.write(promotionEntries(gm.table, gm.view(boss)));
    gm.write(enlistingEntries(gm.table, gm.view(boss), 'sheet:lethal:boss'));
    expect([names(gm), up(gm)]).toEqual([['Ann', 'Boss', 'Thugs', 'Bob', 'Cy'], '1 Boss']);
  });
});

describe('a fight that version 0.2 left under way', () => {
  /** As it stored one: the last turn that the GM ended, and a mark on each sheet that had acted. */
  async function leftAt(lastTurn: number, markedOnPhone?: 'ann' | 'bob') {
    const fight = await brawl();
    const { gm } = fight;
    if (markedOnPhone) gm.act(fight[markedOnPhone], 'endTurn');
    const { id, round, order } = gm.record.fight!;
    const stored = { id, round, order, lastTurn: gm.turns.order[lastTurn]?.id ?? '' };
    gm.write([amendment(gm.party, 'As stored', { fight: stored })]);
    return gm;
  }

  test('as that release wrote it, plays on, and counts each turn once', async () => {
    // Round 2. Ann and the promoted Thugs 1 have acted, and Cy has ended his turn early.
    const { device, party, entries } = JSON.parse(
      readFileSync('tests/fixtures/0.2.0-mid-turn/entries.json', 'utf8'),
    );
    await loadSystem('lethal');
    const gm = new Device(device, party);
    gm.table = afterReceiving(gm.table, entries);
    expect(stepping(gm, 4)).toEqual(['2 Thugs', '2 Bob', '3 Ann', '3 Thugs 1', '3 Thugs']);
    const dazed = seatedMembers(gm.table, party).map((log) => [
      gm.view(log).character.name,
      gm.sheet(log).dazed,
    ]);
    expect(Object.fromEntries(dazed)).toEqual({ Ann: 6, Bob: 7, Cy: 7 });
  });

  test('goes on from the turn that it was at, and survives a change of order', async () => {
    const gm = await leftAt(1);
    expect(up(gm)).toBe('1 Bob');
    gm.arrange({ Ann: 1, Thugs: 2 });
    expect(stepping(gm, 2)).toEqual(['1 Bob', '1 Cy', '2 Bob']);
  });

  test('knows of the turns that players had ended', async () => {
    expect(stepping(await leftAt(-1, 'ann'), 1)).toEqual(['1 Thugs', '1 Bob']);
    expect(stepping(await leftAt(1, 'bob'), 1)).toEqual(['1 Cy', '2 Ann']);
  });
});
