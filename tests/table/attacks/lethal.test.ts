import { describe, expect, test } from 'vitest';
import type { Data } from '../../../src/engine/fields';
import { range as numbers } from '../../../src/engine/numbers';
import { locationOfRoll } from '../../../src/systems/lethal/attacks/damage';
import { strayAttack, targetAt, typedAttack, type Attack } from '../../../src/table/attacks/attack';
import { attackBatch } from '../../../src/table/attacks/batch';
import { attackOdds } from '../../../src/table/attacks/odds';
import {
  chipsOf,
  modesOf,
  reactionsOf,
  weaponState,
  whyNotAttack,
  withChip,
} from '../../../src/table/attacks/options';
import { attackBy, autogun, grenade, lit, range, sword, typing, WALL } from './range';

const MOOK = { ...WALL, outAt: 3 };

/** Varn has RC and CC 40. Korr is a mook, and so makes no reaction. */
const shooting = (weapon: Data = autogun, varns: Data = {}, korrs: Data = MOOK) =>
  range('lethal', weapon, { RC: 40, CC: 40, ...varns }, korrs);

async function targetNumber(
  changes: Partial<Attack>,
  weapon: Data = autogun,
  varns: Data = {},
  korrs: Data = MOOK,
) {
  const { gm, attack } = await shooting(weapon, varns, korrs);
  const asking = gm.attempt(attackBatch(gm.party, attack(changes)));
  return asking.done ? undefined : Number.parseInt(asking.asked.question.detail!);
}

describe('the target number', () => {
  test.each([
    ['single', autogun, 50],
    ['called', autogun, 20],
    ['semi', autogun, 40],
    ['full', autogun, 30],
    ['suppressSemi', autogun, 20],
    ['charge', sword, 60],
    ['allOut', sword, 70],
  ])('in mode %s', async (mode, weapon, expected) => {
    expect(await targetNumber({ mode }, weapon)).toBe(expected);
  });

  test.each([
    ['aim', 10, 10],
    ['fullAim', 20, 20],
    ['pointBlank', 30, 0],
    ['short', 10, 0],
    ['long', -10, 0],
    ['extreme', -30, 0],
    ['stunned', 20, 20],
    ['unaware', 30, 30],
    ['prone', -10, 10],
    ['size6', 20, 20],
    ['size2', -20, -20],
    ['twoToOne', 0, 10],
    ['threeToOne', 0, 20],
    ['intoMelee', -20, 0],
    ['fog', -20, 0],
    ['darkness', -30, -20],
  ])('with the chip %s changes by %i at range and %i in melee', async (id, ranged, melee) => {
    expect([await targetNumber(lit(id)), await targetNumber(lit(id), sword)]).toEqual([
      50 + ranged,
      50 + melee,
    ]);
  });

  test('holds the modifiers to 60, and adds the attacker’s penalty beyond that', async () => {
    expect(await targetNumber({ modifier: 90 }, autogun, { RC: 30, dazed: 1 })).toBe(80);
    expect(await targetNumber({ modifier: -99 }, autogun, { RC: 90, dazed: 1 })).toBe(20);
  });

  test('is the characteristic that the weapon names', async () => {
    expect(await targetNumber({}, { ...autogun, characteristic: 'WP' }, { WP: 55 })).toBe(65);
  });

  test('of an All Out Attack gains nothing from aiming', async () => {
    expect(
      await targetNumber({ mode: 'allOut', ...lit('aim') }, { ...sword, accurate: true }),
    ).toBe(70);
  });

  test('gains 10 from Accurate when aimed, and from Scatter up to short range', async () => {
    const [accurate, scatter] = [
      { ...autogun, accurate: true },
      { ...autogun, scatter: true },
    ];
    expect([await targetNumber({}, accurate), await targetNumber(lit('aim'), accurate)]).toEqual([
      50, 70,
    ]);
    expect([
      await targetNumber({}, scatter),
      await targetNumber(lit('short'), scatter),
      await targetNumber(lit('pointBlank'), scatter),
    ]).toEqual([50, 70, 90]);
  });

  test('counts what the app knows of the target, until that is turned off', async () => {
    const { gm, attack } = await shooting(autogun, {}, { stunned: 1, size: 5 });
    const on = (chosen: Attack) =>
      chipsOf(gm.table, chosen)
        .filter(({ isLit }) => isLit)
        .map(({ id }) => id);
    expect(on(attack())).toEqual(['stunned', 'size5']);
    expect(on(withChip(gm.table, attack(), 'stunned'))).toEqual(['size5']);
    expect(on(withChip(gm.table, attack(), 'size6'))).toEqual(['stunned', 'size6']);
    expect(on(withChip(gm.table, attack(lit('short')), 'long'))).toEqual([
      'long',
      'stunned',
      'size5',
    ]);
    expect(attackOdds(gm.table, attack(lit('aim'))).sum).toBe(
      'RC 40, Single +10, Aim +10, Target Stunned +20, Hulking target +10',
    );
  });
});

