import { keysOf } from '../../../engine/fields';
import { tens } from '../../../engine/numbers';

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

export function locationInWords(location: Location): string {
  return LOCATION_NAMES[location].toLowerCase();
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

export const CONDITION_NAMES = {
  bleeding: 'Bleeding',
  stunned: 'Stunned',
  fatigued: 'Fatigued',
  poisoned: 'Poisoned',
  ablaze: 'Ablaze',
  blinded: 'Blinded',
  deafened: 'Deafened',
};
export type Condition = keyof typeof CONDITION_NAMES;
export const CONDITIONS = keysOf(CONDITION_NAMES);

export const CONDITION_EFFECTS: Record<Condition, string> = {
  bleeding:
    'Each stack costs a Wound at the round’s end. At 0 Wounds they pass out, and each stack is a 10% chance of death a round. A double clots one.',
  stunned: '−10 a stack. An Endurance test at the round’s end removes 1 + SL.',
  fatigued: '−10 a stack, until they have slept.',
  poisoned: 'Each stack costs a Wound at the round’s end, and gives −10.',
  ablaze:
    'At the round’s end, d10 damage and 1 for each further stack, to the least armoured location.',
  blinded: 'Counted here. Play it by your rulebook.',
  deafened: 'Counted here. Play it by your rulebook.',
};

/** The kinds of test that a Critical Wound can hinder. */
export const TEST_NAMES = {
  all: 'All tests',
  moving: 'Moving',
  hands: 'Using that arm',
  effort: 'Hard effort',
  senses: 'Noticing',
  talking: 'Talking',
};
export type TestKind = keyof typeof TEST_NAMES;
