import { mapValues } from '../../../src/engine/fields';
import * as character from '../../../src/systems/twilight/rules/character';
import { stunLevel, surgeryAwaited, woundLevel } from '../../../src/systems/twilight/rules/tracks';
import { withoutZeros, type Adapter } from '../adapter';

export const adapter: Adapter = {
  requests(step) {
    const medic = step.medic && { medical: 0, ...step.medic };
    return [{ action: step.do, input: { points: 0, hours: 0, ...step, medic } }];
  },

  answer: (question, step) => (question.name === 'quality' ? (step.quality ?? 'plain') : undefined),

  fields: (sheet, options) => ({
    ...sheet,
    damage: withoutZeros(sheet.damage),
    lost: withoutZeros(sheet.lost),
    woundLevel: woundLevel(sheet, options),
    stunLevel: stunLevel(sheet, options),
    initiative: character.initiative(sheet, options),
    threat: character.threat(sheet, options),
    unconscious: character.isUnconscious(sheet, options),
    awaits: mapValues(sheet.care, (_, site: any) => surgeryAwaited(sheet, options, site)),
  }),
};