test('the modes are those that the weapon and the talents allow', async () => {
  const ids = async (weapon: Data, varns: Data = {}) => {
    const { gm, attack } = await shooting(weapon, varns);
    return modesOf(gm.table, attack())
      .map(({ id }) => id)
      .join(' ');
  };
  expect(await ids({ ...autogun, semi: 0, noSingle: true })).toBe('full suppressFull');
  expect(await ids(sword)).toBe('single charge allOut called');
  expect(await ids(sword, { traits: [{ id: 'a', swiftAttack: true }] })).toBe(
    'single charge allOut swift called',
  );
  expect(await ids({ spray: true })).toBe('spray');
  expect(await ids(autogun, { RC: 0 })).toBe('');
});

describe('hits', () => {
  test('are placed by the reversed roll, a tenth of them on each face of the location die', () => {
    expect([30, 38, 100, 1, 10].map(locationOfRoll)).toEqual([
      'head',
      'rightLeg',
      'leftLeg',
      'head',
      'head',
    ]);
    const count = (location: string) =>
      numbers(1, 100).filter((roll) => locationOfRoll(roll) === location).length;
    expect(['head', 'rightArm', 'torso', 'groin'].map(count)).toEqual([10, 10, 40, 10]);
  });

  test('of a burst roll their own locations, and the first one’s low die counts as the degrees', async () => {
    const { gm, korr, play, held } = await shooting();
    const { asked, hits } = play([5, 1, 9, 1, 1, 10, 4, 2], { mode: 'full' });
    expect(asked.slice(0, 4)).toEqual(['attack', 'damage', 'location 2', 'damage 2']);
    expect(hits.map(({ location, damage, fury }) => [location, damage, fury])).toEqual([
      ['torso', 7, 0],
      ['rightLeg', 4, 0],
      ['head', 13, 4],
      ['torso', 5, 0],
    ]);
    expect(held().spent).toBe(10);
    expect(gm.table.logs[korr]!.at(-1)!.by).toEqual({ attacker: 'Varn', weapon: 'Autogun' });
  });

  test('are never more than the rate of fire, the shots left, or the tens of CC', async () => {
    const count = async (weapon: Data, mode: string, varns: Data = {}) => {
      const { gm, attack } = await shooting(weapon, varns);
      const { played } = gm.play(attackBatch(gm.party, attack({ mode, modifier: 50 })), () => 1);
      return played[0]!.result.verdict.hits!.length;
    };
    expect(await count(autogun, 'semi')).toBe(3);
    expect(await count({ ...autogun, spent: 28 }, 'full')).toBe(2);
    expect(await count(sword, 'lightning', { traits: [{ id: 'a', lightningAttack: true }] })).toBe(
      4,
    );
  });

  test('of a called shot land where they were called', async () => {
    const { play } = await shooting();
    expect(play([15, 5], { mode: 'called', input: { location: 'head' } }).hits[0].location).toBe(
      'head',
    );
  });

  test.each([
    ['Primitive caps the raised die', { primitive: 3 }, {}, {}, [5, 1], 6],
    ['Tearing raises the die that it keeps', { tearing: true }, {}, {}, [5, 1, 2], 9],
    [
      'Mighty Shot adds half the tens, rounded up',
      {},
      { RC: 50, traits: [{ id: 'a', mightyShot: true }] },
      {},
      [55, 5],
      11,
    ],
    [
      'Accurate adds at most two dice, with no Fury',
      { accurate: true, primitive: 8 },
      {},
      lit('aim'),
      [5, 9, 10, 10],
      31,
    ],
    ['Scatter adds 3 at point blank', { scatter: true }, {}, lit('pointBlank'), [85, 5], 11],
    [
      'Scatter takes 3 past short range, to no less than 0',
      { scatter: true, damage: '1d10' },
      {},
      {},
      [45, 2],
      0,
    ],
  ])('%s', async (_, qualities, varns, changes, dice, damage) => {
    const { play } = await shooting({ ...autogun, ...qualities }, varns);
    expect(play(dice, changes).hits[0]).toMatchObject({ damage, fury: 0 });
  });

  test('come with a reminder of each quality that the app does not apply', async () => {
    const { play } = await shooting({ ...autogun, other: 'Overheats' });
    expect(play([90]).strike!.gains.map(({ label }) => label)).toContain('Overheats');
  });
});

