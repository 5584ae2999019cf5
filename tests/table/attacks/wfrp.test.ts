import { describe, expect, test } from 'vitest';
import type { Data } from '../../../src/engine/fields';
import { range as numbers } from '../../../src/engine/numbers';
import {
  changedAttack,
  rolledTarget,
  typedAttack,
  type Attack,
} from '../../../src/table/attacks/attack';
import { attackBatch } from '../../../src/table/attacks/batch';
import { attackOdds } from '../../../src/table/attacks/odds';
import { chipsOf } from '../../../src/table/attacks/options';
import { playBatch, type Finished } from '../../../src/table/play-batch';
import { lit, range, typing } from './range';

const axe = { name: 'Axe', damage: 4, melee: true };
const bow = { name: 'Bow', damage: 7 };

/** Varn has SB 3. Korr has TB 3 and Wounds enough for anything. */
async function duel(weapon: Data = axe, varns: Data = {}, korrs: Data = {}, options?: Data) {
  const fight = await range(
    'wfrp',
    weapon,
    { melee: 45, ranged: 45, ...varns },
    { melee: 35, dodge: 35, maxWounds: 99, ...korrs },
  );
  const { gm, varn, korr } = fight;
  const effects = Object.entries(options ?? {}).map(([key, value]) => [
    'set',
    ['rules', 'options', key],
    value,
  ]) as any;
  gm.write([{ log: gm.party, content: { summary: 'House rules', effects } }]);
  const advantage = () => [gm.sheet(varn).advantage, gm.sheet(korr).advantage];
  const damage = () => gm.sheet(korr).lost && gm.sheet(korr).lost + 3;
  return { ...fight, advantage, damage };
}

test('at 35 against 35, the chance to hit is 45.09%', async () => {
  const { gm, korr, attack } = await duel(axe, { melee: 35 });
  const { toHit } = attackOdds(gm.table, attack({ reactions: { [korr]: 'melee' } }));
  expect(toHit).toBeCloseTo(0.4509, 9);
});

test('and so 4,509 of the 10,000 pairs of rolls hit', { tags: ['long'] }, async () => {
  const { gm, korr, varn, attack } = await duel(axe, { melee: 35 });
  const batch = {
    ...attackBatch(gm.party, attack({ reactions: { [korr]: 'melee' } })),
    id: 'pair',
  };
  let hits = 0;
  for (const attacking of numbers(1, 100)) {
    for (const defending of numbers(1, 100)) {
      const given = [
        { step: `${varn} strike`, key: 'attack', value: attacking },
        { step: `${korr} defend`, key: 'defence', value: defending },
      ];
      // A Fumble of 40 has no effect on the sheet.
      const die = (sides: number) => Math.min(40, sides);
      const { played } = playBatch(gm.table, batch, given, {
        die,
        rollsAll: true,
        choosesAll: true,
      }) as Finished;
      hits += Number(
        played.some(({ request }) => request.actionId === 'hit' && !request.input.onlyCritical),
      );
    }
  }
  expect(hits).toBe(4509);
});

