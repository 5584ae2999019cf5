import { expect, test } from 'vitest';
import { distributionOf } from '../../../src/engine/dice';
import type { Data } from '../../../src/engine/fields';
import { weaponsOf } from '../../../src/engine/fight';
import { oddsOf, type Odds } from '../../../src/engine/odds';
import { seededDie } from '../../../src/engine/seeded';
import { registry } from '../../../src/systems/registry';
import {
  targetAt,
  typedAttack,
  weaponAttack,
  type Attack,
} from '../../../src/table/attacks/attack';
import { attackBatch } from '../../../src/table/attacks/batch';
import { attackOdds, blowOdds, worstOn } from '../../../src/table/attacks/odds';
import { modesOf } from '../../../src/table/attacks/options';
import { playBatch, type Answer, type Finished } from '../../../src/table/play-batch';
import { newGm, type Device } from '../../support/table';
import { autogun, lit, range, WALL } from './range';

/** Plays the batch with every total of these dice, and with the highest total of any other. */
function counted(gm: Device, attack: Attack, target: string, dice: string[]) {
  const batch = { ...attackBatch(gm.party, attack), id: 'count' };
  const chances: Record<string, number> = {};
  function walk(given: Answer[], chance: number) {
    const progress = playBatch(gm.table, batch, given, {
      die: () => 1,
      rollsAll: false,
      choosesAll: true,
    });
    if (progress.done) {
      const { label } = worstOn(target, progress.played);
      chances[label] = (chances[label] ?? 0) + chance;
      return;
    }
    const { step, key, question } = progress.asked;
    const totals = distributionOf((question as any).dice);
    for (const [value, share] of dice.includes(question.name) ? totals : [[totals.at(-1)![0], 1]]) {
      walk([...given, { step, key, value: value! }], chance * share!);
    }
  }
  walk([], 1);
  return chances;
}

function expectSame(odds: Odds | undefined, chances: Record<string, number>) {
  expect(odds?.method).toBe('exact');
  const closely = Object.entries(chances).map(([label, chance]) => [
    label,
    expect.closeTo(chance, 9),
  ]);
  expect(Object.fromEntries(odds!.outcomes.map(({ label, chance }) => [label, chance]))).toEqual(
    Object.fromEntries(closely),
  );
}

// With a penalty this large no Resist roll can pass, which keeps the count short.
const DOOMED = {
  T: 30,
  outAt: 3,
  armour: { torso: { I: 3 }, head: { I: 1 } },
  traits: [{ id: 'a', modifier: -99, tests: 'resist' }],
};

async function expectOddsAsCounted(weapon: Data, changes: Partial<Attack>) {
  const { gm, korr, attack } = await range('lethal', weapon, { RC: 35 }, DOOMED);
  expectSame(
    attackOdds(gm.table, attack(changes)).odds,
    counted(gm, attack(changes), korr, ['attack', 'damage', 'accurate', 'location']),
  );
}

test.each<[string, Data, Partial<Attack>]>([
  ['a single shot', autogun, {}],
  ['an aimed Accurate shot', { damage: '1d2', accurate: true }, { ...lit('aim'), modifier: -35 }],
  ['a stray blast', { damage: '1d5+2', blast: true }, { mode: 'stray' }],
  ['a weapon with no attack roll', { damage: '1d5+2' }, { mode: undefined }],
])('the odds of %s are those of a count over every die', (_, weapon, changes) =>
  expectOddsAsCounted(weapon, changes),
);

test('and so are those of two dice with Tearing, the lowest raised', { tags: ['long'] }, () =>
  expectOddsAsCounted({ damage: '2d3+2', tearing: true, vengeful: 3 }, {}),
);

test('the odds count the Dodge that the target would make', async () => {
  const { gm, korr, attack } = await range('lethal', { damage: 40 }, { RC: 40 }, { Ag: 30 });
  expectSame(attackOdds(gm.table, attack()).odds, { 'No hit': 0.65, Dead: 0.35 });
  expectSame(attackOdds(gm.table, attack({ reactions: { [korr]: 'none' } })).odds, {
    'No hit': 0.5,
    Dead: 0.5,
  });
  const blow = { hits: [{ damage: 40 }], threat: { melee: false } };
  expectSame(blowOdds(gm.table, korr, blow, 'dodge'), { 'No hit': 0.3, Dead: 0.7 });
});

