import { describe, expect, test } from 'vitest';
import type { Data } from '../../../src/engine/fields';
import { range } from '../../../src/engine/numbers';
import { oddsOf } from '../../../src/engine/odds';
import { playAction } from '../../../src/engine/play-action';
import { situationOf, statusOf, system, take } from './support';

const acolyte = { T: 35, fate: 2 };
const heavy = { damage: 8, location: 'rightLeg' };
const left = (sheet: Data) => statusOf(sheet).points?.[0]?.left;
const offered = (result: ReturnType<typeof take>) => result.secondChances.map(({ label }) => label);

describe('a reroll', () => {
  const failed = take(acolyte, 'hit', heavy, { resist: 80, agility: 90 });
  const { answers } = failed.secondChances[0]!;

  test('is offered for each of their own failed tests', () => {
    expect(offered(failed)).toEqual(['Reroll Resist', 'Reroll Agility to stay up']);
  });

  test('asks for one new die, keeps the others, and spends the point', () => {
    const asking = playAction(system.actions.hit, situationOf(acolyte), heavy, answers);
    expect(asking).toMatchObject({ done: false, key: 'resist again' });
    const again = take(acolyte, 'hit', heavy, { ...answers, 'resist again': 99 });
    expect(again.sheet).toEqual({ ...failed.sheet, fateSpent: 1 });
    expect(offered(again)).toEqual(['Reroll Agility to stay up']);
  });

  test('has the odds of a count of all hundred rolls', () => {
    const counts: Record<string, number> = {};
    for (const rolled of range(1, 100)) {
      const { label } = take(acolyte, 'hit', heavy, { ...answers, 'resist again': rolled }).verdict;
      counts[label] = (counts[label] ?? 0) + 1;
    }
    const { method, outcomes } = oddsOf(system.actions.hit, situationOf(acolyte), heavy, answers);
    expect(method).toBe('exact');
    expect(counts).toEqual({ 'Shrugged off': 29, 'Light injury': 6, 'Heavy injury': 65 });
    expect(
      Object.fromEntries(outcomes.map(({ label, chance }) => [label, Math.round(chance * 100)])),
    ).toEqual(counts);
  });

  test('can undo a death', () => {
    const hurt = { ...acolyte, boxes: { 4: 13 } };
    const killed = take(hurt, 'hit', { damage: 8 }, { resist: 80 });
    const saved = take(
      hurt,
      'hit',
      { damage: 8 },
      { ...killed.secondChances[0]!.answers, 'resist again': 5, scatter: 1 },
    );
    expect([killed.sheet.dead, saved.sheet.dead]).toEqual([true, false]);
  });

  test('is not offered without a point, once the last is spent later in the event, or for an outside medic', () => {
    const dice = { resist: 80, agility: 90 };
    expect(offered(take({ T: 35 }, 'hit', heavy, dice))).toEqual([]);
    const lastPoint = { ...acolyte, fateSpent: 1 };
    const later = take(lastPoint, 'hit', heavy, dice).secondChances[1]!.answers;
    expect(offered(take(lastPoint, 'hit', heavy, { ...later, 'agility again': 99 }))).toEqual([]);
    expect(offered(take({ ...acolyte, bleeding: 1 }, 'staunch', {}, { medicae: 90 }))).toEqual([]);
  });
});

test('a point adds a degree to a pass, where that helps', () => {
  const passed = take(acolyte, 'hit', { damage: 8 }, { resist: 35 });
  expect([passed.verdict.label, ...offered(passed)]).toEqual([
    'Light injury',
    'Add a degree to Resist',
  ]);
  const better = take(acolyte, 'hit', { damage: 8 }, passed.secondChances[0]!.answers);
  expect([better.verdict.label, left(better.sheet)]).toEqual(['Shrugged off', 1]);
  expect(offered(take(acolyte, 'hit', { damage: 8 }, { resist: 5 }))).toEqual([]);
});

test('a point ends a stun, clears ordinary Fatigue or heals, and a game night refills them', () => {
  const hurt = {
    ...acolyte,
    fate: 3,
    stunned: 2,
    dazed: 1,
    fatigue: 2,
    bloodLoss: 1,
    boxes: { 1: 4, 2: 3 },
  };
  let { sheet } = situationOf(hurt);
  for (const { action, input } of statusOf(hurt).points![0]!.uses.filter(
    (use) => use.action === 'spendFate' && use.input?.use !== 'bonus',
  ))
    sheet = take(sheet, action, input, { heal: 5 }).sheet;
  expect(sheet).toMatchObject({
    stunned: 0,
    dazed: 0,
    fatigue: 0,
    bloodLoss: 1,
    boxes: { 1: 2, 2: 0 },
  });
  expect(statusOf(sheet).points).toMatchObject([{ label: 'Fate', left: 0, most: 3 }]);
  expect(take(sheet, 'spendFate', { use: 'heal' }).sheet).toEqual(sheet);
  expect(left(take(sheet, 'newGameNight').sheet)).toBe(3);
});

