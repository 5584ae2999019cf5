import { flag, group, mapValues, integer, type Data } from '../../engine/fields';
import { defineFoes } from '../../engine/system';
import { LOCATION_NAMES } from './data/terms';
import { maxWounds } from './rules/character';
import type { Sheet } from './sheet';

export function evenArmour(points: number): Data {
  return mapValues(LOCATION_NAMES, () => points);
}

export const foes = defineFoes({
  input: group('Foes', {
    T: integer('Toughness', { initial: 30, max: 200 }),
    maxWounds: integer('Wounds', { initial: 12, min: 1 }),
    armour: integer('Armour', { max: 99 }),
    I: integer('Initiative', { initial: 30, max: 200 }),
    S: integer('Strength', { initial: 30, max: 200, rare: true }),
    melee: integer('Melee skill', {
      max: 200,
      rare: true,
      hint: 'With 0, attacks are not rolled.',
    }),
    ranged: integer('Ranged skill', { max: 200, rare: true }),
    softArmour: flag('Their armour is not metal', { rare: true }),
    suddenDeath: flag('Sudden Death in a group', {
      initial: true,
      hint: 'For minor foes: a Critical Wound over TB kills, and any other knocks them out.',
    }),
    suddenDeathAlone: flag('Sudden Death for a lone foe'),
  }),
  build: ({ suddenDeathAlone, ...input }, count) => ({
    ...input,
    armour: evenArmour(input.armour),
    suddenDeath: count > 1 ? input.suddenDeath : suddenDeathAlone,
  }),
  describe: (sheet: Sheet) =>
    `${maxWounds(sheet)} Wounds${sheet.suddenDeath ? ', Sudden Death' : ''}`,
  promote: () => ({ suddenDeath: false }),
});
