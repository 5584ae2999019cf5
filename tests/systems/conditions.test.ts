/** What conditions, turns and Heal now do in every system. */
import { describe, expect, test } from 'vitest';
import type { Data } from '../../src/engine/fields';
import { oddsOf } from '../../src/engine/odds';
import { playUnattended } from '../../src/engine/play-action';
import { seededDie } from '../../src/engine/seeded';
import { loadSystem } from '../../src/systems/registry';
import { playing } from './support';

/** A light hit, a test that anyone can make, and a modifier worth a step or two. */
const SYSTEMS = {
  wfrp: { hit: { damage: 8 }, test: ['test', { skill: 50 }], modifier: -10, healer: 'healer' },
  twilight: { hit: { damage: 9 }, test: ['task', { skill: 5 }], modifier: -2, healer: 'medic' },
  fudge: { hit: { attack: 0, defence: 0 }, test: ['act', {}], modifier: -1, healer: 'firstAid' },
  hellcrashers: {
    hit: { rating: 5, successes: 1 },
    test: ['rollDice', {}],
    modifier: -1,
    healer: 'medic',
  },
} as const;

describe.each(Object.entries(SYSTEMS))('%s', async (id, example) => {
  const system = await loadSystem(id);
  const { options, situationOf, statusOf } = playing(system);
  const play = (action: string, sheet: Data, input: Data = {}) =>
    playUnattended(system.actions[action]!, situationOf(sheet), input, seededDie(3));
  const after = (sheet: Data, ...actions: string[]) =>
    actions.reduce((current, action) => play(action, current).sheet, sheet);
  const given = (trait: Data, sheet: Data = {}) =>
    play('addTrait', sheet, { name: 'Hexed', ...trait }).sheet;
  const isHexed = (sheet: Data) =>
    statusOf(sheet).conditions.some(({ label }) => label.startsWith('Hexed'));

  test('a turn’s condition costs one turn, whether it comes before or after this round’s', () => {
    const turn = { lasts: 'turns', duration: 1 };
    const early = given(turn);
    expect([after(early, 'endTurn'), after(early, 'endRound')].map(isHexed)).toEqual([
      false,
      false,
    ]);

    const late = after(given(turn, after({}, 'endTurn')), 'endRound');
    expect([late, after(late, 'endTurn'), after(late, 'endRound')].map(isHexed)).toEqual([
      true,
      false,
      false,
    ]);
  });

  test('a turn and the round’s end count once between them', () => {
    const hexed = after(given({ lasts: 'turns', duration: 2 }), 'endTurn', 'endRound');
    expect(statusOf(hexed).conditions.at(-1)?.label).toBe('Hexed · 1 turn');
  });

  test('a modifier is in the penalty by name, in the odds and in the working', () => {
    const hexed = given({ modifier: example.modifier });
    const { penalty } = statusOf(hexed);
    expect(penalty.label).toContain(`−${-example.modifier}`);
    expect(penalty.explanation?.map(({ label }) => label)).toContain('Hexed');

    const [action, input] = example.test;
    const odds = (sheet) => oddsOf(system.actions[action]!, situationOf(sheet), input).outcomes;
    expect(odds(hexed)).not.toEqual(odds({}));
    expect(JSON.stringify(play(action, hexed, input).steps)).toContain('Hexed');
  });

  test('damage taken is as a hit that much harder, and is named', () => {
    const harder = {
      wfrp: { damage: 9 },
      twilight: { damage: 10 },
      fudge: { other: 1 },
      hellcrashers: { rating: 6 },
    }[id];
    const hexed = play('hit', given({ damage: 1 }), example.hit);
    const plain = play('hit', {}, { ...example.hit, ...harder });
    const tracks = ({ sheet }) => statusOf(sheet).tracks;
    expect(tracks(hexed)).toEqual(tracks(plain));
    expect(tracks(hexed)).not.toEqual(tracks(play('hit', {}, example.hit)));
    expect(JSON.stringify(hexed.steps)).toContain('Hexed');
  });

  test('Heal now takes a light hit away, and is logged with its cause', () => {
    const hurt = play('hit', {}, example.hit).sheet;
    const input = { points: '1d6+20', cause: 'A prayer' };
    expect(statusOf(play('healNow', hurt, input).sheet).tracks).toEqual(statusOf({}).tracks);
    expect(system.actions.healNow!.title!(input, hurt)).toBe('Healing: A prayer');
  });

  test('the preset Stunned stops a healer, and its own button removes it', async () => {
    const { conditions, traits } = await system.presets();
    const own = conditions.find(({ label }) => label === 'Stunned');
    const stun = own ?? {
      action: 'addTrait',
      input: traits.find(({ name }) => name === 'Stunned'),
    };
    const healer = system.samples[1]!.sheet;
    const canHeal = (sheet) =>
      system.roles[example.healer]!(situationOf(sheet).sheet, options) !== undefined;

    const stunned = play(stun.action, healer, stun.input).sheet;
    const { end } = statusOf(stunned).conditions.find(({ label }) => label.startsWith('Stunned'))!;
    const freed = play(end!.action, stunned, end!.input).sheet;
    expect([healer, stunned, freed].map(canHeal)).toEqual([true, false, true]);
  });

  test('every sample has a weapon', () => {
    for (const { name, sheet } of system.samples) expect(sheet.weapons, name).not.toHaveLength(0);
  });
});

describe('Heal now goes where the user picks', () => {
  test('in Twilight: a location, or the stun track', async () => {
    const { take } = playing(await loadSystem('twilight'));
    const hurt = { damage: { chest: 45, head: 3 }, stun: 9, care: { chest: { surgery: 'major' } } };
    const healed = (site, points) => take('healNow', hurt, { site, points }).sheet;
    expect(healed('head', 5)).toMatchObject({ damage: { chest: 45, head: 0 }, stun: 9 });
    expect(healed('stun', 5)).toMatchObject({ damage: { chest: 45, head: 3 }, stun: 4 });
    expect([15, 16].map((points) => healed('worst', points).care.chest.surgery)).toEqual([
      'major',
      'none',
    ]);
  });

  test('in Fudge: one wound, by levels', async () => {
    const { take } = playing(await loadSystem('fudge'));
    const wounds = [
      { id: 'a', level: 'hurt' },
      { id: 'b', level: 'mortal' },
    ];
    const healed = (level, points) => {
      const { sheet } = take('healNow', { wounds, dying: true }, { level, points });
      return [...sheet.wounds.map((wound) => wound.level), sheet.dying];
    };
    expect(healed('worst', 2)).toEqual(['hurt', 'veryHurt', false]);
    expect(healed('hurt', 3)).toEqual(['mortal', true]);
    expect(healed('critical', 1)).toEqual(['hurt', 'mortal', true]);
  });
});

test('Twilight’s initiative is the rating less the level, and AGL breaks ties', async () => {
  const system = await loadSystem('twilight');
  const { sheet, options } = playing(system).situationOf({ AGL: 7, damage: { chest: 20 } });
  const { value, tieBreak } = system.initiative;
  expect([value(5, sheet, options), tieBreak(sheet, options)]).toEqual([3, 7]);
});
