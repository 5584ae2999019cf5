import { describe, expect, test } from 'vitest';
import { coerce } from '../../src/engine/coerce';
import type { Data } from '../../src/engine/fields';
import { range } from '../../src/engine/numbers';
import { oddsOf } from '../../src/engine/odds';
import { playAction } from '../../src/engine/play-action';
import { system } from '../../src/systems/wfrp';
import { playing } from './support';

/** SB 3, TB 3 and 12 Wounds. */
const { options, situationOf, next, take, statusOf } = playing(system, { S: 35, T: 35, WP: 35 });

const having = (conditions: Data, more: Data = {}) => ({ conditions, ...more });
const talent = (changes: Data) => ({
  traits: [{ id: 't', name: 'Gift', kind: 'talent', ...changes }],
});
const held = (sheet) => Object.fromEntries(Object.entries(sheet.conditions).filter(([, n]) => n));
const woundsLost = (state: Data, input: Data) => take('hit', state, input).sheet.lost;
const penalties = (state: Data) => {
  const { penalty, partialPenalties } = statusOf(state);
  return [penalty, ...partialPenalties].map(({ label }) => label);
};

/** The number that a skill of 50 is tested on. */
function target(state: Data, kind = 'all') {
  const { outcomes } = oddsOf(system.actions.test!, situationOf(state), { skill: 50, kind });
  return Math.round(100 * outcomes.find(({ succeeded }) => succeeded)!.chance);
}

describe('conditions', () => {
  test.each([
    [{ stunned: 1, fatigued: 2 }, 'all', 30],
    [{ stunned: 1, poisoned: 1, fatigued: 1 }, 'all', 40],
    [{ broken: 2 }, 'all', 30],
    [{ broken: 2 }, 'fleeing', 50],
    [{ blinded: 2, fatigued: 1 }, 'sight', 30],
    [{ blinded: 2, fatigued: 1 }, 'hearing', 40],
    [{ blinded: 2 }, 'ranged', 30],
    [{ deafened: 3 }, 'hearing', 20],
    [{ entangled: 1 }, 'moving', 40],
    [{ entangled: 1 }, 'all', 50],
  ])('with %j, a %s test of 50 is on %i', (conditions, kind, expected) => {
    expect(target(having(conditions), kind)).toBe(expected);
  });

  test('a Critical Wound adds to the worst condition, and a named condition competes with it', () => {
    const criticals = [{ id: 'c', penalty: 10, tests: 'all' }];
    expect(target(having({ fatigued: 2, stunned: 1 }, { criticals }))).toBe(20);
    const cursed = { traits: [{ id: 't', name: 'Cursed', modifier: -30 }] };
    expect(target(having({ fatigued: 2 }, cursed))).toBe(20);
  });

  test('a penalty to only some tests is named', () => {
    expect(penalties({ prone: true })).toEqual(['All tests ±0', 'Movement tests −20']);
    expect(penalties(having({ broken: 1 }))).toEqual(['All tests −10', 'Fleeing and hiding ±0']);
  });

  test.each([
    [{ bleeding: 1 }, 'bleeding', { fatigued: 1 }],
    [{ bleeding: 2 }, 'bleeding', { bleeding: 1 }],
    [{ broken: 1, fatigued: 1 }, 'broken', { fatigued: 2 }],
    [{ poisoned: 1 }, 'poisoned', { fatigued: 1 }],
    [{ stunned: 1 }, 'stunned', { fatigued: 1 }],
    [{ stunned: 1, fatigued: 1 }, 'stunned', { fatigued: 1 }],
    [{ ablaze: 1 }, 'ablaze', {}],
  ])('from %j, losing a stack of %s leaves %j', (conditions, condition, left) => {
    expect(held(take('loseCondition', having(conditions), { condition }).sheet)).toEqual(left);
  });

  test('waking gives Fatigued', () => {
    expect(held(take('wake', { unconscious: true }).sheet)).toEqual({ fatigued: 1 });
    const healed = take('healNow', { lost: 12, unconscious: true }, { points: 2 }).sheet;
    expect([healed.unconscious, held(healed)]).toEqual([false, { fatigued: 1 }]);
  });

  test('Blinded loses a stack every second round, and Surprised lasts one', () => {
    let sheet = having({ blinded: 2, surprised: 1 });
    const rounds = range(1, 4).map(() => held((sheet = take('endRound', sheet).sheet)));
    expect(rounds).toEqual([{ blinded: 2 }, { blinded: 1 }, { blinded: 1 }, {}]);
  });

  test('Cool removes 1 + SL stacks of Broken', () => {
    const after = (cool) =>
      held(take('endRound', having({ broken: 3 }, { cool: 65 }), {}, { cool }).sheet);
    expect([36, 35, 21].map(after)).toEqual([{ broken: 3 }, { broken: 2 }, { broken: 1 }]);
  });

  test('the end of a fight ends what rounds would wear off', () => {
    const state = having({ stunned: 2, blinded: 1, bleeding: 1, entangled: 1 }, { advantage: 2 });
    const { sheet } = take('endFight', state);
    expect([held(sheet), sheet.advantage]).toEqual([{ bleeding: 1, entangled: 1, fatigued: 1 }, 0]);
  });

  test('Entangled that version 0.1 stored by name now hinders, and can be removed', () => {
    const old = { others: [{ id: 'o', name: 'entangled', stacks: 2 }] };
    expect(target(old, 'moving')).toBe(30);
    const { action, input } = statusOf(old).conditions[0]!.end!;
    expect(statusOf(take(action, old, input).sheet).conditions).toEqual([]);
  });

  test.each(['stunned', 'surprised'])('someone %s is no healer', (condition) => {
    const { sheet } = situationOf(having({ [condition]: 1 }, { heal: 50 }));
    expect(system.roles.healer!(sheet, options)).toBeUndefined();
  });
});

