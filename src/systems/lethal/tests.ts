/** The tests that the GM calls for. */
import { perform } from '../../engine/action';
import { choice, group, integer, type Data } from '../../engine/fields';
import { testsFor, type CalledTest } from '../../engine/system';
import { signed } from '../../engine/words';
import type { Options } from './options';
import { characteristicTest } from './rules/tests';
import { PINNED } from './rules/traits';
import type { Sheet } from './sheet';
import { CHARACTERISTIC_IDS, wordsOf } from './words';

const FRIGHTENED = { name: 'Frightened', lasts: 'fight', modifier: -10 };

const ifPinned = { label: PINNED.name, action: 'addTrait', input: PINNED };

/** The input of `takeTest` under suppressing fire. */
export function pinningTest(modifier: number): Data {
  return { purpose: 'Pinning', characteristic: 'WP', modifier, ifFailed: ifPinned };
}

function fear(rating: number): CalledTest<{ modifier: number }> {
  return {
    purpose: `Fear ${rating}`,
    called: { modifier: 10 - 10 * rating },
    ifFailed: { label: FRIGHTENED.name, action: 'addTrait', input: FRIGHTENED },
  };
}

export const tests = testsFor<Sheet, Options>()({
  called: group('Test', {
    characteristic: choice('Characteristic', CHARACTERISTIC_IDS, { initial: 'WP' }),
    modifier: integer('Modifier', { min: -99, max: 99 }),
  }),
  describe: ({ characteristic, modifier }, options) =>
    `${wordsOf(options).long[characteristic]} ${signed(modifier)}`,
  *passes(play, { characteristic, modifier }) {
    const input = { ...characteristicTest.input.initial, characteristic, modifier };
    return (yield* perform(characteristicTest, play, input)).succeeded === true;
  },
  fear,
  usual: [
    ...[1, 2, 3, 4].map(fear),
    {
      purpose: 'Pinning',
      called: {},
      ifFailed: ifPinned,
    },
  ],
});