describe('ammunition', () => {
  test.each([
    [{}, 'single', 96],
    [{}, 'semi', 94],
    [{}, 'suppressFull', 94],
    [{ reliable: true }, 'full', 100],
    [{ unreliable: true }, 'single', 91],
  ])('%o in mode %s jams from %i', async (qualities, mode, from) => {
    const { gm, attack } = await shooting({ ...autogun, ...qualities });
    const jam = attackOdds(gm.table, attack({ mode, modifier: 60 })).roll!.outcomes.find(
      ({ id }) => id === 'jam',
    );
    expect(jam!.chance).toBeCloseTo((101 - from) / 100);
  });

  test('a jammed gun cannot fire until a test clears it, which empties it, and a reload fills it', async () => {
    const { gm, varn, play, held } = await shooting();
    const state = () => weaponState(gm.view(varn), held());
    play([97]);
    expect(state()).toMatchObject({ problem: 'Jammed', shots: '29 of 30' });
    expect(play([]).hits).toEqual([]);
    const mend = (rolled: number) =>
      gm.act(varn, state().mend!.action, state().mend!.input, () => rolled);
    mend(41);
    expect(state().problem).toBe('Jammed');
    mend(40);
    expect(state()).toMatchObject({ problem: 'Empty', shots: '0 of 30' });
    expect(play([]).hits).toEqual([]);
    mend(1);
    expect(state()).toEqual({ shots: '30 of 30' });
  });

  test('a jam under the target can be rerolled with Fate', async () => {
    const { play } = await shooting(autogun, { RC: 50, fate: 1 });
    expect(
      play([94], { mode: 'semi', modifier: 60 }).strike!.secondChances.map(({ label }) => label),
    ).toEqual(['Reroll Attack']);
  });

  test('grenades run out, and a dud spoils no other', async () => {
    const { gm, varn, play, held } = await shooting(grenade);
    expect([play([99]).strike!.verdict.label, play([99]).strike!.verdict.label]).toEqual([
      'Dud',
      'Dud',
    ]);
    expect(weaponState(gm.view(varn), held())).toEqual({ shots: '0 left', problem: 'None left' });
  });

  test('foes in a group count nothing, and a jam costs them only that attack', async () => {
    const { gm, korr } = await shooting();
    const [foe] = gm.addFoes(2);
    const weapons = [
      { ...gm.sheet(gm.join('Model', { weapons: [{ id: 'gun', ...autogun }] })).weapons[0] },
    ];
    gm.write([
      {
        log: foe!,
        content: { summary: 'Armed', effects: [['set', ['sheet', 'weapons'], weapons]] },
      },
    ]);
    expect(
      typing(gm, attackBatch(gm.party, attackBy(gm, foe!, [korr])), [99]).strike!.verdict.id,
    ).toBe('jam');
    expect(gm.sheet(foe!).weapons).toEqual(weapons);
  });
});