describe('points', () => {
  test('Advantage helps attacks alone', () => {
    expect(['melee', 'ranged', 'all'].map((kind) => target({ advantage: 2 }, kind))).toEqual([
      70, 70, 50,
    ]);
  });

  test.each([
    ['hit', { damage: 1 }, 0],
    ['hit', { damage: 1, undamaging: true }, 2],
    ['gainCondition', { condition: 'fatigued' }, 0],
    ['knockDown', {}, 0],
    ['addTrait', { name: 'Cursed', modifier: -10 }, 0],
    ['addTrait', { name: 'Blessed', modifier: 10 }, 2],
  ])('after %s %j, Advantage 2 is %i', (action, input, left) => {
    expect(take(action, { advantage: 2 }, input).sheet.advantage).toBe(left);
  });

  test('Fortune rerolls a failed test once, and the second roll stands', () => {
    const failed = take('test', { fate: 2 }, { skill: 40 }, { test: 70 });
    const [reroll] = failed.secondChances;
    const again = take('test', { fate: 2 }, { skill: 40 }, { ...reroll!.answers, testReroll: 90 });
    expect([again.verdict.label, again.sheet.fortuneSpent, again.secondChances]).toMatchObject([
      'Failed',
      1,
      [{ label: 'Add 1 SL to Test' }],
    ]);
    expect(
      take('test', { fate: 2, fortuneSpent: 2 }, { skill: 40 }, { test: 70 }).secondChances,
    ).toEqual([]);
  });

  test('Fortune adds 1 SL, and is not offered where that gains nothing', () => {
    const state = having({ stunned: 2 }, { fate: 1, endurance: 55 });
    const [raise] = take('endRound', state, {}, { endurance: 35 }).secondChances;
    expect(take('endRound', state, {}, raise!.answers).sheet.conditions.stunned).toBe(0);
    expect(take('endRound', state, {}, { endurance: 25 }).secondChances).toEqual([]);
  });

  test('Resolve removes a stack, or ignores Critical Wounds until the next round', () => {
    const state = having({ fatigued: 2 }, { resilience: 2, criticals: [{ id: 'c', penalty: 10 }] });
    const eased = take('shakeOff', state, { id: 'fatigued' }).sheet;
    const gritted = take('ignorePain', eased).sheet;
    const later = take('endRound', gritted).sheet;
    expect([state, eased, gritted, later].map((sheet) => target(sheet))).toEqual([20, 30, 40, 30]);
    expect(take('shakeOff', later, { id: 'fatigued' }).sheet).toEqual(later);
  });

  test('a new game night refills Fortune, and neither Resolve nor Fate', () => {
    const spent = { dead: true, fate: 3, fortuneSpent: 2, resilience: 2, resolveSpent: 1 };
    const saved = take('spendFate', spent).sheet;
    const left = (sheet) => statusOf(sheet).points!.map((each) => `${each.label} ${each.left}`);
    expect(left(saved)).toEqual(expect.arrayContaining(['Fate 2', 'Fortune 1', 'Resolve 1']));
    const refilled = take('newGameNight', saved).sheet;
    expect(left(refilled)).toEqual(expect.arrayContaining(['Fate 2', 'Fortune 2', 'Resolve 1']));
  });

  test('Resolve ends Prone and restores a Wound, even at 0 Wounds', () => {
    const rise = (lost: number) =>
      take('shakeOff', { resilience: 1, prone: true, lost }, { id: 'prone' }).sheet;
    expect([12, 3, 0].map(rise)).toMatchObject([11, 2, 0].map((lost) => ({ lost, prone: false })));
  });

  test('Resolve wakes someone at 0 Wounds only until the round ends', () => {
    const out = { resilience: 1, unconscious: true, lost: 12, roundsAtZero: 3 };
    const { sheet } = take('shakeOff', out, { id: 'unconscious' });
    expect([sheet.unconscious, take('endRound', sheet).sheet.unconscious]).toEqual([false, true]);
  });

  test.each(['spendFate', 'overrule'])('%s leaves them awake with a Wound', (action) => {
    const { sheet } = take(action, { dead: true, unconscious: true, lost: 12, fate: 1 });
    expect(statusOf(sheet)).toMatchObject({ headline: '1 of 12 Wounds left', awake: true });
  });

  test('spending Resilience leaves the Resolve in hand', () => {
    const { sheet } = take(
      'changePoints',
      { resilience: 3, resolveSpent: 2 },
      { pool: 'resilience', points: -1 },
    );
    expect(statusOf(sheet).points).toContainEqual(
      expect.objectContaining({ label: 'Resolve', left: 1, most: 2 }),
    );
  });

  test('more points than are held cannot be spent', () => {
    const { sheet, verdict } = take('changePoints', { fate: 1 }, { pool: 'fortune', points: -5 });
    expect([verdict.label, sheet.fortuneSpent]).toEqual(['Only 1 to spend', 0]);
  });
});

