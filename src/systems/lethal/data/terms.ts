import { keysOf } from '../../../engine/fields';
import { namingLocations, type Figured } from '../../shared/figure';

export const CHARACTERISTIC_NAMES = {
  CC: 'Close Combat',
  RC: 'Ranged Combat',
  S: 'Strength',
  T: 'Toughness',
  Ag: 'Agility',
  Int: 'Intelligence',
  Per: 'Perception',
  WP: 'Willpower',
  Fel: 'Fellowship',
};
export type Characteristic = keyof typeof CHARACTERISTIC_NAMES;
export const CHARACTERISTICS = keysOf(CHARACTERISTIC_NAMES);

export const TYPE_NAMES = { E: 'Energy', I: 'Impact', R: 'Rending', X: 'Explosive', W: 'Warp' };
export type DamageType = keyof typeof TYPE_NAMES;
export const DAMAGE_TYPES = keysOf(TYPE_NAMES);

export const LOCATION_NAMES = {
  head: 'Head',
  rightArm: 'Right arm',
  leftArm: 'Left arm',
  torso: 'Torso',
  groin: 'Groin',
  rightLeg: 'Right leg',
  leftLeg: 'Left leg',
};
export type Location = keyof typeof LOCATION_NAMES;
export const LOCATIONS = keysOf(LOCATION_NAMES);

/** Where each face of the d10 lands. */
export const LOCATION_BY_FACE: Location[] = [
  'head',
  'rightArm',
  'leftArm',
  'torso',
  'torso',
  'torso',
  'torso',
  'groin',
  'rightLeg',
  'leftLeg',
];

export function locate(face: number): Location {
  return LOCATION_BY_FACE[face - 1] ?? 'torso';
}

export const STANCE_NAMES = { standing: 'Standing', kneeling: 'Kneeling', prone: 'Prone' };
export type Stance = keyof typeof STANCE_NAMES;

export const HUMAN_SIZE = 4;
export const SIZE_WORDS: Record<number, string> = {
  1: 'Minuscule',
  2: 'Puny',
  3: 'Scrawny',
  4: 'Average',
  5: 'Hulking',
  6: 'Enormous',
  7: 'Massive',
  8: 'Immense',
  9: 'Monumental',
  10: 'Titanic',
};

export const SPECIES_NAMES = { human: 'Human', abhuman: 'Abhuman', xenos: 'Xenos' };
export type Species = keyof typeof SPECIES_NAMES;

/** Names both a hit's category and a box of the track. */
const CATEGORY_NAMES = ['Uninjured', 'Light', 'Heavy', 'Serious', 'Acute', 'Crippling', 'Lethal'];
export const CRIPPLING = 5;
export const LETHAL = 6;

export function categoryName(category: number): string {
  return CATEGORY_NAMES[category] ?? '';
}

export const locationName = namingLocations(LOCATION_NAMES);

export function locationInWords(location: Location, of?: Figured): string {
  return locationName(location, of).toLowerCase();
}
