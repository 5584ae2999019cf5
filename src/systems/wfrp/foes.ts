import { flag, group, mapValues, integer, type Data } from '../../engine/fields';
import { commonFields, fearField } from '../../engine/fight';
import { defineFoes } from '../../engine/system';
import { listOf } from '../shared/bestiary';
import { LOCATION_NAMES, SIZE_WORDS } from './data/terms';
import { REGENERATION } from './data/weapons';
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
    melee: integer('Melee skill', {
      initial: 30,
      max: 200,
      hint: 'With 0, attacks are not rolled.',
    }),
    ranged: integer('Ranged skill', { initial: 30, max: 200 }),
    S: integer('Strength', { initial: 30, max: 200, rare: true }),
    WP: integer('Willpower', { initial: 30, max: 200, rare: true }),
    dodge: integer('Dodge skill', { initial: 30, max: 200, rare: true }),
    fear: { ...fearField, rare: true },
    size: integer('Size', { min: -3, max: 3, words: SIZE_WORDS, rare: true }),
    regenerates: flag('Regeneration', {
      rare: true,
      hint: 'd10 Wounds a round, but none lost to fire.',
    }),
    softArmour: flag('Their armour is not metal', { rare: true }),
    suddenDeath: flag('Sudden Death in a group', {
      initial: true,
      hint: 'For minor foes: a Critical Wound over TB kills, and any other knocks them out.',
    }),
    suddenDeathAlone: flag('Sudden Death for a lone foe', { rare: true }),
    fourLegged: { ...commonFields.fourLegged, rare: true },
  }),
  build: ({ suddenDeathAlone, regenerates, ...input }, count) => ({
    ...input,
    armour: evenArmour(input.armour),
    traits: regenerates ? listOf(REGENERATION) : [],
    suddenDeath: count > 1 ? input.suddenDeath : suddenDeathAlone,
  }),
  describe: (sheet: Sheet) =>
    [
      `${maxWounds(sheet)} Wounds`,
      sheet.size !== 0 && SIZE_WORDS[sheet.size],
      sheet.fear > 0 && `Fear ${sheet.fear}`,
      sheet.suddenDeath && 'Sudden Death',
    ]
      .filter(Boolean)
      .join(', '),
  promote: () => ({ suddenDeath: false }),
});
