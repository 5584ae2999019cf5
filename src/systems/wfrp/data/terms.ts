import { keysOf } from '../../../engine/fields';
import { tens } from '../../../engine/numbers';
import { namingLocations, type Figured } from '../../shared/figure';

export const LOCATION_NAMES = {
  head: 'Head',
  leftArm: 'Left arm',
  rightArm: 'Right arm',
  body: 'Body',
  leftLeg: 'Left leg',
  rightLeg: 'Right leg',
};
export type Location = keyof typeof LOCATION_NAMES;
export const LOCATIONS = keysOf(LOCATION_NAMES);

export const LOCATION_ROLLS: Record<Location, [from: number, to: number]> = {
  head: [1, 9],
  leftArm: [10, 24],
  rightArm: [25, 44],
  body: [45, 79],
  leftLeg: [80, 89],
  rightLeg: [90, 100],
};

export type TableId = 'head' | 'arm' | 'body' | 'leg';
export const TABLE_FOR: Record<Location, TableId> = {
  head: 'head',
  leftArm: 'arm',
  rightArm: 'arm',
  body: 'body',
  leftLeg: 'leg',
  rightLeg: 'leg',
};

export function locationAt(rolled: number): Location {
  return LOCATIONS.find((location) => rolled <= LOCATION_ROLLS[location][1]) ?? 'rightLeg';
}

export const locationName = namingLocations(LOCATION_NAMES);

export function locationInWords(location: Location, of?: Figured): string {
  return locationName(location, of).toLowerCase();
}

/** A d100 as the dice show it: 07, 47, 00. */
export function twoDigits(rolled: number): string {
  return `${rolled % 100}`.padStart(2, '0');
}

/** 47 gives 74, and 00 stays 00. */
export function swapDigits(rolled: number): number {
  return (rolled % 10) * 10 + (tens(rolled) % 10) || 100;
}

export function isDouble(rolled: number): boolean {
  return swapDigits(rolled) === rolled;
}

/** The conditions that have a column of their own in a Critical Wound table. */
export const WOUND_CONDITION_NAMES = {
  bleeding: 'Bleeding',
  stunned: 'Stunned',
  fatigued: 'Fatigued',
  poisoned: 'Poisoned',
  ablaze: 'Ablaze',
  blinded: 'Blinded',
  deafened: 'Deafened',
};

/** Prone and Unconscious are not among these, since they are kept as flags. */
export const CONDITION_NAMES = {
  ...WOUND_CONDITION_NAMES,
  broken: 'Broken',
  entangled: 'Entangled',
  surprised: 'Surprised',
};
export type Condition = keyof typeof CONDITION_NAMES;
export const CONDITIONS = keysOf(CONDITION_NAMES);

function plainly(written: string): string {
  return written.trim().toLowerCase();
}

/**
 * A condition's id is the rules' own key or, for one that the table has made up, its name. This
 * gives the key that an id stands for, or that someone meant by typing a name, if there is one.
 */
export function conditionCalled(written: string): Condition | undefined {
  const plain = plainly(written);
  return CONDITIONS.find((key) => key === plain || plainly(CONDITION_NAMES[key]) === plain);
}

export function isSameCondition(one: string, other: string): boolean {
  return (conditionCalled(one) ?? plainly(one)) === (conditionCalled(other) ?? plainly(other));
}

export function conditionName(id: string): string {
  const known = conditionCalled(id);
  return known ? CONDITION_NAMES[known] : id;
}

export interface Stacks {
  id: string;
  stacks: number;
}

/** "Bleeding 2". Nobody is more than Surprised, so that has no number. */
export function stacksInWords({ id, stacks }: Stacks): string {
  return conditionCalled(id) === 'surprised' ? conditionName(id) : `${conditionName(id)} ${stacks}`;
}

export const CONDITION_EFFECTS: Record<Condition, string> = {
  bleeding:
    'Each stack costs a Wound at the round’s end. At 0 Wounds they pass out, and each stack is a 10% chance of death a round. A double clots one.',
  stunned: 'No action, and −10 a stack. An Endurance test at the round’s end removes 1 + SL.',
  fatigued: '−10 a stack, until they have slept.',
  poisoned: 'Each stack costs a Wound at the round’s end, and gives −10.',
  ablaze:
    'At the round’s end, d10 damage and 1 for each further stack, to the least armoured location.',
  blinded: '−10 a stack to tests of sight. One stack ends every second round.',
  deafened: '−10 a stack to tests of hearing. One stack ends every second round.',
  broken:
    '−10 a stack to all but fleeing and hiding. A Cool test at the round’s end removes 1 + SL.',
  entangled: '−10 a stack to tests that need movement, until you remove it.',
  surprised: 'No action, until the round ends.',
};

export const PRONE_EFFECT =
  '−20 to tests that need movement, until they stand, which takes at least 1 Wound.';

/** The kinds of test that a Critical Wound, a condition or a trait can single out. */
export const TEST_NAMES = {
  all: 'All tests',
  melee: 'Melee attacks',
  ranged: 'Ranged attacks',
  moving: 'Movement tests',
  hands: 'Tests with the hurt arm',
  effort: 'Strenuous tests',
  senses: 'Perception tests',
  sight: 'Sight tests',
  hearing: 'Hearing tests',
  talking: 'Speech tests',
  fleeing: 'Fleeing and hiding',
};
export type TestKind = keyof typeof TEST_NAMES;

/** A test of one kind is also hindered by whatever hinders these. */
export const TEST_NEEDS: Partial<Record<TestKind, TestKind[]>> = {
  melee: ['sight', 'moving'],
  ranged: ['sight'],
  senses: ['sight', 'hearing'],
  sight: ['senses'],
  hearing: ['senses'],
  fleeing: ['moving'],
};

export const SIZE_WORDS: Record<number, string> = {
  [-3]: 'Tiny',
  [-2]: 'Little',
  [-1]: 'Small',
  0: 'Average',
  1: 'Large',
  2: 'Enormous',
  3: 'Monstrous',
};

export const QUALITY_NAMES = {
  damaging: 'Damaging',
  impact: 'Impact',
  impale: 'Impale',
  penetrating: 'Penetrating',
  hack: 'Hack',
  undamaging: 'Undamaging',
};
export type Quality = keyof typeof QUALITY_NAMES;
export const QUALITIES = keysOf(QUALITY_NAMES);

export const QUALITY_EFFECTS: Record<Quality, string> = {
  damaging: 'Uses the higher of the SL and the attack roll’s units digit.',
  impact: 'Adds the attack roll’s units digit.',
  impale: 'A multiple of 10 is a Critical Hit too, worth its tens digit.',
  penetrating: 'Ignores 1 point of armour, and all that is not metal.',
  hack: 'The location loses 1 armour point.',
  undamaging: 'Armour counts double, and there is no minimum of 1 Wound.',
};
