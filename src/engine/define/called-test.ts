/** One action for every test that the GM calls for, so that its result and its cost are one event. */
import { isOpenTo, perform, type Action } from '../action';
import { coerce } from '../coerce';
import { group, isData, mapValues, opaque, text } from '../fields';
import { actionOf, type System } from '../system';
import { passedOrFailed } from '../verdicts';

export function calledTestAction(system: System): Action {
  const { tests } = system;
  return {
    label: 'Take a test',
    input: group('Test', {
      ...tests.own,
      ...mapValues(tests.called.fields, (field) => ({ ...field, hidden: true })),
      purpose: text('What it is for', { maxLength: 80, hidden: true }),
      ifFailed: { ...opaque('If it fails'), hidden: true },
    }),
    title: (input, _, options) =>
      [input.purpose as string, tests.describe(input, options)].filter(Boolean).join(': '),
    *procedure(play, input) {
      if (yield* tests.passes(play, input)) return passedOrFailed(true);
      const cost = isData(input.ifFailed) ? input.ifFailed : {};
      const action = typeof cost.action === 'string' && actionOf(system, cost.action);
      if (action && isOpenTo(action, play.sheet, play.options)) {
        const verdict = yield* perform(action, play, coerce(action.input, cost.input));
        if (play.sheet.dead) return verdict;
        return {
          ...passedOrFailed(false),
          id: `failed ${verdict.id}`,
          label: `Failed: ${verdict.label}`,
        };
      }
      return passedOrFailed(false);
    },
  };
}
