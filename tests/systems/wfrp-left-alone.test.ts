import { expect, test } from 'vitest';
import { playUnattended } from '../../src/engine/play-action';
import { loadSystem } from '../../src/systems/registry';
import { playing } from './support';

const system = await loadSystem('wfrp');
const { situationOf, options } = playing(system);
const WEEK = 7 * 24 * 60;

function afterAWeek(state) {
  const situation = { ...situationOf(state), inFight: false };
  return playUnattended(system.actions.leftAlone!, situation, { minutes: WEEK }, () => 2).sheet;
}

const implacable = [{ id: 'talent', kind: 'talent', implacable: 1 }];

test.each([
  ['Poisoned', { conditions: { poisoned: 2 } }],
  [
    'Poisoned and knocked out',
    { suddenDeath: true, unconscious: true, conditions: { poisoned: 1 } },
  ],
  ['Bleeding no more than Implacable ignores', { traits: implacable, conditions: { bleeding: 1 } }],
])('someone who is %s is well after a week alone', (_, state) => {
  expect(afterAWeek(state)).toMatchObject({
    lost: 0,
    dead: false,
    unconscious: false,
    conditions: { poisoned: 0, bleeding: 0, fatigued: 0 },
  });
});

test('a minor foe who is knocked out still bleeds to death', () => {
  const state = { suddenDeath: true, unconscious: true, lost: 12, conditions: { bleeding: 3 } };
  expect(afterAWeek(state).dead).toBe(true);
});

test('poison holds time up only while there are Wounds for it to take', () => {
  const whyBlocked = (lost) =>
    system.recovery.blocked(situationOf({ lost, conditions: { poisoned: 1 } }).sheet, options);
  expect([whyBlocked(11), whyBlocked(12)]).toEqual([expect.stringMatching(/Poisoned/), undefined]);
});
