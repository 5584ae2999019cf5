/** Builds the gear that presets, samples, foes and the rules all need. */
import type { Data } from '../../engine/fields';
import { LOCATIONS, locationInWords, type Location } from './data/terms';
import type { Trait } from './gear';

export const VEST: Location[] = ['torso', 'groin'];
export const COAT: Location[] = ['rightArm', 'leftArm', ...VEST];
export const LEGS: Location[] = ['rightLeg', 'leftLeg'];

/** The same DV at each of these locations, against everything but Warp. */
export function covering(value: number, locations: Location[] = LOCATIONS): Data {
  const byType = { E: value, I: value, R: value, X: value };
  return Object.fromEntries(locations.map((location) => [location, byType]));
}

export function bionicLimb(location: Location): Partial<Trait> {
  return { name: `Bionic ${locationInWords(location)}`, kind: 'bionic', location, extraTB: 2 };
}
