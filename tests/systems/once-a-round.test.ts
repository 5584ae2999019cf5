import { expect, test } from 'vitest';
import { isOpenTo } from '../../src/engine/action';
import { loadSystem } from '../../src/systems/registry';
import { playing } from './support';

const dying = { damage: 20, clock: { unit: 'rounds', left: 3 } };
const bleeding = { conditions: { bleeding: 1 } };
const unbound = { wounds: [{ id: 'gash', level: 'critical' }], steeled: true };

test.each([
  ['twilight', 'restRound', { stun: 30 }, {}],
  ['hellcrashers', 'firstAid', dying, { successes: 0 }],
  ['hellcrashers', 'hospital', dying, { successes: 0 }],
  ['wfrp', 'staunch', bleeding, { heal: 99 }],
  ['fudge', 'bind', unbound, { treatment: -4 }],
])('in %s, %s waits for the next round', async (id, action, state, dice) => {
  const system = await loadSystem(id);
  const { take, statusOf, options } = playing(system);
  const isOpen = (sheet) => isOpenTo(system.actions[action]!, sheet, options);

  const tried = take(action, state, {}, dice).sheet;
  expect(isOpen(tried)).toBe(false);
  expect(statusOf(tried).prompts.map((prompt) => prompt.action)).not.toContain(action);
  expect(isOpen(take('endRound', tried).sheet)).toBe(true);
});

test('a try that is spent is not counted in the time left for a rescue', async () => {
  const { take, statusOf } = playing(await loadSystem('hellcrashers'));
  const tried = take('firstAid', dying, {}, { successes: 0 }).sheet;
  expect([dying, tried].map((sheet) => statusOf(sheet).deathClock?.rescue?.tries)).toEqual([3, 2]);
});
