import { describe, expect, test } from 'vitest';
import { inputFrom } from '../../../src/engine/action';
import type { Data } from '../../../src/engine/fields';
import { coerce } from '../../../src/engine/coerce';
import { chanceWithin, oddsOf } from '../../../src/engine/odds';
import { playAction } from '../../../src/engine/play-action';
import { LATER } from '../../../src/engine/questions';
import { evan, situationOf, statusOf, system, take } from './support';

const { hit, staunch } = system.actions;
const torso = { location: 'torso', type: 'R' };

describe('a hit', () => {
  test('shows its working', () => {
    const heavy = { ...evan, boxes: { 2: 5 }, dazed: 1 };
    const { steps, stakes } = take(
      heavy,
      'hit',
      { location: 'torso', type: 'I', damage: 13 },
      { resist: 71 },
    );
    expect(stakes.join(' · ')).toBe(
      'Damage 13 − armour 5 = 8 · Heavy, stacks on Heavy · Resist on 29',
    );
    expect(steps.map(({ label, value }) => `${label} = ${value}`)).toEqual([
      'Coat 5 = DV 5',
      'Damage 13 − armour 5 = 8',
      'More than 2 × TB 3 = Heavy (2)',
      'Resist: T 34, table ±0, armour +5, Dazed −10 = 29',
      'Rolled 71 = Failed',
      'Stacks on Heavy (2) = Acute (4)',
      'Effects of the injury to the torso = Acute',
      'Impact raises Stunned = +1',
      'The hit damages the armour there = −2',
    ]);
  });

  test.each([
    ['at Crippling, where any injury kills', { T: 34, boxes: { 5: 9 } }, {}],
    ['when the target is below 1', { T: 34, fatigue: 6, dazed: 1 }, {}],
    ['when a pass could give no degree', { T: 34, fatigue: 5 }, { degrees: 'margin' }],
  ])('asks for no Resist roll %s', (_, sheet, options) => {
    expect(playAction(hit, situationOf(sheet, options), { ...torso, damage: 7 }).done).toBe(true);
  });

  test('a die outside its range is asked for again', () => {
    const next = playAction(hit, situationOf({ T: 34 }), { ...torso, damage: 7 }, { resist: 101 });
    expect(next).toMatchObject({ done: false, key: 'resist' });
  });

  test('the shield comes on for Explosive hits and for its own arm, and Flame ignites', () => {
    const sheet = coerce(system.sheet, evan);
    const hasShield = (input: Data) => inputFrom(hit, sheet, input).shield;
    expect(hasShield({ type: 'X' })).toBe(true);
    expect(hasShield({ location: 'leftArm' })).toBe(true);
    expect(hasShield({ location: 'rightArm' })).toBe(false);
    expect(hasShield({ type: 'X', shield: false })).toBe(false);
    expect(hit.adjust!({ ...hit.input.initial, flame: true }, sheet, 'flame').ignites).toBe(true);
  });

  test('an overkill destroys all the armour there, and leaves a death scene for witnesses', () => {
    const { sheet } = take(evan, 'hit', { ...torso, damage: 40 });
    const { regions, scenes, conditions } = statusOf(sheet);
    expect(regions.find(({ id }) => id === 'torso')!.cells.map(({ value }) => value)).toEqual([
      '0',
      '0',
      '0',
      '0',
    ]);
    expect(scenes.map(({ prompt }) => prompt.action)).toEqual(['witnessDeath']);
    expect(conditions[0]!.explanation![0]!.label).toMatch(/^Blood, 2 m radius/);
  });
});

describe('rolled damage', () => {
  const input = { ...torso, damage: '2d10+1' };

  test('a natural 10 asks once for the attack’s degrees, and adds them', () => {
    const dice = { damage: 10, 'damage#2': 10 };
    expect(playAction(hit, situationOf({ T: 70 }), input, dice)).toMatchObject({ key: 'fury' });
    expect(take({ T: 70 }, 'hit', input, { ...dice, fury: '3', resist: 99 }).sheet.boxes[3]).toBe(
      24,
    );
  });

  test('without a natural 10 there is no Fury', () => {
    const { sheet } = take(
      { T: 70 },
      'hit',
      { ...input, fury: 3 },
      { damage: 9, 'damage#2': 1, resist: 99 },
    );
    expect(sheet.boxes[1]).toBe(11);
  });

  test('the odds are exact for a few dice, and say that they are sampled for many', () => {
    const method = (damage: string) => oddsOf(hit, situationOf(evan), { ...torso, damage }).method;
    expect([method('2d10+1'), method('6d10'), method('20d10')]).toEqual([
      'exact',
      'exact',
      'sampled',
    ]);
  });
});

