/** The tests that the GM calls for. */
import { perform } from '../../engine/action';
import { choice, group, integer } from '../../engine/fields';
import { testsFor } from '../../engine/system';
import { DIFFICULTY_NAMES, PHYSICAL_NAMES } from './data/terms';
import type { Options } from './options';
import { task } from './rules/checks';
import type { Sheet } from './sheet';

export const tests = testsFor<Sheet, Options>()({
  called: group('Task', {
    attribute: choice('Attribute', { WILL: 'WILL', ...PHYSICAL_NAMES }),
    difficulty: choice('Difficulty', DIFFICULTY_NAMES, { initial: 'average' }),
  }),
  own: { skill: integer('Skill', { max: 30 }) },
  describe: ({ attribute, difficulty }) => `${DIFFICULTY_NAMES[difficulty]} ${attribute}`,
  *passes(play, input) {
    return (yield* perform(task, play, { ...task.input.initial, ...input })).succeeded === true;
  },
});
