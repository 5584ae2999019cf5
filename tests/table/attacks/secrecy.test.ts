// What the GM rolls on the board is stored in a character's log, which every phone can read.
import { expect, test } from 'vitest';
import type { Data } from '../../../src/engine/fields';
import { tens } from '../../../src/engine/numbers';
import { attackBatch } from '../../../src/table/attacks/batch';
import { attackOdds } from '../../../src/table/attacks/odds';
import { gmEntry } from '../../../src/table/party';
import { newGm } from '../../support/table';
import { meet } from '../brawl';
import { attackBy, autogun, lit, typing } from './range';

const axe = { name: 'Axe', damage: 4, melee: true };

async function ambush(systemId: string, weapon: Data, foes: Data) {
  const gm = await newGm(systemId);
  const weapons = [{ id: 'held', ...weapon }];
  const kell = gm.join('Kell', {
    RC: 30,
    melee: 45,
    ranged: 30,
    dodge: 30,
    maxWounds: 40,
    weapons,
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
  return { gm, kell, foe, heard, lastOf };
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
      expect(lastOf('defend').cause!.input).toMatchObject({ skill, size: 0 });
    }
  },
);
