import { describe, expect, test } from 'vitest';
import { coerce } from '../../src/engine/coerce';
import { weaponOutcomes } from '../../src/table/deadliness/attack';
import { deadlinessOf } from '../../src/table/deadliness/fight';
import { distributionOf } from '../../src/engine/dice';
import type { Data } from '../../src/engine/fields';
import { weaponsOf } from '../../src/engine/fight';
import { oddsOf } from '../../src/engine/odds';
import { foeSheet } from '../../src/log/records/encounters';
import { loadSystem } from '../../src/systems/registry';

/** Within four standard errors of a sample of 1,000. */
function expectNear(found: number, chance: number, what = '') {
  const margin = 4 * Math.sqrt(Math.abs(chance * (1 - chance)) / 1000) + 0.002;
  expect(Math.abs(found - chance), `${what}: ${found} against ${chance}`).toBeLessThan(margin);
}

async function setUp(systemId: string, weapon: Data, input: Data = {}, more = {}) {
  const system = await loadSystem(systemId);
  const sheet = foeSheet(system, { input, weapons: [{ id: '1', name: 'Weapon', ...weapon }] });
  const options = system.options.initial;
  const conditions = {
    system,
    options,
    tableSets: [],
    isRapid: false,
    percentHitting: 100,
    ...more,
  };
  const foe = { sheet, weapon: weaponsOf(sheet)[0] };
  const character = (changes: Data = {}) =>
    coerce(system.sheet, { ...system.samples[0].sheet, ...changes });
  const chanceOf = (label: string, target = character()) =>
    weaponOutcomes(conditions, foe, target).find((each) => each.label === label)?.chance ?? 0;
  return { system, conditions, foe, character, chanceOf };
}

describe('one attack', () => {
  test.each<[string, Data, Data]>([
    ['lethal', { damage: '1d10+5', type: 'X', pen: 4 }, { skill: 0 }],
    ['wfrp', { damage: 14 }, { skill: 0 }],
    ['twilight', { damage: 14 }, {}],
    ['fudge', { attack: 3, skill: null, other: 3 }, {}],
    ['hellcrashers', { rating: 9, pool: 0, successes: 3 }, {}],
  ])(
    'in %s agrees with the exact odds of a hit, location by location',
    async (id, weapon, input) => {
      const { system, conditions, foe, character } = await setUp(id, weapon, input);
      const { options } = conditions;
      // With no shield, which the board raises against some locations and not others.
      const sheet = character({ shield: 0 });
      const places = system.locationRoll ? distributionOf(system.locationRoll.dice) : [[0, 1]];
      const byLocation = new Map<string | undefined, number>();
      for (const [total, chance] of places) {
        const location = system.locationRoll?.locate(total);
        byLocation.set(location, (byLocation.get(location) ?? 0) + chance);
      }

      const exact = new Map<string, number>();
      for (const [location, weight] of byLocation) {
        const hit = { ...system.attacks.hitWith(foe.weapon, foe.sheet, options), location };
        const situation = { shape: system.sheet, sheet, options, inFight: true };
        const odds = oddsOf(system.actions.hit, situation, hit as Data);
        expect(odds.method).not.toBe('sampled');
        for (const { label, chance } of odds.outcomes) {
          exact.set(label, (exact.get(label) ?? 0) + weight * chance);
        }
      }

      const found = weaponOutcomes(conditions, foe, sheet);
      expect(found.some(({ severity = 0 }) => severity > 0)).toBe(true);
      for (const label of new Set([...exact.keys(), ...found.map((each) => each.label)])) {
        expectNear(
          found.find((each) => each.label === label)?.chance ?? 0,
          exact.get(label) ?? 0,
          label,
        );
      }
    },
  );

  test('misses as often as the skill and the rate of fire say', async () => {
    const autogun = { damage: '1d10+3', full: 10 };
    const unready = (await setUp('lethal', autogun)).character({ reacted: true });
    expectNear((await setUp('lethal', autogun, { skill: 35 })).chanceOf('Miss', unready), 0.55);
    expectNear(
      (await setUp('lethal', autogun, { skill: 35 }, { isRapid: true })).chanceOf('Miss', unready),
      0.75,
    );
  });

  test('meets a shield, which the board raises against every blast', async () => {
    const { chanceOf, character } = await setUp('lethal', { damage: 12, type: 'X' }, { skill: 0 });
    const stopped = (shield: number) => chanceOf('No injury', character({ shield }));
    expect([stopped(0), stopped(12)]).toEqual([0, 1]);
  });

  test('meets the character’s own gear', async () => {
    const { chanceOf, character } = await setUp('lethal', { damage: 99 }, { skill: 0 });
    const field = { id: '1', name: 'Displacer', kind: 'gear', field: 55 };
    expect(chanceOf('Dead')).toBe(1);
    expectNear(chanceOf('Dead', character({ traits: [field] })), 0.45);
    expect(chanceOf('Dead', character({ traits: [{ ...field, off: true }] }))).toBe(1);
  });
});

