import { describe, expect, test } from 'vitest';
import { coerce } from '../../src/engine/coerce';
import type { Data } from '../../src/engine/fields';
import { oddsOf } from '../../src/engine/odds';
import { playAction } from '../../src/engine/play-action';
import type { Answers } from '../../src/engine/questions';
import { system } from '../../src/systems/fudge';

const options = system.options.initial;

function knight(state: Data = {}) {
  return { shape: system.sheet, sheet: coerce(system.sheet, state), options, inFight: true };
}

const wounds = (...levels: string[]) => levels.map((level, id) => ({ id: `${id}`, level }));
const statusOf = (state: Data) => system.status(knight(state).sheet, options);

function next(action: string, state: Data, input: Data, answers: Answers = {}) {
  return playAction(system.actions[action]!, knight(state), input, answers);
}

test('more Fudge Points than are held cannot be spent', () => {
  expect(next('changePoints', { fudgePoints: 1 }, { points: -5 })).toMatchObject({
    verdict: { label: 'Only 1 to spend' },
    sheet: { fudgePoints: 1 },
  });
});

describe('a hit', () => {
  test('shows its working in ladder words', () => {
    const armoured = { armourLevel: 2, armourModifier: -2 };
    const { steps } = next('hit', armoured, { attack: 2, defence: 0, strength: 1 }, { death: -1 });
    expect(steps.map(({ label, value }) => `${label} = ${value}`)).toEqual([
      'Relative degree: Great against Fair = +2',
      'Good Strength = +1',
      'Sharp = +1',
      'Great armour = −2',
      'Damage = 2',
      'Wound = Hurt',
      'Death Test: Damage Capacity = Fair against Mediocre',
      'Rolled −1: Mediocre = Passed',
    ]);
  });

  test('names results past the end of the ladder', () => {
    const [first] = next('hit', {}, { attack: 6, defence: -5 }).steps;
    expect(first?.label).toBe('Relative degree: Legendary +2 against Abysmal −1');
  });

  test('has the exact odds of 4dF', () => {
    const { outcomes } = oddsOf(system.actions.hit, knight(), { attack: 2, defence: 0 });
    expect(outcomes.map(({ label, chance }) => [label, Math.round(chance * 81)])).toEqual([
      ['Very Hurt', 31],
      ['Dying', 49],
      ['Dead', 1],
    ]);
  });

  test.each([
    [0, ['death', 'lastAct']],
    [1, ['spendBefore', 'death', 'lastAct']],
    [2, ['spendBefore', 'death', 'spendAfter', 'lastAct']],
  ])('with %i Fudge Points, offers only what can be paid for', (fudgePoints, asked) => {
    const answers = { spendBefore: 'keep', death: 0, spendAfter: 'keep', lastAct: 'faint' };
    const result = next('hit', { fudgePoints }, { attack: 2, defence: 0 }, answers);
    expect(Object.keys(result.answers)).toEqual(asked);
  });
});

describe('the sheet', () => {
  test('counts the wounds of each level', () => {
    const { tracks, headline } = statusOf({ wounds: wounds('hurt', 'scratch', 'hurt') });
    expect(tracks[0]?.boxes.map(({ value }) => value ?? '').join()).toBe(',×1,×2,,,');
    expect(headline).toBe('Hurt');
  });

  test('gives the chance of staying awake', () => {
    expect(statusOf({ wounds: wounds('critical', 'hurt') }).readiness.label).toBe(
      'Can act · 62% to stay awake each round',
    );
  });

  test.each([
    [{ wounds: wounds('critical') }, 'May slowly bleed to death unless bound'],
    [{ wounds: wounds('mortal') }, 'Bleeds to death soon unless bound'],
    [{ wounds: wounds('mortal'), bleedsOut: { left: 3 } }, 'Bleeds to death in 3 rounds'],
    [{ dying: true, dies: { left: 1530, unit: 'minutes' } }, 'Dies in 1 day 1 h 30 min'],
    [{ dying: true, lastAct: 'fight', dies: { left: 2 } }, 'Dies at the end of the next round'],
    [{ wounds: wounds('veryHurt'), bleedsOut: { left: 3 } }, undefined],
  ])('the death clock for %j', (state, text) => {
    expect(statusOf(state).deathClock?.text).toBe(text);
  });
});

test('a healer picks among the wounds that their art can help', () => {
  const state = { wounds: wounds('scratch', 'critical', 'scratch', 'hurt') };
  const asking = next('firstAid', state, {});
  const choices = !asking.done && asking.question.kind === 'choice' ? asking.question.options : [];
  expect(choices.map(({ label, detail }) => `${label}: ${detail}`)).toEqual([
    'Critical · bleeding: Bleeding stopped · 62%',
    'Hurt · untreated: Falls to Scratch · 62%',
    'Scratch · untreated: Scratch erased · 99%',
  ]);
});
