/** The tests that the GM calls for. */
import { choice, group, integer } from '../../engine/fields';
import { testsFor } from '../../engine/system';
import { signed } from '../../engine/words';
import { ladder, rung } from './data/ladder';
import type { Options } from './options';
import { rollTrait } from './rules/rounds';
import type { Sheet } from './sheet';

const TRAIT_NAMES = {
  other: 'Their own trait',
  stamina: 'Stamina',
  damageCapacity: 'Damage Capacity',
};

export const tests = testsFor<Sheet, Options>()({
  called: group('Test', {
    tested: choice('Trait', TRAIT_NAMES),
    difficulty: ladder('Difficulty'),
    modifier: integer('Modifier', { min: -20, max: 20 }),
  }),
  own: {
    trait: ladder('Own trait', { hint: 'Where the test is of one that the sheet does not hold.' }),
  },
  describe: ({ tested, difficulty, modifier }) =>
    `${TRAIT_NAMES[tested]}${modifier ? ` ${signed(modifier)}` : ''} against ${rung(difficulty)}`,
  *passes(play, { tested, difficulty, modifier, trait }) {
    const level = tested === 'other' ? trait : play.sheet[tested];
    const die = { name: 'test', label: 'Test' };
    return (yield* rollTrait(play, die, level, modifier, difficulty)) >= difficulty;
  },
});
