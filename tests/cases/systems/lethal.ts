import { mapValues } from '../../../src/engine/fields';
import { totalOf } from '../../../src/engine/numbers';
import { LOCATION_NAMES, TYPE_NAMES } from '../../../src/systems/lethal/data/terms';
import * as character from '../../../src/systems/lethal/rules/character';
import { withoutZeros, type Adapter } from '../adapter';

const NEEDS_MEDIC = ['staunch', 'transfuse', 'graft', 'treatInfection'];

export const adapter: Adapter = {
  requests(step) {
    if (NEEDS_MEDIC.includes(step.do) && !step.medic) return [];
    const medic = step.medic && { skill: 0, intBonus: 0, ...step.medic };
    const donor = { species: step.donor };
    return [{ action: step.do, input: { points: 0, halfHours: 0, ...step, medic, donor } }];
  },

  // How far a dead hand's weapon flies changes no field, so a case need not give it.
  answer: (question, step) => (question.name === 'flung' ? (step.dice?.scatter ?? 1) : undefined),

  fields: (sheet, options) => ({
    ...sheet,
    status: character.injuryStatus(sheet),
    boxes: [1, 2, 3, 4, 5].map((box) => sheet.boxes[box]),
    takenOut: character.isTakenOut(sheet),
    tb: character.toughnessBonus(sheet, options),
    tcd: withoutZeros(sheet.tcd),
    pcd: withoutZeros(sheet.pcd),
    penalty: totalOf(character.penalties(sheet)),
    armour: mapValues(LOCATION_NAMES, (_, location) =>
      mapValues(TYPE_NAMES, (__, type) => character.armourAt(sheet, location, type)),
    ),
  }),
  partial: ['armour'],
};
