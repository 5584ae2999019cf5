import { mapValues } from '../../../src/engine/fields';
import { totalOf } from '../../../src/engine/numbers';
import { LOCATION_NAMES } from '../../../src/systems/wfrp/data/terms';
import { armourAt } from '../../../src/systems/wfrp/rules/armour';
import * as character from '../../../src/systems/wfrp/rules/character';
import { modifiersTo } from '../../../src/systems/wfrp/rules/modifiers';
import { withoutZeros, type Adapter } from '../adapter';

export const adapter: Adapter = {
  sheet: ({ armour, maxWounds, ...rest }) => ({
    S: 0,
    T: 0,
    WP: 0,
    ...rest,
    maxWounds: maxWounds || null,
    armour: typeof armour === 'number' ? mapValues(LOCATION_NAMES, () => armour) : armour,
  }),

  answer: (question, step) =>
    question.name === 'deflect' ? (step.deflect ? 'deflect' : 'take') : undefined,

  fields: (sheet) => ({
    ...sheet,
    wounds: character.woundsLeft(sheet),
    criticals: character.openCriticals(sheet).map(({ location, value }) => ({ location, value })),
    unconscious: character.isUnconscious(sheet),
    prone: character.isProne(sheet),
    conditions: withoutZeros(sheet.conditions),
    penalty: totalOf(modifiersTo(sheet)),
    armour: mapValues(LOCATION_NAMES, (_, location) => armourAt(sheet, location)),
  }),
  partial: ['armour'],
};