describe('several targets', () => {
  test('share one burst, and the hits left when one goes down pass to the next', async () => {
    const { gm, play } = await shooting({ ...autogun, damage: 30 });
    const [weak] = gm.addFoes(1, {}, 'Weak');
    const tough = gm.join('Tough', MOOK);
    // Four hits. The first kills, so the third goes on.
    const { hits, played } = play([5, 4, 4, 4], { mode: 'full' }, [weak!, tough]);
    expect(hits.map(({ on }) => on)).toEqual(['Weak', 'Tough', 'Tough', 'Tough']);
    expect(played.filter(({ request }) => request.actionId === 'strike')).toHaveLength(1);
  });

  test('of a blast share its damage, and each has a location', async () => {
    const { gm, korr, play } = await shooting(grenade);
    const { asked, hits } = play([50, 2, 3, 9], {}, [korr, gm.join('Ilse', MOOK)]);
    expect(asked).toEqual(['attack', 'damage', 'damage', 'location 2']);
    expect(hits.map(({ location, damage }) => [location, damage])).toEqual([
      ['head', 5],
      ['rightLeg', 5],
    ]);
  });

  test('a grenade that misses lands d5 m off, and strikes whom the GM says at no further cost', async () => {
    const { gm, korr, attack, play, held } = await shooting(grenade);
    const { strike } = play([80, 4]);
    expect(strike!.gains.at(-1)!.label).toBe('Lands 4 m to the right');
    const stray = strayAttack(attack(), strike!.verdict.strays!, [korr]);
    expect(typing(gm, attackBatch(gm.party, stray), [5, 10, 1]).hits).toMatchObject([
      { damage: 11, fury: 0 },
    ]);
    expect(held().spent).toBe(1);
  });

  test('under suppressing fire all test Willpower or are Pinned, though it misses', async () => {
    const { gm, korr, play } = await shooting(autogun, {}, { ...MOOK, WP: 40 });
    const ilse = gm.join('Ilse', { WP: 40 });
    play([60, 21, 20], { mode: 'suppressFull' }, [korr, ilse]);
    expect([korr, ilse].map((log) => gm.sheet(log).traits.map(({ name }: any) => name))).toEqual([
      ['Pinned'],
      [],
    ]);
  });
});

describe('a reaction', () => {
  const KORR = { ...WALL, Ag: 40, CC: 30 };
  const details = async (weapon: Data, korrs: Data, changes = {}) => {
    const { gm, korr, attack } = await shooting(weapon, {}, { ...KORR, ...korrs });
    return reactionsOf(gm.table, attack(changes), korr).map(({ id, detail }) =>
      `${id} ${/[\d−]+/.exec(detail!)?.[0] ?? ''}`.trim(),
    );
  };

  test('is Dodge, or Parry in melee, with training, the weapon, Stunned and Prone', async () => {
    expect(await details(autogun, { dodge: -20 })).toEqual(['dodge 20', 'none']);
    expect(
      await details(sword, { parry: 10, weapons: [{ id: 'a', ...sword, parry: 10 }] }),
    ).toEqual(['parry 50', 'dodge 40', 'none']);
    expect(await details(autogun, { dodge: 20, stunned: 1, stance: 'prone' })).toEqual([
      'dodge 20',
      'none',
    ]);
  });

  test('is not open to the unaware, the unconscious or mooks, but is to elites', async () => {
    expect([
      await details(autogun, {}, lit('unaware')),
      await details(autogun, { unconscious: 1 }),
      await details(autogun, { outAt: 3 }),
    ]).toEqual([[], [], []]);
    expect(await details(autogun, { outAt: 4 })).toHaveLength(2);
  });

  test('is asked for once a hit is coming, cancels the last hits, and comes back with the round', async () => {
    const { gm, play } = await shooting(autogun, {}, KORR);
    expect(play([90]).asked).toEqual(['attack']);
    const { hits } = play([15, 5, 9, 5, 1, 5, 'dodge', 35], { mode: 'full' });
    expect(hits.map(({ location }) => location)).toEqual(['torso']);
    expect(play([45, 5]).hits).toHaveLength(1);
    gm.endRound();
    expect(play([45, 5, 'none']).hits).toHaveLength(1);
    expect(play([45, 5, 'dodge', 1]).hits).toEqual([]);
  });

  test('is given up by an All Out Attack until the attacker’s next turn', async () => {
    const { gm, varn, korr, play } = await shooting(sword);
    gm.arrange({ Varn: 20, Korr: 10 });
    const open = () => reactionsOf(gm.table, typedAttack([targetAt(varn)]), varn).length;
    play([90], { mode: 'allOut' }, [korr]);
    gm.next();
    expect(open()).toBe(0);
    gm.next();
    expect(open()).toBe(3);
  });

  test('follows a field, which is rolled once for all the hits, and a power field lets melee by', async () => {
    const traits = [{ id: 'field', field: 80, rangedOnly: true }];
    const { korr, play } = await shooting(autogun, {}, { ...KORR, traits });
    const dodging = { mode: 'full', reactions: { [korr]: 'dodge' } };
    expect(play([25, 5, 5, 5, 80], dodging).hits).toEqual([]);
    expect(play([25, 5, 5, 5, 81, 99], dodging).hits).toHaveLength(2);
    expect((await shooting(sword, {}, { ...MOOK, traits })).play([45, 5]).hits).toHaveLength(1);
  });
});

