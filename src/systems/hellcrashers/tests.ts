/** The tests that the GM calls for. */
import { choice, group, integer } from '../../engine/fields';
import { unlessZero } from '../../engine/numbers';
import { testsFor } from '../../engine/system';
import { signed } from '../../engine/words';
import type { Options } from './options';
import { penalties } from './rules/character';
import { rollPool } from './rules/pools';
import type { Sheet } from './sheet';

const POOL_NAMES = { resolve: 'Resolve', brawn: 'Brawn', other: 'Another pool' };

export const tests = testsFor<Sheet, Options>()({
  called: group('Roll', {
    pool: choice('Pool', POOL_NAMES),
    modifier: integer('Extra dice', { min: -20, max: 20 }),
  }),
  own: {
    dice: integer('Own dice', { max: 30, hint: 'From a skill, or the whole of another pool.' }),
  },
  describe: ({ pool, modifier }) => `${POOL_NAMES[pool]} ${signed(modifier)}`,
  *passes(play, { pool, modifier, dice }) {
    const base = pool === 'other' ? 0 : play.sheet[pool];
    const modifiers = [
      { label: POOL_NAMES[pool], value: base + dice },
      ...penalties(play.sheet),
      ...unlessZero('extra', modifier),
    ];
    return (yield* rollPool(play, POOL_NAMES[pool], modifiers)) > 0;
  },
});