describe('a whole fight', { tags: ['long'] }, () => {
  test('against a weapon that always kills is a matter of counting shots', async () => {
    const { conditions, foe, character } = await setUp(
      'lethal',
      { damage: 99 },
      { skill: 0 },
      { percentHitting: 25 },
    );
    const { rounds } = deadlinessOf(conditions, [foe, foe], [character(), character()]);
    for (const [index, { dead, unhurt }] of rounds.entries()) {
      expectNear(dead, 1 - 0.75 ** (2 * (index + 1)));
      expect(dead + unhurt).toBeCloseTo(1);
    }
  });

  test('shares the shots evenly, and wastes none on the fallen', async () => {
    const { conditions, foe, character } = await setUp('lethal', { damage: 99 }, { skill: 0 });
    const party = [1, 2, 3, 4].map(() => character());
    const { characters } = deadlinessOf(conditions, [foe], party);
    for (const { dead } of characters) expectNear(dead, 3 / 4);
    expect(characters.reduce((all, { dead }) => all + dead, 0)).toBeCloseTo(3);
  });

  test('counts a new maiming, and not one that the character came with', async () => {
    const { conditions, foe, character } = await setUp('lethal', { damage: 0 }, { skill: 0 });
    const oneArmed = character({ maimings: [{ id: '1', kind: 'arm', location: 'leftArm' }] });
    expect(conditions.system.recovery.maiming!.count(oneArmed)).toBe(1);
    expect(deadlinessOf(conditions, [foe], [oneArmed]).rounds[2].unhurt).toBe(1);

    const sword = await setUp('lethal', { damage: '1d10+12', type: 'R' }, { skill: 0 });
    const { rounds } = deadlinessOf(sword.conditions, [sword.foe], [oneArmed]);
    expect(rounds[0].maimed).toBeGreaterThan(0.02);
  });

  test('ends each round, so that someone can bleed to death untouched', async () => {
    const { conditions, character } = await setUp('wfrp', {});
    const { rounds } = deadlinessOf(
      conditions,
      [],
      [character({ lost: 99, unconscious: true, conditions: { bleeding: 3 } })],
    );
    // Three stacks of Bleeding kill the unconscious on 30 or under, but for the two doubles.
    expectNear(rounds[0].dead, 0.28);
    expect(rounds[2].dead).toBeGreaterThan(rounds[0].dead);
  });

  test('gives the same figures every time, and pauses after every attack', async () => {
    const { conditions, foe, character } = await setUp('twilight', { damage: '2d6' });
    const work = () => deadlinessOf(conditions, [foe], [character(), character()]);
    expect(work()).toEqual(work());
    expect([...work()].length).toBeGreaterThanOrEqual(3 * 1000);
  });
});
