// What the GM rolls on the board is stored in a character's log, which every phone can read.
import { describe, expect, test } from 'vitest';
import type { Data } from '../../../src/engine/fields';
import { range, tens } from '../../../src/engine/numbers';
import { seededDie } from '../../../src/engine/seeded';
import { answerBatch } from '../../../src/table/attacks/answer';
import { attackBatch } from '../../../src/table/attacks/batch';
import { attackOdds } from '../../../src/table/attacks/odds';
import { waitingBlows } from '../../../src/table/attacks/post';
import { gmEntry } from '../../../src/table/party';
import { playBatch, type Finished } from '../../../src/table/play-batch';
import { newGm } from '../../support/table';
import { meet } from '../brawl';
import { attackBy, autogun, lit, typing } from './range';

const axe = { name: 'Axe', damage: 4, melee: true };

async function ambush(systemId: string, weapon: Data, foes: Data, kells: Data = {}) {
  const gm = await newGm(systemId);
  const weapons = [{ id: 'held', ...weapon }];
  const kell = gm.join('Kell', {
    RC: 30,
    melee: 45,
    ranged: 30,
    dodge: 30,
    maxWounds: 40,
    weapons,
    ...kells,
  });
  const foe = gm.addFoes(1, {}, 'Lurker')[0]!;
  const effects = Object.entries({ weapons, ...foes }).map(([key, value]) => [
    'set',
    ['sheet', key],
    value,
  ]) as any;
  gm.write([{ log: foe, content: { summary: 'Armed', effects } }]);
  const phone = gm.phoneFor(kell);
  function heard() {
    meet(gm, phone);
    return JSON.stringify(phone.table.logs);
  }
  const lastOf = (action: string) =>
    phone.table.logs[kell]!.findLast(({ cause }) => cause?.action === action)!;
  return { gm, phone, kell, foe, heard, lastOf };
}

