import { describe, expect, test } from 'vitest';
import { crowdOf, foesOf } from '../../src/table/foes';
import { stepName } from '../../src/table/play-batch';
import { endFightBatch } from '../../src/table/turns/fight';
import { fightStartEntries } from '../../src/table/turns/fight-start';
import { promotionEntries } from '../../src/table/turns/promotion';
import { isNews } from '../../src/table/turns/rounds';
import { endRoundBatch } from '../../src/table/turns/turns';
import { registry } from '../../src/systems/registry';
import { newGm, unlucky } from '../support/table';
import { strike, typed } from './brawl';

test('a round’s end reaches a foe who was untouched by the last round and has been hurt since', async () => {
  const gm = await newGm();
  const [foe] = gm.addFoes(1, { rank: 'master' });
  gm.write(fightStartEntries(gm.table, gm.party));
  gm.endRound();
  strike(gm, { damage: 0, ignites: true }, [[foe!, 'torso']]);
  gm.endRound();
  expect(gm.sheet(foe!).burns).toBe(1);
});

test('a round’s end asks for a character’s roll before anything is saved, and rolls a foe’s', async () => {
  const gm = await newGm();
  const evan = gm.join('Evan', { bleeding: 7 });
  const [foe] = gm.addFoes(1);
  gm.write([{ log: foe!, content: { summary: '', effects: [['set', ['sheet', 'bleeding'], 7]] } }]);
  gm.write(fightStartEntries(gm.table, gm.party));
  const roller = { die: unlucky, rollsAll: false };

  const batch = endRoundBatch(gm.party, 1);
  const waiting = gm.attempt(batch, [], roller);
  expect(waiting).toMatchObject({ done: false, asked: { key: 'out' } });
  expect(gm.sheet(evan).bloodLoss).toBe(0);

  const step = stepName(evan, 'endRound');
  gm.attempt(batch, [{ step, key: 'out', value: 5 }], roller);
  expect([gm.sheet(evan).unconscious, gm.sheet(foe!).unconscious]).toEqual([6, 4]);
});

test('a round counts in a new fight for a character who played on alone after the last', async () => {
  const gm = await newGm();
  const evan = gm.join('Evan', { bleeding: 1 });
  gm.act(evan, 'endRound');
  gm.act(evan, 'endRound');
  gm.write(fightStartEntries(gm.table, gm.party));
  gm.endRound();
  expect([gm.record.fight?.round, gm.sheet(evan).bloodLoss]).toEqual([2, 3]);
});

test('a foe who only stays awake is no news', async () => {
  const gm = await newGm('fudge');
  gm.addFoes(1);
  const [foe] = crowdOf(gm.table, gm.party);
  const even = () => 2;
  gm.play(typed(gm, { attack: 1, defence: 0 }, [[foe!]]), even);
  const { played } = gm.play(endRoundBatch(gm.party, 1), even);
  expect(played.map((each) => [each.result.verdict.label, isNews(each)])).toEqual([
    ['Stays awake', false],
  ]);
});

describe('two turns Stunned are two turns lost', () => {
  const stunningHit = [{ damage: 13 }, 'leftLeg'] as const;

  test.each([
    ['before their turn', [], [], [2, 1, 0]],
    ['before a turn that is then marked as over', [], ['endTurn'], [2, 1, 0]],
    ['during their turn', [], ['markActed'], [2, 2, 1]],
    ['after their turn', ['endTurn'], [], [2, 2, 1]],
  ])('when gained %s', async (_, before, after, expected) => {
    const gm = await newGm();
    const evan = gm.join('Evan', { T: 34 });
    gm.write(fightStartEntries(gm.table, gm.party));
    for (const action of before) gm.act(evan, action);
    strike(gm, stunningHit[0], [[evan, stunningHit[1]]]);
    const left = [gm.sheet(evan).stunned];
    for (const action of after) gm.act(evan, action);
    while (left.length < expected.length) {
      gm.endRound();
      left.push(gm.sheet(evan).stunned);
    }
    expect(left).toEqual(expected);
  });
});

test('ending a fight clears the groups, keeps a promoted foe, and is one undo', async () => {
  const gm = await newGm();
  const evan = gm.join('Evan', { stance: 'prone' });
  const [boss, ...rest] = gm.addFoes(3);
  gm.write(promotionEntries(gm.table, gm.view(boss!)));
  gm.write(fightStartEntries(gm.table, gm.party));
  gm.endRound();

  gm.play(endFightBatch(gm.party, true));
  expect(gm.record.fight).toBeNull();
  expect(gm.view(evan).character).toMatchObject({
    clock: { fight: null },
    sheet: { stance: 'standing' },
  });
  expect(foesOf(gm.table, gm.party)).toEqual([boss]);

  gm.undo();
  expect([gm.record.fight?.round, crowdOf(gm.table, gm.party)]).toEqual([2, rest]);
});

test.each(Object.keys(registry))(
  'in %s, End round on a lone sheet counts a missed turn as the board does',
  async (id) => {
    const dying = {
      lethal: { T: 20, bleeding: 99 },
      hellcrashers: { damage: 20, clock: { unit: 'rounds', left: 1 } },
    };
    const traits = [
      { id: 'a', name: 'Hexed', lasts: 'turns', duration: 1 },
      { id: 'b', name: 'Slowed', lasts: 'turns', duration: 3 },
      { id: 'c', name: 'Marked', lasts: 'rounds', duration: 3 },
    ];
    const gm = await newGm(id);
    const sheet = { ...dying[id], traits };
    const [member, lone] = [gm.join('Evan', sheet), gm.make('Ash', sheet)];
    gm.startFight();
    gm.endRound();
    gm.act(lone, 'endRound');

    expect(gm.sheet(lone)).toEqual(gm.sheet(member));
    expect(gm.sheet(lone)).toMatchObject({
      dead: id in dying,
      traits: [{ id: 'b', spent: 1 }, { id: 'c' }],
    });
  },
);