test.each<[string, number[], Record<string, number>]>([
  ['single', [45, 5], { Dodged: 0.6, 'Fails to dodge': 0.4 }],
  ['full', [25, 5, 5, 5], { Dodged: 0.59, 'Dodged 1 of 2 hits': 0.01, 'Fails to dodge': 0.4 }],
])('the odds of a Dodge in mode %s cancel no more hits than are coming', async (...given) => {
  const [mode, dice, chances] = given;
  // At 60 a Dodge can have seven Degrees of Success.
  const { korr, play } = await range('lethal', autogun, { RC: 40 }, { ...WALL, Ag: 60 });
  const { played } = play([...dice, 1], { mode, reactions: { [korr]: 'dodge' } });
  const { action, situation, input } = played.at(-1)!.request;
  expectSame(oddsOf(action, situation, input), chances);
});

test('the odds of a reaction do not give away the damage that was rolled', async () => {
  const { gm, korr, play } = await range('lethal', autogun, { RC: 40 }, { T: 30 });
  const [low, high] = [1, 9].map((die) => {
    const [{ blow }] = play([45, die], { sentTo: [korr] }).blows as any;
    return blowOdds(gm.table, korr, blow, 'none').outcomes.map(({ label, chance }) => [
      label,
      chance,
    ]);
  });
  expect(low).toEqual(high);
  expect(low!.map(([label]) => label)).toContain('Acute injury');
});

test('the odds of a reroll are exact, however many dice its hits would need', async () => {
  const { play } = await range('lethal', { ...autogun, damage: '4d10' }, { RC: 43, fate: 1 }, {});
  const [{ request, result }] = play([80]).played as any;
  const odds = oddsOf(
    request.action,
    request.situation,
    request.input,
    result.secondChances[0].answers,
  );
  expectSame(odds, { Miss: 0.42, Jam: 0.05, '1 hit': 0.53 });
});

test('the odds of a WFRP shot are those of a count over every die', async () => {
  const { gm, korr, attack } = await range(
    'wfrp',
    { damage: 9, damaging: true, impale: true },
    { ranged: 55 },
    { suddenDeath: true, armour: { body: 2 } },
  );
  expectSame(
    attackOdds(gm.table, attack()).odds,
    counted(gm, attack(), korr, ['attack', 'location']),
  );
});

test('the odds of a burst’s roll are exact, and those of its hits are sampled together', async () => {
  const { gm, attack } = await range('lethal', autogun, { RC: 38 }, {});
  const { roll, toHit, odds } = attackOdds(
    gm.table,
    attack({ mode: 'semi', ...lit('aim', 'short') }),
  );
  expectSame(roll, { Miss: 0.35, Jam: 0.07, '1 hit': 0.19, '2 hits': 0.2, '3 hits': 0.19 });
  expect([toHit, odds!.method]).toEqual([expect.closeTo(0.58), 'sampled']);
});

test('the odds of typed hits are those of all of them, and name others whom a blast could kill', async () => {
  const gm = await newGm();
  const [evan, ilse] = [gm.join('Evan'), gm.join('Ilse')];
  const deadly = (log: string) => ({ log, own: { location: 'torso', damage: 30 } });
  const { odds, atRisk } = attackOdds(
    gm.table,
    typedAttack([targetAt(evan, 'torso'), deadly(evan), deadly(ilse)], { damage: 2 }),
  );
  expect([odds!.outcomes.map(({ label }) => label), atRisk]).toEqual([
    ['Dead'],
    [{ name: 'Ilse', chance: 1 }],
  ]);
});

test.each(Object.keys(registry))(
  'every %s preset is played to its end in every mode, and has odds',
  async (systemId) => {
    const gm = await newGm(systemId);
    const { sheet } = gm.system.samples[0]!;
    const target = gm.join('Target', sheet);
    const weapons = (await gm.system.presets()).weapons.map((weapon, index) => ({
      ...weapon,
      id: `${index}`,
    }));
    const view = gm.view(gm.join('Attacker', { ...sheet, weapons }));
    const die = seededDie(3);
    const attacks = weaponsOf(view.character.sheet).map((weapon) =>
      weaponAttack(view, weapon, [target]),
    );
    const hits = attacks
      .flatMap((attack) => [
        attack,
        ...modesOf(gm.table, attack).map(({ id }) => ({ ...attack, mode: id })),
      ])
      .flatMap(
        (attack) =>
          (
            playBatch(gm.table, { ...attackBatch(gm.party, attack), id: 'try' }, [], {
              die,
              rollsAll: true,
              choosesAll: true,
            }) as Finished
          ).entries,
      )
      .filter(({ log, content }) => log === target && content.cause?.action === 'hit');
    expect(hits.length).toBeGreaterThan(0);
    for (const hit of hits) expect(hit.content.by?.attacker).toBe('Attacker');
    expect(
      attackOdds(gm.table, attacks[0]!).odds!.outcomes.reduce(
        (total, { chance }) => total + chance,
        0,
      ),
    ).toBeCloseTo(1);
  },
);