const TELLS = /Lurker|"size\d"|"(open|larger)"|Target [A-Za-z]|[a-z] target|"chips":\["/;

test.each<[string, Data, Data, number]>([
  ['lethal', autogun, { size: 6, stunned: 2, stance: 'prone' }, 30 + 10 + 20 + 20 - 10],
  ['wfrp', { damage: 4, melee: false }, { size: 2 }, 30 + 40],
  ['wfrp', axe, { size: 1, prone: true }, 45 + 20 + 10],
])('a %s roll counts a hidden foe’s size and state, and names neither', async (...given) => {
  const [systemId, weapon, foes, target] = given;
  const { gm, kell, foe, heard, lastOf } = await ambush(systemId, weapon, foes);
  gm.play(attackBatch(gm.party, attackBy(gm, kell, [foe])));
  expect(heard()).not.toMatch(TELLS);
  expect(lastOf('strike').steps![0]!.value).toBe(`${target}`);
});

test('a chip that the GM lights is as secret, and is named once the foe is shown', async () => {
  const { gm, kell, foe, heard, lastOf } = await ambush('lethal', autogun, {});
  const batch = attackBatch(gm.party, attackBy(gm, kell, [foe], lit('size5')));
  typing(gm, batch, [90]);
  expect(heard()).not.toMatch(TELLS);
  const { group } = gm.view(foe).character;
  gm.write([gmEntry(gm.party, 'Shown', [['set', ['groups', group, 'shown'], true]])]);
  heard();
  typing(gm, batch, [90]);
  heard();
  expect(lastOf('strike').steps![0]!.label).toContain('Hulking target');
});

test('a hidden foe who is unaware still gets no Dodge, in the odds or in play', async () => {
  const { gm, kell, foe } = await ambush('lethal', { damage: 40 }, { outAt: 0, Ag: 90 });
  const attack = attackBy(gm, kell, [foe], lit('unaware'));
  const { outcomes } = attackOdds(gm.table, attack).odds!;
  expect(outcomes.find(({ label }) => label === 'Dead')!.chance).toBeCloseTo(0.7);
  expect(typing(gm, attackBatch(gm.party, attack), [45]).defence).toBeUndefined();
});

test.each([
  [17, 0, 'Wins on skill', 'Wins on skill'],
  [30, 30, 'Wins on skill', 'A tie, in skill too'],
  [37, 31, 'Wins on skill', 'Loses on skill'],
  [45, 45, 'A tie, in skill too', 'Loses on skill'],
  [67, 46, 'Loses on skill', 'Loses on skill'],
])(
  'a foe’s Melee of %i is stored as %i, and breaks ties the same',
  async (melee, skill, ...ties) => {
    const defences = [
      ['melee', 42],
      ['dodge', 30],
    ] as const;
    for (const [index, [reaction, rolled]] of defences.entries()) {
      const { gm, kell, foe, heard, lastOf } = await ambush('wfrp', axe, { melee, size: -2 });
      const attack = attackBy(gm, foe, [kell], { reactions: { [kell]: reaction } });
      // Each rolls in the tens of their skill, for 0 SL. The small foe has +10 against Kell.
      const { defence } = typing(gm, attackBatch(gm.party, attack), [
        10 * tens(melee) + 19,
        rolled,
      ]);
      expect(defence!.steps.at(-1)!.value).toBe(ties[index]);
      heard();
      expect(lastOf('defend').cause!.input).toMatchObject({ skill, size: null });
    }
  },
);

/** Every value that the phone holds under one of these names, in a blow, an input or a die. */
function valuesNamed(bytes: string, names: string[]) {
  const found = new Set<string>();
  JSON.parse(bytes, (key, value) => {
    if (names.includes(key) && value && typeof value !== 'object') found.add(`${key} ${value}`);
    return value;
  });
  return [...found];
}

const ARMOURS: Data = {
  lethal: { torso: { I: 5 } },
  wfrp: { body: 2 },
  fudge: null,
  hellcrashers: 'vest',
};
const MIGHTY = [{ id: 'm', name: 'Strike Mighty Blow', mightyBlow: 2, accurateShot: 2 }];

describe('a foe’s blow tells a phone what it does, and not how', () => {
  test.each<[string, Data, Data, number[], string[], RegExp]>([
    [
      'lethal',
      { ...autogun, razorSharp: true },
      { RC: 87 },
      [23, 5],
      ['attack'],
      /"degrees":8|\b(87|23)\b[^.]/,
    ],
    [
      'wfrp',
      axe,
      { melee: 87, size: 2, traits: MIGHTY },
      [23],
      ['roll', 'size', 'talent'],
      /larger/,
    ],
    ['wfrp', { damage: 4, melee: false }, { ranged: 87 }, [23], ['roll', 'levels'], /swapped/],
    ['wfrp', axe, { melee: 87 }, [33], ['roll'], /33 is/],
    ['fudge', { weapon: 'sharp', skill: 2, strength: 3 }, {}, [0], ['strength'], /Superb Strength/],
    [
      'hellcrashers',
      { name: 'Chainsaw', rating: 6, pool: 4 },
      {},
      [2],
      ['successes'],
      /chainsaw|"rating":6/i,
    ],
    ['twilight', { name: 'Lurker’s pistol', damage: 2 }, { AGL: 87 }, [5], [], /\b87\b[^.]/],
  ])('in %s, with %j', async (systemId, weapon, foes, dice, names, tells) => {
    const { gm, phone, kell, foe } = await ambush(systemId, weapon, foes);
    const before = new Set(Object.values(gm.table.logs).flat());
    typing(gm, attackBatch(gm.party, attackBy(gm, foe, [kell], { sentTo: [kell] })), dice);
    meet(gm, phone);
    const { played } = phone.play(
      answerBatch(kell, waitingBlows(phone.table, gm.party)[0]!.id, {}),
    );
    expect(played.map(({ request }) => request.actionId)).toContain('hit');
    const bytes = JSON.stringify(
      Object.values(phone.table.logs)
        .flat()
        .filter((entry) => !before.has(entry)),
    );
    expect(valuesNamed(bytes, names)).toEqual([]);
    expect(bytes).not.toMatch(tells);
    expect(bytes).not.toContain('Lurker');
  });

  test('nor does a foe’s parry that scores a Critical', async () => {
    const { gm, kell, foe, heard, lastOf } = await ambush('wfrp', axe, { melee: 87 });
    const attack = attackBy(gm, kell, [foe]);
    const rolls = [80, 33];
    gm.play(attackBatch(gm.party, attack), (sides) => rolls.shift() ?? Math.ceil(sides / 2));
    expect(valuesNamed(heard(), ['roll', 'defence'])).toEqual([]);
    expect(lastOf('hit').gains).not.toEqual([]);
    expect(gm.sheet(kell).criticals).toMatchObject([{ value: 3 }]);
  });

  // A character's blow is not veiled, so one with the foe's sheet gives the result to expect.
  test.each<[string, Data, Data]>([
    ['lethal', { ...autogun, pen: 2, razorSharp: true }, { RC: 70 }],
    ['wfrp', { ...axe, impale: true }, { melee: 60, traits: MIGHTY }],
    ['wfrp', axe, { melee: 45, size: 1 }],
    ['wfrp', axe, { melee: 45, size: 3 }],
    ['wfrp', { ...axe, undamaging: true }, { melee: 45, size: 2 }],
    [
      'wfrp',
      { damage: 4, melee: false, damaging: true, impact: true, impale: true },
      { ranged: 90 },
    ],
    ['fudge', { weapon: 'sharp', skill: 1, strength: 2, other: -1 }, {}],
    ['hellcrashers', { rating: 3, firearm: true, pool: 5 }, {}],
  ])(
    'and does the same as if it had told all, in %s with %j and %j',
    async (systemId, weapon, own) => {
      const { gm, kell, foe } = await ambush(systemId, weapon, own, { armour: ARMOURS[systemId]! });
      const twin = gm.join('Twin', gm.sheet(foe));
      const sheetAfter = (attacker: string, seed: number) => {
        const batch = attackBatch(gm.party, attackBy(gm, attacker, [kell]));
        const roller = { die: seededDie(seed), rollsAll: true, choosesAll: true };
        const { played } = playBatch(gm.table, { ...batch, id: 'try' }, [], roller) as Finished;
        return played.findLast(({ request }) => request.view.log === kell)?.result.sheet;
      };
      const sheets = range(1, 60).map((seed) => [sheetAfter(foe, seed), sheetAfter(twin, seed)]);
      for (const [veiled, told] of sheets) expect(veiled).toEqual(told);
      expect(new Set(sheets.map(([sheet]) => JSON.stringify(sheet))).size).toBeGreaterThan(3);
    },
  );
});