describe('weapons and armour', () => {
  const body = { location: 'body', damage: 8 };
  const leather = { id: 'leather', armour: { body: 1 } };
  const mail = { id: 'mail', armour: { body: 2 }, metal: true, adds: true };
  const layered = { pieces: [leather, mail] };

  test.each([
    [{ levels: 2, roll: 47 }, 7],
    [{ levels: 2, roll: 47, damaging: true }, 12],
    [{ levels: 3, roll: 41, damaging: true }, 8],
    [{ levels: 1, roll: 42, impact: true }, 8],
    [{ damage: 1, roll: 40, impact: true }, 8],
    [{ damage: 1, levels: 1, roll: 43, impact: true, damaging: true }, 4],
  ])('8 damage with %j costs %i Wounds at TB 3', (input, lost) => {
    expect(woundsLost({}, { ...body, ...input })).toBe(lost);
  });

  test.each([
    [layered, {}, 2],
    [layered, { penetrating: true }, 4],
    [{ pieces: [leather, { ...mail, wear: { body: 1 } }] }, { penetrating: true }, 5],
    [{ pieces: [leather, { ...mail, off: true }] }, {}, 4],
    [{ armour: { body: 3 }, wear: { body: 1 } }, {}, 3],
    [{ armour: { body: 3 } }, { penetrating: true }, 3],
    [{ armour: { body: 3 }, softArmour: true }, { penetrating: true }, 5],
    [{ armour: { body: 3 }, armourOff: true }, {}, 5],
    [{ armour: { body: 2 } }, { undamaging: true }, 1],
    [layered, { undamaging: true }, 0],
    [talent({ shield: 2 }), {}, 5],
    [talent({ shield: 2 }), { shield: true }, 3],
    [talent({ robust: 2 }), {}, 3],
    [talent({ robust: 9 }), {}, 1],
  ])('%j against 8 damage with %j loses %i', (state, input, lost) => {
    expect(woundsLost(state, { ...body, ...input })).toBe(lost);
  });

  test.each([
    [{ roll: 30, impale: true }, [3]],
    [{ roll: 90, impale: true }, [9]],
    [{ roll: 100, impale: true }, []],
    [{ roll: 30 }, []],
    [{ roll: 30, impale: true, pulled: true }, []],
  ])('%j gives Critical Wounds of %j', (input, values) => {
    const { sheet } = take('hit', { suddenDeath: true }, { damage: 1, ...input }, { location: 50 });
    expect(sheet.criticals.map(({ value }) => value)).toEqual(values);
  });

  test('Hack takes a point after the armour has worked, while there is one to take', () => {
    const once = take('hit', { armour: { body: 1 } }, { ...body, hack: true }).sheet;
    const twice = take('hit', once, { ...body, hack: true }).sheet;
    expect([once.lost, twice.lost, twice.wear.body]).toEqual([4, 9, 1]);
  });

  test('Implacable ignores stacks of Bleeding, and Iron Jaw avoids 1 + SL of Stunned', () => {
    expect(take('endRound', having({ bleeding: 3 }, talent({ implacable: 2 }))).sheet.lost).toBe(1);
    const stun = { condition: 'stunned', stacks: 3 };
    const after = (ironJaw) =>
      take('gainCondition', talent({ ironJaw: true }), stun, { ironJaw }).sheet;
    expect([36, 35, 15].map((rolled) => after(rolled).conditions.stunned)).toEqual([3, 2, 0]);
  });

  test('a fall ignores armour, and floors someone who loses more than TB', () => {
    const input = system.actions.hit.adjust!({ yards: 1 }, system.sheet.initial, 'yards');
    const fallen = (fall) => take('hit', { armour: { body: 5 } }, input, { fall }).sheet;
    expect([3, 4].map(fallen)).toMatchObject([
      { lost: 3, prone: false },
      { lost: 4, prone: true },
    ]);
  });

  test('a draught heals TB above 0 Wounds, once a fight', () => {
    const { sheet: hurt } = situationOf({ lost: 8 });
    const input = system.actions.healNow!.adjust!({ draught: true }, hurt, 'draught');
    const once = take('healNow', hurt, input).sheet;
    const drunk = [hurt, once, take('endFight', once).sheet, { lost: 12 }];
    expect(drunk.map((sheet) => take('healNow', sheet, input).sheet.lost)).toEqual([5, 5, 2, 12]);
  });

  test('a weapon that names a table set uses it without asking', () => {
    const arrows = { id: 'a', name: 'Arrows', tables: { body: [{ upTo: 1, name: 'Pinned' }] } };
    const situation = { ...situationOf(), tableSets: [arrows] };
    const hit = (tableSet) => playAction(system.actions.hit!, situation, { damage: 16, tableSet });
    expect(hit(' arrows')).toMatchObject({ sheet: { criticals: [{ name: 'Pinned' }] } });
    expect(hit('Bolts')).toMatchObject({ done: false, key: 'set' });
  });

  test('the pad names everything that comes off the damage', () => {
    const state = { ...layered, ...talent({ robust: 1, shield: 2, damage: 1 }) };
    expect(next('hit', state, { ...body, damage: 12, shield: true }).stakes).toEqual([
      '12 − TB 3 − armour 3 − shield 2 − Robust 1 + Gift 1 = 4 Wounds',
    ]);
  });
});

