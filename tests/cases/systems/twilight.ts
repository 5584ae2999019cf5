import { mapValues } from '../../../src/engine/fields';
import { houseRules } from '../../../src/systems/twilight/options';
import * as character from '../../../src/systems/twilight/rules/character';
import {
  bleeding,
  stunLevel,
  surgeryAwaited,
  woundLevel,
} from '../../../src/systems/twilight/rules/tracks';
import { withoutZeros, type Adapter } from '../adapter';

export const adapter: Adapter = {
  requests(step, sheet) {
    // A case passes only hours while a wound bleeds. The app passes those of a day one by one.
    if (step.do === 'day' && bleeding(sheet, houseRules.initial).length > 0) return [];
    const medic = step.medic && { medical: 0, ...step.medic };
    const request = { action: step.do, input: { points: 0, hours: 0, ...step, medic } };
    // In a case, a rest is a whole round.
    const isRound = step.do === 'restRound';
    return isRound ? [request, { action: 'endRound', input: {} }] : [request];
  },

  answer(question, step) {
    if (question.name === 'warning') return 'accept';
    if (question.name === 'quality') return step.quality ?? 'plain';
    // Staying conscious at the end of a rest changes no field, so a case need not give that die.
    return step.do === 'restRound' ? (step.dice?.conscious ?? 1) : undefined;
  },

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
