import { expect, test } from 'vitest';
import { coerce } from '../../src/engine/coerce';
import { oddsOf } from '../../src/engine/odds';
import { inWordsOf } from '../../src/engine/system';
import { quickOddsOf } from '../../src/store/queries/stakes';
import { idOfSystem, loadSystem } from '../../src/systems/registry';
import { inWorker } from '../../src/worker/thread';

const rules = await loadSystem('lethal');
const system = inWordsOf(rules, rules.options.initial);
const action = system.actions.hit;
const sheet = coerce(system.sheet, { T: 34 });
const bare = { sheet, options: system.options.initial, inFight: true };
const situation = { ...bare, shape: system.sheet };

test.each([
  [13, true],
  ['1d10+4', true],
  ['20d10', false],
])('the odds of %s are the same on the page and in the worker', async (damage, isQuick) => {
  const input = { location: 'torso', damage };
  const odds = oddsOf(action, situation, input);
  const quick = quickOddsOf({ system, actionId: 'hit', action, situation, input });
  expect(quick).toEqual(isQuick ? odds : undefined);
  expect(await inWorker('odds', [idOfSystem(system), 'hit', bare, input, {}])).toEqual(odds);
});