describe('the attack roll', () => {
  async function targetNumber(weapon: Data, changes: Partial<Attack>, varns: Data = {}) {
    const { gm, attack } = await duel(weapon, { melee: 35, ranged: 35, ...varns });
    const asking = gm.attempt(attackBatch(gm.party, attack(changes)));
    return asking.done ? undefined : Number.parseInt(asking.asked.question.detail!) - 35;
  }

  test.each([
    ['pointBlank', 40, 0],
    ['short', 20, 0],
    ['long', -10, 0],
    ['extreme', -30, 0],
    ['aim', 20, 0],
    ['called', -20, -20],
    ['offHand', -20, -20],
    ['twoToOne', 0, 20],
    ['threeToOne', 0, 40],
    ['open', 0, 20],
    ['larger', 0, 10],
    ['size-3', -30, 0],
    ['size-2', -20, 0],
    ['size-1', -10, 0],
    ['size1', 20, 0],
    ['size2', 40, 0],
    ['size3', 60, 0],
  ])('with the chip %s changes by %i at range and %i in melee', async (id, ranged, melee) => {
    expect([await targetNumber(bow, lit(id)), await targetNumber(axe, lit(id))]).toEqual([
      ranged,
      melee,
    ]);
  });

  test('holds the chips between −30 and +60, and adds Advantage and a charge beyond that', async () => {
    expect(await targetNumber(bow, { modifier: 90 }, { ranged: 10, advantage: 1 })).toBe(45);
    expect(await targetNumber(axe, { modifier: -90, mode: 'charge' }, { advantage: 1 })).toBe(-10);
  });

  test('lights the chips for a target who is Prone or larger', async () => {
    const { gm, attack } = await duel(axe, {}, { prone: true, size: 1 });
    expect(
      chipsOf(gm.table, attack())
        .filter(({ isLit }) => isLit)
        .map(({ id }) => id),
    ).toEqual(['open', 'larger']);
  });

  test('of 01 to 05 has at least 1 SL, and of 96 to 00 at most −1', async () => {
    const { play, damage } = await duel(bow, { ranged: 1 });
    play([5], { modifier: -30 });
    expect(damage()).toBe(8);
    const sure = await duel(axe, { melee: 120 }, { melee: 35 });
    expect(sure.play([96, 'melee', 39]).hits).toEqual([]);
  });
});

describe('a hit', () => {
  test('from a shot needs only a pass, adds its SL, and gains the shooter Advantage', async () => {
    const { play, damage, advantage } = await duel(bow, { traits: [{ id: 'a', accurateShot: 2 }] });
    expect(play([46]).hits).toEqual([]);
    play([24]);
    expect([damage(), advantage()]).toEqual([7 + 2 + 2, [1, 0]]);
  });

  test('on someone Surprised is unopposed', async () => {
    const { play, damage } = await duel(axe, {}, { conditions: { surprised: 1 } });
    expect([play([70]).hits.length, play([45]).asked, damage()]).toEqual([0, ['attack'], 7 + 2]);
  });

  test('is no hit where the SL and the skills both tie, and Advantage stays', async () => {
    const { play, advantage } = await duel(axe, { melee: 35, advantage: 1 }, { advantage: 1 });
    expect([play([21, 'melee', 29]).hits, advantage()]).toEqual([[], [1, 1]]);
  });

  test.each([
    ['one size larger is Damaging', { size: 1 }, {}, 7 + 6],
    ['two sizes larger adds Impact, and doubles it', { size: 2 }, {}, (7 + 6 + 6) * 2],
    ['three sizes larger trebles it', { size: 3 }, {}, (7 + 6 + 6) * 3],
    [
      'Undamaging cancels what size gives, but for the doubling',
      { size: 2 },
      { undamaging: true },
      (7 + 2) * 2,
    ],
    ['Tiring takes nothing that size gives', { size: 1 }, { tiring: true, impact: true }, 7 + 6],
    ['Strike Mighty Blow adds its level', { traits: [{ id: 'a', mightyBlow: 2 }] }, {}, 7 + 2 + 2],
  ])('%s', async (_, varns, qualities, expected) => {
    const { play, damage } = await duel({ ...axe, ...qualities }, varns);
    play([36, 'dodge', 45]);
    expect(damage()).toBe(expected);
  });

  test('meets a shield where the defence was Melee', async () => {
    for (const [defence, through] of [
      ['melee', 7],
      ['dodge', 9],
    ] as const) {
      const { play, damage } = await duel(axe, {}, { traits: [{ id: 'a', shield: 2 }] });
      play([36, defence, 45]);
      expect(damage()).toBe(through);
    }
  });

  test('by a foe with no skill is placed by the roll that is typed, and otherwise at random', async () => {
    const { gm, korr, play } = await duel(axe, { melee: 0 });
    const title = ({ entries }: ReturnType<typeof play>) => entries.at(-1)!.content.summary;
    expect(title(play([], { input: { roll: 47 } }))).toBe('Hit to the body');
    expect(title(play([5]))).toBe('Hit to the head');
    const rolled = typedAttack([rolledTarget(korr, gm.system, () => 5)], { damage: 4 });
    expect(title(typing(gm, attackBatch(gm.party, changedAttack(rolled, { roll: 47 })), []))).toBe(
      'Hit to the body',
    );
  });
});

