import { describe, expect, test } from 'vitest';
import { isOpenTo } from '../../src/engine/action';
import { loadSystem } from '../../src/systems/registry';
import { playing } from './support';

const dying = { damage: 20, clock: { unit: 'rounds', left: 3 } };
const bleedingOut = {
  wounds: [{ id: 'gash', level: 'critical' }],
  bleedsOut: { unit: 'rounds', left: 3 },
  steeled: true,
};

test.each([
  ['twilight', 'restRound', { stun: 30 }, {}],
  ['hellcrashers', 'firstAid', dying, { successes: 0 }],
  ['hellcrashers', 'hospital', dying, { successes: 0 }],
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

describe.each([
  ['lethal', 'staunch', 'medic', { bleeding: 1 }, { medicae: 95 }],
  ['hellcrashers', 'firstAid', 'medic', dying, { successes: 0 }],
  ['wfrp', 'staunch', 'healer', { conditions: { bleeding: 1 } }, { heal: 99 }],
  ['fudge', 'bind', 'healer', bleedingOut, { treatment: -4 }],
])('in %s', (id, action, role, state, dice) => {
  const SPENT = 'Already tried this round';

  async function afterIlseFails() {
    const { take } = playing(await loadSystem(id));
    const tryBy = (member, sheet) => take(action, sheet, { [role]: { member } }, dice);
    return { take, tryBy, tried: tryBy('Ilse', state).sheet };
  }

  test('a member who has failed waits for the next round, and the others need not', async () => {
    const { take, tryBy, tried } = await afterIlseFails();
    expect(tryBy('Ilse', tried).verdict.label).toBe(SPENT);
    expect(tryBy('Varn', tried).sheet.rescuers).toEqual([{ id: 'Ilse' }, { id: 'Varn' }]);
    expect(tryBy('Ilse', take('endRound', tried).sheet).verdict.label).not.toBe(SPENT);
  });

  test('ending the fight gives a new try only once the danger is over', async () => {
    const { take, tryBy, tried } = await afterIlseFails();
    expect(tryBy('Ilse', take('endFight', tried).sheet).verdict.label).toBe(SPENT);
    expect(take('endFight', { rescuers: tried.rescuers }).sheet.rescuers).toEqual([]);
  });
});
