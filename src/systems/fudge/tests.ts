/** The tests that the GM calls for. */
import { fudgeDice } from '../../engine/dice';
import { choice, group, integer } from '../../engine/fields';
import { totalOf, unlessZero } from '../../engine/numbers';
import { roll } from '../../engine/questions';
import { testsFor } from '../../engine/system';
import { signed } from '../../engine/words';
import { ladder, rung } from './data/ladder';
import type { Options } from './options';
import { actionModifiers } from './rules/rounds';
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
    const modifiers = [...actionModifiers(play.sheet), ...unlessZero('modifier', modifier)];
    const start = level + totalOf(modifiers);
    const sum = [
      rung(level),
      ...modifiers.map(({ label, value }) => `${label} ${signed(value)}`),
    ].join(', ');
    const reaches = (dice: number): boolean => start + dice >= difficulty;
    play.stakes(`${sum}, and 4dF, against ${rung(difficulty)}`);
    const dice = yield* roll({
      name: 'test',
      label: 'Test',
      detail: sum,
      dice: fudgeDice,
      grade: reaches,
    });
    play.note(`${sum}, rolled ${signed(dice)}`, rung(start + dice));
    play.sheet.penalty = 0;
    return reaches(dice);
  },
});