describe('a double', () => {
  const criticals = (sheet: any) =>
    sheet.criticals.map(({ location, value }: any) => `${location} ${value}`);

  test('that passes is a Critical even for the loser, and deals no other damage', async () => {
    const { gm, korr, play, advantage } = await duel({ ...axe, hack: true }, {}, { dodge: 60 });
    play([11, 'dodge', 1, 30]);
    expect([criticals(gm.sheet(korr)), gm.sheet(korr).lost, advantage()]).toEqual([
      ['rightArm 1'],
      0,
      [0, 1],
    ]);
  });

  test('that passes a defence is a Critical on the attacker with Melee, and not with Dodge', async () => {
    const { gm, varn, play } = await duel();
    play([80, 'dodge', 11]);
    expect(criticals(gm.sheet(varn))).toEqual([]);
    play([80, 'melee', 11, 30]);
    expect(criticals(gm.sheet(varn))).toEqual(['rightArm 1']);
  });

  test('that fails is a Fumble and no Critical, and can still win', async () => {
    const { gm, varn, korr, play, damage } = await duel();
    play([55, 20, 'melee', 80]);
    expect([gm.sheet(varn).lost, damage(), criticals(gm.sheet(korr))]).toEqual([1, 7 + 4, []]);
  });

  test('that fails a defence is a Fumble with Melee alone, whose penalty lasts through the next round', async () => {
    const { gm, korr, play } = await duel();
    expect(play([30, 'dodge', 55]).asked).not.toContain('fumble');
    play([30, 'melee', 55, 60]);
    const penalties = numbers(1, 3).map(() => [gm.status(korr).penalty.label, gm.endRound()][0]);
    expect(penalties).toEqual(['All tests −10', 'All tests −10', 'All tests ±0']);
  });

  test('is rolled on the group’s own Fumble table, where it has one', async () => {
    const { gm, varn, play } = await duel(bow);
    const set = {
      name: 'Standard',
      tables: { fumble: [{ upTo: 6, name: 'Snapped string', wounds: 3 }] },
    };
    gm.write([
      {
        log: gm.party,
        content: { summary: 'Table', effects: [['set', ['rules', 'tableSets', 'standard'], set]] },
      },
    ]);
    expect([play([99, 6]).played[1]!.result.verdict.label, gm.sheet(varn).lost]).toEqual([
      'Snapped string',
      3,
    ]);
  });
});

describe('Advantage', () => {
  test('goes to the winner, is all lost by the loser, and fades in a round with no gain', async () => {
    const { gm, play, advantage } = await duel(axe, { advantage: 3 }, { advantage: 1 });
    play([90, 'dodge', 10]);
    expect(advantage()).toEqual([0, 2]);
    expect(numbers(1, 2).map(() => (gm.endRound(), advantage()[1]))).toEqual([2, 1]);
  });

  test('can be capped, or left to be counted by hand', async () => {
    const capped = await duel(axe, { advantage: 1 }, {}, { mostAdvantage: 2 });
    capped.play([10, 'dodge', 90], { mode: 'charge' });
    expect(capped.advantage()).toEqual([2, 0]);
    const byHand = await duel(axe, { advantage: 1 }, { advantage: 1 }, { countsAdvantage: false });
    byHand.play([10, 'dodge', 90], { mode: 'charge' });
    byHand.gm.endRound();
    expect(byHand.advantage()).toEqual([1, 1]);
  });
});