describe('a roll left for later', () => {
  const arm = { location: 'rightArm', type: 'R', damage: 7 };
  const { sheet } = take({ T: 34, Ag: 30 }, 'hit', arm, { resist: 99, agility: LATER });

  test('waits on the sheet, with the target from before the hit', () => {
    expect(statusOf(sheet).prompts).toMatchObject([
      { label: 'Agility to hold on', detail: '40 or under' },
    ]);
  });

  test('has its effect when it is made', () => {
    const result = take(sheet, 'rollOwed', { id: sheet.owed[0]!.id }, { agility: 41, scatter: 4 });
    expect(result.gains).toEqual([{ label: 'Drops what is held · 3 m' }]);
    expect(result.sheet.owed).toEqual([]);
  });
});

describe('turns', () => {
  const stunned = { T: 34, stunned: 1 };

  test('a stun before the turn costs this round’s turn', () => {
    expect(take(stunned, 'endRound').sheet.stunned).toBe(0);
  });

  test('a stun after the turn costs the next round’s', () => {
    const nextRound = take(take(stunned, 'markActed').sheet, 'endRound').sheet;
    expect(nextRound.stunned).toBe(1);
    expect(take(nextRound, 'endRound').sheet.stunned).toBe(0);
  });

  test('Stunned is −20 to Evasion only', () => {
    const target = (evasion: boolean) =>
      take({ ...stunned, Ag: 40 }, 'test', { characteristic: 'Ag', evasion }, { test: 1 }).steps[0]!
        .value;
    expect([target(false), target(true)]).toEqual(['40', '20']);
  });
});

describe('Fatigue', () => {
  test('outside a fight it is a minute unconscious for each point over', () => {
    expect(take({ T: 34 }, 'tire', { points: 9 }, {}, false).sheet).toMatchObject({
      unconscious: 0,
      unconsciousMinutes: 3,
    });
  });

  test('the death clock plays the real rounds, and counts the medic’s tries', () => {
    const bleeding = { T: 34, boxes: { 5: 9 }, fatigue: 5, bleeding: 4 };
    const { deathClock, danger } = statusOf(bleeding);
    expect(deathClock).toEqual({
      text: 'Passes out this round, dies in 4 rounds',
      rounds: 4,
      rescue: { action: 'staunch', tries: 4 },
    });
    expect(danger).toBe('One more injury kills');
    const odds = oddsOf(staunch!, situationOf(bleeding), { medic: { skill: 52, intBonus: 4 } });
    expect(chanceWithin(4, odds)).toBeCloseTo(1 - 0.58 ** 4, 12);
  });

  test('a fire that burns out in time has no death clock', () => {
    expect(statusOf({ T: 34, burning: 3 }).deathClock).toBeUndefined();
  });
});

test.each([
  ['witnessDeath', false, 2],
  ['witnessDeath', true, 1],
  ['witnessBurning', false, 1],
  ['witnessBurning', true, 0],
])('a failed %s, Jaded %s, gives %i Moral Corruption', (action, jaded, corruption) => {
  expect(take({ jaded }, action, {}, { willpower: 31 }).sheet.moralCorruption).toBe(corruption);
});

test('the effects sheet shows each row as the damage type changes it', async () => {
  const views = (await system.guide()).reference(system.options.initial, []);
  const acuteHead = (label: string) =>
    views.find((view) => view.label === label)!.charts[0]!.rows[3]!.cells[0];
  expect(acuteHead('Impact')).toBe(
    'Stunned 3 turns, Bleeding +2, Fatigue +2, Int −1 Per −1 WP −1 Fel −1.',
  );
  expect(acuteHead('Energy')).toBe('Stunned 2 turns, Fatigue +3, Int −2 Per −2 WP −2 Fel −2.');
});