describe('cover', () => {
  const hit = async (korrs: Data, input: Data) => {
    const { gm, korr } = await shooting(autogun, {}, { T: 99, extraTB: 9, cover: 8, ...korrs });
    const { result } = gm.act(korr, 'hit', { location: 'torso', ...input })!;
    return [result.steps.some(({ label }) => label.includes('cover 8')), gm.sheet(korr).cover];
  };

  test('counts for the torso, groin and legs, or everywhere if so marked, and not against Spray', async () => {
    expect(await hit({}, { damage: 8 })).toEqual([true, 8]);
    expect(await hit({}, { damage: 9, location: 'leftArm' })).toEqual([false, 8]);
    expect(await hit({ coverAll: true }, { damage: 9, location: 'head' })).toEqual([true, 7]);
    expect(await hit({}, { damage: 9, pastCover: true })).toEqual([false, 8]);
  });

  test('wears by damage and Fury together, and ends with the fight', async () => {
    expect(await hit({}, { damage: 7, fury: 2 })).toEqual([true, 7]);
    const { gm, korr } = await shooting();
    gm.act(korr, 'takeCover', { points: 12 });
    expect(gm.status(korr).conditions.map(({ label }) => label)).toEqual(['Cover 12']);
    gm.act(korr, 'endFight');
    expect(gm.sheet(korr).cover).toBe(0);
  });
});

describe('a flamer', () => {
  const flamer = { damage: '1d10+4', type: 'E', spray: true, flame: true, clip: 6 };

  test('jams on a damage die of 9 unless it is Reliable, and the hit still lands', async () => {
    for (const reliable of [false, true]) {
      const { play, held } = await shooting({ ...flamer, reliable });
      expect(play([9, 90, 1]).hits).toMatchObject([
        { location: 'torso', damage: 13, pastCover: true },
      ]);
      expect(held().jammed).toBe(!reliable);
    }
  });

  test('sets alight the unhurt who fail Agility, and that fire is doused at −20', async () => {
    const { gm, korr, play } = await shooting(flamer, {}, { ...MOOK, Ag: 50 });
    expect(play([5, 51, 51, 2]).asked).toEqual(['damage', 'spray', 'catchFire', 'burn']);
    expect(gm.act(korr, 'douse', {}, () => 31)!.result.verdict.label).toBe('Still burning');
    expect(gm.act(korr, 'douse', {}, () => 30)!.result.verdict.label).toBe('Fire out');
  });
});

test('an attacker who cannot act is told why, and can attack all the same', async () => {
  const { gm, varn, play } = await shooting(autogun, { stunned: 1 });
  expect(whyNotAttack(gm.view(varn))).toBe('Stunned');
  expect(play([45, 5]).hits).toHaveLength(1);
});

describe('the words for an attack', () => {
  test('a burst at two is named after its weapon, and is no area hit', async () => {
    const { gm, korr, play } = await shooting();
    const other = gm.join('Mott', MOOK);
    expect(play([90], { mode: 'semi' }, [korr, other]).label).toBe('Attack with Autogun');
  });

  test.each([
    [0, 'Stunned · 3 turns'],
    [1, 'Stunned rises to 3 turns'],
    [5, undefined],
  ])('a stun of 3 turns on top of %i gives the chip %s', async (stunned, chip) => {
    const { gm, korr } = await shooting(autogun, {}, { T: 39, stunned });
    const hit = typedAttack([targetAt(korr, 'torso')], { damage: 0, concussive: 0 });
    const [{ result }] = typing(gm, attackBatch(gm.party, hit), [55]).played;
    expect(result.gains.find(({ label }) => label.startsWith('Stunned'))?.label).toBe(chip);
    expect(result.sheet.stunned).toBe(Math.max(stunned, 3));
  });
});
