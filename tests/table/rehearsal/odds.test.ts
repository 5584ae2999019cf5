import { describe, expect, test } from 'vitest';
import type { Data } from '../../../src/engine/fields';
import { weaponsOf } from '../../../src/engine/fight';
import { sum } from '../../../src/engine/numbers';
import { loadSystem } from '../../../src/systems/registry';
import { weaponAttack } from '../../../src/table/attacks/attack';
import { attackOdds } from '../../../src/table/attacks/odds';
import { stageOf, type Cast } from '../../../src/table/rehearsal/cast';
import { MOST_QUIET_ROUNDS } from '../../../src/table/rehearsal/fight';
import { chancesIn, risksIn } from '../../../src/table/rehearsal/figures';
import { rehearse } from '../../../src/table/rehearsal/rehearse';
import { characterView } from '../../../src/table/views';
import { castOf, FOES, group } from './casts';

const FIGHTS = 400;

const play = (cast: Cast, count = FIGHTS, mostRounds?: number) =>
  rehearse(cast, { first: 0, count, mostRounds });

/** Within three and a half standard errors. */
function expectNear(found: number, chance: number, fights = FIGHTS) {
  const margin = 3.5 * Math.sqrt((chance * (1 - chance)) / fights);
  expect(Math.abs(found - chance), `${found} against ${chance}`).toBeLessThanOrEqual(margin);
}

const armed = (weapon: Data) => ({ weapons: [{ id: '0', name: 'Weapon', ...weapon }] });
const DEATH_RAY = { damage: 99 };

describe('a duel of one round', { tags: ['long'] }, () => {
  test('is won as often as initiative, the attack roll and the dodge allow', async () => {
    const hero = { RC: 50, Ag: 50, dodge: -20, fate: 0, ...armed(DEATH_RAY) };
    const cast = await castOf(
      'lethal',
      [group('Gunman', 1, { skill: 30, agility: 30 }, DEATH_RAY)],
      [hero],
    );
    // d10 + 5 against d10 + 3, with a tie to the higher Agility.
    const isFirst = 0.72;
    // A single shot is at +10, an untrained Dodge is at Agility − 20, and a mook never dodges.
    const [kills, isKilled] = [0.6, 0.4 * 0.7];

    const { won, lost, dead } = chancesIn(play(cast, 1500, 1));
    expectNear(won, kills * (isFirst + (1 - isFirst) * (1 - isKilled)), 1500);
    expectNear(lost, isKilled * (1 - isFirst + isFirst * (1 - kills)), 1500);
    expect(dead).toBe(lost);
  });

  test.each<[string, Data, Data]>([
    ['lethal', { skill: 45 }, { damage: '1d10+5', pen: 2 }],
    ['wfrp', { melee: 55, S: 40 }, { damage: '4+SB', melee: true }],
    ['twilight', {}, { damage: '3d6' }],
    ['hellcrashers', {}, { rating: 3, pool: 4 }],
    ['fudge', {}, { skill: -1, weapon: 'sharp' }],
  ])('in %s hurts someone unarmed as often as the exact odds say', async (id, input, weapon) => {
    const { samples } = await loadSystem(id);
    const hero = { ...samples[0].sheet, weapons: [], fate: 0, fudgePoints: 0 };
    const cast = await castOf(id, [group('Foe', 1, input, weapon)], [hero]);
    const { table, members, foes } = stageOf(cast);
    const foe = characterView(table, foes[0])!;
    const { odds } = attackOdds(
      table,
      weaponAttack(foe, weaponsOf(foe.character.sheet)[0], members),
    );
    expect(odds!.method).not.toBe('sampled');
    const hurts = sum(odds!.outcomes.map(({ severity, chance }) => (severity ? chance : 0)));

    expect(hurts).toBeGreaterThan(0.05);
    expectNear(1 - risksIn(play(cast, FIGHTS, 1))[0].fates.unhurt, hurts);
  });

  test('with no attack roll takes the GM’s chance to hit', async () => {
    const foes = [group('Snipers', 2, {}, { damage: 999 })];
    const cast = await castOf('twilight', foes, [{}], { percentHitting: 25 });
    expectNear(chancesIn(play(cast, FIGHTS, 1)).dead, 1 - 0.75 ** 2);
  });
});

test.each<[string, Data]>([
  ['lethal', { CC: 50, ...armed({ damage: '1d10+9', melee: true }) }],
  ['wfrp', { melee: 45, ...armed({ damage: 11, melee: true }) }],
  ['twilight', armed({ damage: '9d6' })],
  ['fudge', armed({ skill: 1, strength: 2 })],
  // Foes in a group take no Injuries, so this character has none left to take.
  ['hellcrashers', { ...armed({ rating: 4, pool: 5 }), thisFight: { moderate: 2, severe: 2 } }],
])('a mirror match in %s comes out even', { tags: ['long'] }, async (id, own) => {
  const cast = await castOf(id, [], [{ ...own, fate: 0, fudgePoints: 0 }]);
  const groups = [{ ...group('Twin', 1, {}), sheet: cast.members[0].sheet }];
  const { won, lost } = chancesIn(play({ ...cast, groups }));
  expect(won + lost).toBeGreaterThan(0.9);
  expectNear(won / (won + lost), 0.5);
});

