import { expect, test } from 'vitest';
import { system } from '../../src/systems/hellcrashers';
import { playing } from './support';

test.each([
  ['none', { damage: 6 }, 'Damage 6'],
  ['riot', { damage: 6 }, 'Damage 6 − riot gear 3 = 3'],
  ['none', { rating: 3, successes: 2 }, 'Rating 3 × 2 successes = 6'],
])('a hit shows a sum only where there is one: %s, %o', (armour, input, stakes) => {
  expect(playing(system).next('hit', { armour }, input).stakes).toContain(stakes);
});
