import { mapValues } from '../../../src/engine/fields';
import { totalOf } from '../../../src/engine/numbers';
import { LOCATION_NAMES, TYPE_NAMES } from '../../../src/systems/lethal/data/terms';
import { presets } from '../../../src/systems/lethal/presets';
import { armourAt } from '../../../src/systems/lethal/rules/armour';
import * as character from '../../../src/systems/lethal/rules/character';
import { withoutZeros, type Adapter } from '../adapter';

const NEEDS_MEDIC = ['staunch', 'transfuse', 'graft', 'treatInfection'];

/** A case names a talent as `trueGrit`, and the preset is "True Grit". */
function talent(id: string) {
  const preset = presets.traits.find(
    ({ name }) => (name as string).replaceAll(' ', '').toLowerCase() === id.toLowerCase(),
  );
  if (!preset) throw new Error(`There is no trait "${id}".`);
  return { ...preset, id };
}

export const adapter: Adapter = {
  sheet({ traits, field, ...character }) {
    const gear = field && {
      name: 'Field',
      kind: 'gear',
      field: field.rating,
      overload: field.overload,
    };
    return {
      ...character,
      traits: [...(traits ?? []).map(talent), ...(gear ? [{ ...gear, id: 'field' }] : [])],
    };
  },

  requests(step, sheet) {
    if (step.do === 'heal') return [{ action: 'healNow', input: step }];
    if (step.do === 'recover') {
      // The app refuses an order for more than is owed. A case buys back as much as there is.
      const points = Math.min(step.points ?? 0, sheet.tcd[step.characteristic] ?? 0);
      return [{ action: 'recover', input: { ...step, points } }];
    }
    if (NEEDS_MEDIC.includes(step.do) && !step.medic) return [];
    const medic = step.medic && { skill: 0, intBonus: 0, ...step.medic };
    const donor = { species: step.donor };
    const input = { points: 0, halfHours: 0, ...step, medic, donor };
    // These two are a number, where 0 is the quality at 0, or else they are off.
    for (const quality of ['concussive', 'toxic'])
      if (input[quality] === false) input[quality] = null;
    return [{ action: step.do, input }];
  },

  // How far a dead hand's weapon flies changes no field, so a case need not give it.
  answer: (question, step) => (question.name === 'flung' ? (step.dice?.scatter ?? 1) : undefined),

  fields: (sheet, options) => ({
    ...sheet,
    status: character.injuryStatus(sheet),
    boxes: [1, 2, 3, 4, 5].map((box) => sheet.boxes[box]),
    takenOut: character.isTakenOut(sheet),
    tb: character.toughnessBonus(sheet, options),
    fieldOn: character.workingField(sheet) !== undefined,
    tcd: withoutZeros(sheet.tcd),
    pcd: withoutZeros(sheet.pcd),
    penalty: totalOf(character.penalties(sheet)),
    armour: mapValues(LOCATION_NAMES, (_, location) =>
      mapValues(TYPE_NAMES, (__, type) => armourAt(sheet, location, type)),
    ),
  }),
  partial: ['armour'],
};