describe('a fight', () => {
  test('that cannot end is cut off', async () => {
    const harmless = { damage: 0 };
    const cast = await castOf('lethal', [group('Ghosts', 2, {}, harmless)], [armed(harmless)]);
    expect(play(cast, 2)).toMatchObject(
      Array(2).fill({ ending: 'cutOff', rounds: MOST_QUIET_ROUNDS }),
    );
  });

  test('that is only slow is fought to its end', async () => {
    const foes = [group('Marauders', 2, {}, { damage: '2d6' })];
    const cast = await castOf('twilight', foes, undefined, { percentHitting: 25 });
    const slow = play(cast, 10).filter(({ rounds }) => rounds > MOST_QUIET_ROUNDS);
    expect(new Set(slow.map(({ ending }) => ending))).toEqual(new Set(['won']));
  });

  test('is the same whichever share it is played in', async () => {
    const cast = await castOf('lethal', FOES.lethal);
    expect(rehearse(cast, { first: 4, count: 2 })).toEqual(play(cast, 6).slice(4));
  });

  test('burns Fate in place of a life, and names the culprit', async () => {
    const foes = [
      group('Brute', 1, { skill: 0 }, { name: 'Maul', ...DEATH_RAY }),
      group('Imps', 3, {}, { damage: 0 }),
    ];
    const cast = await castOf('lethal', foes, [{ fate: 1 }, { fate: 0 }]);
    const risks = risksIn(play(cast, 5));
    expect(risks).toMatchObject([
      { member: 1, fates: { dead: 1 }, culprit: { foes: 'Brute', weapon: 'Maul' } },
      { member: 0, fates: { spared: 1 } },
    ]);
  });

  test('counts a new maiming, and not one that the character came with', async () => {
    const oneArmed = { maimings: [{ id: '1', kind: 'arm', location: 'leftArm' }] };
    const maimedBy = async (weapon: Data) =>
      chancesIn(
        play(await castOf('lethal', [group('Foe', 1, { skill: 0 }, weapon)], [oneArmed]), 60, 1),
      ).maimed;
    expect(await maimedBy({ damage: 0 })).toBe(0);
    expect(await maimedBy({ damage: '1d10+12', type: 'R' })).toBeGreaterThan(0);
  });

  test('spends Fortune on a lost defence', async () => {
    const unhurtWith = async (fate: number) => {
      const foes = [group('Foe', 1, { melee: 50 }, { damage: 7, melee: true })];
      const cast = await castOf('wfrp', foes, [{ melee: 50, dodge: 50, fate }]);
      return risksIn(play(cast, FIGHTS, 1))[0].fates.unhurt;
    };
    expect((await unhurtWith(2)) - (await unhurtWith(0))).toBeGreaterThan(0.1);
  });

  test('lets a medic stop the bleeding as often as their skill and the time allow', async () => {
    const deathsWith = async (medicae: number) => {
      const foes = [group('Rat', 1, {})];
      // At TB 3 the 19th point of blood loss kills, which is at the end of the second round.
      const bleeder = { T: 30, fate: 0, bleeding: 2, bloodLoss: 15, unconscious: 9 };
      const cast = await castOf('lethal', foes, [bleeder, { medicae, fate: 0 }]);
      return risksIn(play(cast, 200, 2)).find(({ member }) => member === 0)!.fates.dead;
    };
    expect(await deathsWith(0)).toBe(1);
    expectNear(await deathsWith(50), 0.6 ** 2, 200);
  });

  test('spends a turn on reloading', async () => {
    const hero = { RC: 0, ...armed({ ...DEATH_RAY, clip: 1, spent: 1 }) };
    const cast = await castOf('lethal', [group('Dummy', 1, {})], [hero]);
    expect(play(cast, 1)).toMatchObject([{ ending: 'won', rounds: 2 }]);
  });

  test('leaves days of recovery only to the hurt', async () => {
    const daysAfter = async (damage: number) => {
      const cast = await castOf('lethal', [group('Foe', 1, { skill: 0 }, { damage })], [{ T: 40 }]);
      const outcomes = rehearse(cast, { first: 0, count: 4, mostRounds: 1, recovers: true });
      return outcomes.map(
        ({ casualties, recovery }) => `${casualties[0].fate} ${recovery!.days > 0}`,
      );
    };
    expect(new Set(await daysAfter(9))).toEqual(new Set(['unhurt false', 'hurt true']));
  });
});
