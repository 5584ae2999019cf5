/** A four-legged body has the same locations under the same rules, and other names for some. */

export interface Figured {
  fourLegged: boolean;
}

const FOUR_LEGGED_NAMES: Record<string, string> = {
  rightArm: 'Right foreleg',
  leftArm: 'Left foreleg',
  rightLeg: 'Right hind leg',
  leftLeg: 'Left hind leg',
  torso: 'Body',
  groin: 'Belly',
  abdomen: 'Belly',
};

/** Gives the function that names a location on someone's body. With nobody given, it is a human's. */
export function namingLocations<Location extends string>(
  names: Record<Location, string>,
): (location: Location, of?: Figured) => string {
  return (location, of) => (of?.fourLegged && FOUR_LEGGED_NAMES[location]) || names[location];
}
