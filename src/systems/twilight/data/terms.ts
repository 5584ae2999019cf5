import { keysOf } from '../../../engine/fields';
import { namingLocations, type Figured } from '../../shared/figure';

export const ATTRIBUTE_NAMES = {
  STR: 'Strength',
  AGL: 'Agility',
  CON: 'Constitution',
  WILL: 'Willpower',
};
export type Attribute = keyof typeof ATTRIBUTE_NAMES;
export const ATTRIBUTES = keysOf(ATTRIBUTE_NAMES);

export const PHYSICAL_NAMES = { STR: 'STR', AGL: 'AGL', CON: 'CON' };
export type Physical = keyof typeof PHYSICAL_NAMES;
export const PHYSICAL = keysOf(PHYSICAL_NAMES);

export function isPhysical(attribute: string): attribute is Physical {
  return Object.hasOwn(PHYSICAL_NAMES, attribute);
}

export const LOCATION_NAMES = {
  head: 'Head',
  rightArm: 'Right arm',
  leftArm: 'Left arm',
  chest: 'Chest',
  abdomen: 'Abdomen',
  rightLeg: 'Right leg',
  leftLeg: 'Left leg',
};
export type Location = keyof typeof LOCATION_NAMES;
export const LOCATIONS = keysOf(LOCATION_NAMES);

export const locationName = namingLocations(LOCATION_NAMES);

export function locationInWords(location: Location, of?: Figured): string {
  return locationName(location, of).toLowerCase();
}

interface Build {
  /** The first and last faces of the location d10. */
  faces: [number, number];
  /** Base hit points are so many times CON, plus so many times STR. */
  CON: number;
  STR: number;
  stunFactor: number;
}

export const BODY: Record<Location, Build> = {
  head: { faces: [1, 1], CON: 1, STR: 0, stunFactor: 2 },
  rightArm: { faces: [2, 2], CON: 1, STR: 2, stunFactor: 0.5 },
  leftArm: { faces: [3, 3], CON: 1, STR: 2, stunFactor: 0.5 },
  chest: { faces: [4, 4], CON: 1, STR: 1, stunFactor: 1 },
  abdomen: { faces: [5, 6], CON: 1, STR: 1, stunFactor: 1.5 },
  rightLeg: { faces: [7, 8], CON: 2, STR: 1, stunFactor: 0.5 },
  leftLeg: { faces: [9, 10], CON: 2, STR: 1, stunFactor: 0.5 },
};

export function locate(face: number): Location {
  return LOCATIONS.find((location) => face <= BODY[location].faces[1]) ?? 'leftLeg';
}

export type Level = 0 | 1 | 2 | 3 | 4 | 5;
export const LEVELS = [1, 2, 3, 4, 5] as const;
export const SERIOUS = 3;
export const CRITICAL = 4;
export const DEADLY = 5;

export const LEVEL_NAMES: Record<Level, string> = {
  0: 'None',
  1: 'Light',
  2: 'Moderate',
  3: 'Serious',
  4: 'Critical',
  5: 'Deadly',
};

/** Easiest first. */
export const DIFFICULTY_NAMES = {
  easy: 'Easy',
  routine: 'Routine',
  average: 'Average',
  difficult: 'Difficult',
  formidable: 'Formidable',
  impossible: 'Impossible',
};
export type Difficulty = keyof typeof DIFFICULTY_NAMES;
export const DIFFICULTIES = keysOf(DIFFICULTY_NAMES);

/** The share of the asset to roll at or under, in hundredths so that rounding down is exact. */
export const DIFFICULTY_PERCENT: Record<Difficulty, number> = {
  easy: 200,
  routine: 150,
  average: 100,
  difficult: 50,
  formidable: 25,
  impossible: 10,
};

/** The kinds of roll that a trait can single out. */
export const TEST_NAMES = {
  physical: 'Physical tasks',
  mental: 'Mental tasks',
  medical: 'Treating others',
  endurance: '[CON + WILL] checks',
};

export const MINUTES_IN_HOUR = 60;
export const HOURS_IN_DAY = 24;
export const DAYS_IN_WEEK = 7;
