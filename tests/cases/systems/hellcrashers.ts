import { totalOf } from '../../../src/engine/numbers';
import { clockOf, penalties, stageAt } from '../../../src/systems/hellcrashers/rules/character';
import type { Adapter } from '../adapter';

const AVERAGE_MEND = 7;

export const adapter: Adapter = {
  sheet: (character) => ({ resolve: 0, brawn: 0, ...character }),

  requests(step) {
    // In a case, a treatment is a roll with 1 or more successes. With none, the step does not apply.
    if (['firstAid', 'hospital'].includes(step.do) && !step.successes) return [];
    const calledShot = Boolean(step.calledShot) && !['chest', 'none'].includes(step.calledShot);
    const request = { action: step.do, input: { rating: 0, hours: 0, ...step, calledShot } };
    return step.do === 'hit' ? [request, { action: 'mend', input: step }] : [request];
  },

  answer: (question, step) =>
    ({
      choice: step.choice ?? 'damage',
      successes: step.successes ?? 0,
      // A healing time changes no field, so a case need not give it.
      mend: step.dice?.mend ?? AVERAGE_MEND,
    })[question.name],

  fields: (sheet) => ({
    ...sheet,
    stage: stageAt(sheet),
    penalty: totalOf(penalties(sheet)),
    clock: clockOf(sheet),
    injuries: sheet.injuries.map(({ kind }: { kind: string }) => kind),
  }),
};
