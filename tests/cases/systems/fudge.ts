import { woundPoints } from '../../../src/systems/fudge/rules/character';
import type { Wound } from '../../../src/systems/fudge/sheet';
import type { Adapter } from '../adapter';

export const adapter: Adapter = {
  // A case names a wound by its place in `wounds`, and a healer by `skill`.
  requests(step, sheet) {
    const wound = sheet.wounds[step.wound]?.id;
    const input = { ...step, weapon: step.weapon ?? 'blunt', wound, healer: { skill: step.skill } };
    return [{ action: step.do, input }];
  },

  answer: (question, step) =>
    ({
      spendBefore: step.spend === 'before' ? 'spend' : 'keep',
      spendAfter: step.spend === 'after' ? 'spend' : 'keep',
      lastAct: step.lastAct ?? 'undecided',
      allowed: step.allowed ? 'yes' : 'no',
    })[question.name],

  fields: (sheet) => ({
    ...sheet,
    wounds: sheet.wounds.map(({ level }: Wound) => level),
    woundPoints: woundPoints(sheet),
  }),
};