test('a point adds 10 to the next test, and to no other', () => {
  const { sheet } = take(acolyte, 'spendFate', { use: 'bonus' });
  const toughness = (from: Data) => take(from, 'test', { characteristic: 'T' }, { test: 45 });
  const first = toughness(sheet);
  expect([first.verdict.label, toughness(first.sheet).verdict.label]).toEqual(['Passed', 'Failed']);
});

describe('burning', () => {
  const dead = (sheet: Data) => take(sheet, 'hit', { damage: 30 }).sheet;

  test('leaves the sheet as overruling does, but for the threshold, the mark and being out of the fight', () => {
    const burned = take(dead(acolyte), 'burnFate').sheet;
    const spared = take(dead(acolyte), 'overrule').sheet;
    expect(burned).toEqual({
      ...spared,
      fate: 1,
      outOfFight: true,
      tcd: { ...spared.tcd, S: 3, T: 3 },
      injuries: [{ ...spared.injuries[0], effects: 'S −3 · T −3' }],
    });
    expect(statusOf(burned)).toMatchObject({ down: true, awake: false, dead: false });
    expect(take(burned, 'hit', { damage: 30 }).sheet).toEqual(burned);
    expect(statusOf(take(burned, 'endFight').sheet)).toMatchObject({ down: false, awake: true });
  });

  test('does not give back the leg that the killing hit took, and leaves no Bleeding', () => {
    const killed = take(acolyte, 'hit', { damage: 30, location: 'leftLeg', type: 'R' }).sheet;
    expect(take(take(killed, 'burnFate').sheet, 'endFight').sheet).toMatchObject({
      maimings: [{ kind: 'leg', location: 'leftLeg' }],
      tcd: { Ag: 4 },
      bleeding: 0,
      stance: 'prone',
    });
  });

  test('rolls the mark of a hit to the head, and leaves none after bleeding to death', () => {
    const killed = take(acolyte, 'hit', { damage: 30, location: 'head' }).sheet;
    expect(take(killed, 'burnFate', {}, { maim: 6 }).sheet).toMatchObject({
      maimings: [{ kind: 'larynx' }],
      pcd: { Fel: 3 },
      stunned: 0,
    });
    const bled = take({ ...acolyte, bloodLoss: 18, bleeding: 1 }, 'endRound').sheet;
    expect(statusOf(take(bled, 'burnFate').sheet).lasting).toEqual([]);
  });

  test('needs a threshold, but no point', () => {
    expect(statusOf(dead({ T: 35 })).cheatDeath).toBeUndefined();
    const after = [0, 1, 2].map((fateSpent) =>
      left(take(dead({ ...acolyte, fateSpent }), 'burnFate').sheet),
    );
    expect(after).toEqual([1, 1, 0]);
  });
});

test.each([
  [
    { fatigue: 3, bloodLoss: 14, burns: 2 },
    { fatigue: 3, bloodLoss: 1, burns: 2 },
  ],
  [
    { fatigue: 5, bloodLoss: 4, burns: 10 },
    { fatigue: 5, bloodLoss: 0, burns: 1 },
  ],
  [
    { fatigue: 19, bloodLoss: 0, burns: 0 },
    { fatigue: 6, bloodLoss: 0, burns: 0 },
  ],
])('an overruled death by Fatigue holds: %j', (before, after) => {
  const { sheet } = take({ T: 35, dead: true, bleeding: 2, ...before }, 'overrule');
  expect(sheet).toMatchObject(after);
  expect(take(take(sheet, 'hit', { damage: 0 }).sheet, 'endRound').sheet).toMatchObject({
    dead: false,
    unconscious: 0,
  });
});

test('buying back more than is owed is refused, and costs nothing', () => {
  const { sheet } = situationOf({ tcd: { S: 1 } });
  const order = { characteristic: 'S', price: 500 };
  const refused = take(sheet, 'recover', { ...order, points: 5 });
  expect([refused.verdict.label, refused.sheet]).toEqual(['Only 1 point to buy back', sheet]);
  expect(take(sheet, 'recover', { ...order, points: 1 }).sheet).toMatchObject({
    tcd: { S: 0 },
    xpSpent: 500,
  });
});