test('Robust reduces direct damage, to no less than 1', () => {
  const lost = (damage: number) => woundsLost(talent({ robust: 2 }), { damage, direct: true });
  expect([5, 2, 0].map(lost)).toEqual([3, 1, 0]);
});

test('a lone foe is under Sudden Death only if the GM says so', () => {
  const isMinor = (count: number, input: Data = {}) =>
    system.foes.build(coerce(system.foes.input, input), count).suddenDeath;
  expect([isMinor(1), isMinor(2)]).toEqual([false, true]);
  expect(isMinor(1, { suddenDeathAlone: true })).toBe(true);
  expect(isMinor(2, { suddenDeath: false })).toBe(false);
});

test('each layer of armour is named in the working', () => {
  const pieces = [
    { id: 'a', name: 'Jack', armour: { body: 1 } },
    { id: 'b', name: 'Mail', armour: { body: 2 }, adds: true },
  ];
  const { steps } = take('hit', { pieces }, { damage: 9 });
  expect(steps[0]).toEqual({ label: 'Jack 1, Mail +2', value: 'Armour 3' });
});

describe('Regeneration', () => {
  const troll = talent({ regenerates: true });
  const severed = {
    id: 'c',
    name: 'Hand struck off',
    value: 11,
    penalty: 60,
    permanent: true,
    days: 40,
    timed: true,
  };

  test('a 10 grows back a Critical Wound, with its penalty and its conditions', () => {
    const criticals = [{ ...severed, gave: [{ id: '0', name: 'Blinded' }] }];
    const state = having({ blinded: 3 }, { ...troll, criticals });
    const { sheet } = take('endRound', state, {}, { regeneration: 10 });
    expect(sheet.criticals).toMatchObject([{ healed: true, permanent: false }]);
    expect(held(sheet)).toEqual({});
    expect(penalties(sheet)).toEqual(penalties(troll));
  });

  test('what fire has done never regenerates, and heals in the usual way', () => {
    const burning = having({ ablaze: 1 }, { ...troll, lost: 10 });
    // 6 less TB 3 takes the last 2 Wounds, and gives a Critical Wound.
    const burnt = take('endRound', burning, {}, { ablaze: 6, regeneration: 10 }).sheet;
    expect(burnt).toMatchObject({
      lost: 11,
      lostToFire: 2,
      criticals: [{ byFire: true, healed: false }],
    });

    const doused = { ...burnt, conditions: {} };
    const mended = take('endRound', doused, {}, { regeneration: 10 }).sheet;
    expect(mended.lost).toBe(2);
    expect(next('endRound', mended).done).toBe(true);
    expect(take('healNow', mended, { points: 1 }).sheet).toMatchObject({ lost: 1, lostToFire: 1 });
  });
});

describe('Fear', () => {
  const FEAR_3 = { skill: 'cool', fear: 3 };
  const afraid = (rolled: number) => take('takeTest', { cool: 50 }, FEAR_3, { test: rolled });

  test('is overcome at once by as many SL as its rating', () => {
    expect(afraid(29)).toMatchObject({ verdict: { succeeded: true }, sheet: { traits: [] } });
    expect(afraid(30).verdict.succeeded).toBe(false);
  });

  test.each([
    [30, 45, undefined],
    [30, 50, 2],
    [30, 60, 1],
    [30, 90, 0],
    [90, 30, 2],
  ])('after %i, a roll of %i as the round ends leaves a total of %s', (first, second, courage) => {
    const { sheet } = take('endRound', afraid(first).sheet, {}, { fear: second });
    expect(sheet.traits[0]?.courage).toBe(courage);
  });
});
