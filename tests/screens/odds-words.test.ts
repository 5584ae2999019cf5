import { expect, test } from 'vitest';
import { coerce } from '../../src/engine/coerce';
import type { Data } from '../../src/engine/fields';
import { oddsOf } from '../../src/engine/odds';
import { loadSystem } from '../../src/systems/registry';
import { areWorthShowing, sharesOf } from '../../src/widgets/pad/odds-words';

async function shownFor(systemId: string, actionId: string, sheet: Data, input: Data = {}) {
  const system = await loadSystem(systemId);
  const action = system.actions[actionId]!;
  const situation = {
    shape: system.sheet,
    sheet: coerce(system.sheet, sheet),
    options: system.options.initial,
    inFight: true,
  };
  const odds = oddsOf(action, situation, input);
  const isShown = areWorthShowing(odds, { system, actionId, action, situation, input });
  return isShown ? sharesOf(odds).map(({ words }) => words) : [];
}

test('what is sure to happen and harms nobody has no odds', async () => {
  expect(await shownFor('lethal', 'endTurn', { T: 30 })).toEqual([]);
  expect(await shownFor('lethal', 'addTrait', { T: 30 }, { trait: { name: 'Stimm' } })).toEqual([]);
});

test('a sure death is still said', async () => {
  expect(await shownFor('lethal', 'hit', { T: 30 }, { damage: 60 })).toEqual(['Dead']);
});

test('beside a toxin’s harm, an uneventful turn is “No worse”', async () => {
  const toxin = { rating: 1, location: 'torso', type: 'R' };
  const shown = await shownFor('lethal', 'endTurn', { T: 30, toxin });
  expect(shown).toContain('No worse');
  expect(shown).not.toContain('Turn ended');
});

test('two WFRP Criticals are counted, and not spelt out', async () => {
  const { sheet } = (await loadSystem('wfrp')).samples[0]!;
  const shown = await shownFor('wfrp', 'hit', sheet, { damage: 22, roll: 22 });
  expect(shown).toContain('2 Critical Wounds');
});
