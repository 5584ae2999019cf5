/** Armour, piece by piece. */
import { BASE_ARMOUR } from '../../../engine/trait-actions';
import type { Gear } from '../../../engine/status';
import { asGear } from '../../../engine/trait-status';
import { span } from '../../../engine/words';
import { DAMAGE_TYPES, LOCATIONS, locationInWords, type Location } from '../data/terms';
import type { Sheet } from '../sheet';

type Armour = Sheet['armour'];

function covers(armour: Armour, location: Location): boolean {
  return DAMAGE_TYPES.some((type) => armour[location][type] > 0);
}

/** "3: arms, torso, groin". */
export function coverInWords(armour: Armour): string {
  const covered = LOCATIONS.filter((location) => covers(armour, location));
  if (covered.length === 0) return 'Covers nothing';
  const values = covered.flatMap((location) => {
    const { W: warp, ...others } = armour[location];
    return warp > 0 ? [warp, ...Object.values(others)] : Object.values(others);
  });
  const places = covered
    .map(locationInWords)
    .join(', ')
    .replace('right arm, left arm', 'arms')
    .replace('right leg, left leg', 'legs');
  return `${span(...values)}: ${covered.length === LOCATIONS.length ? 'all over' : places}`;
}

export function armourGear(sheet: Sheet): Gear[] {
  const base = { id: BASE_ARMOUR, name: 'Armour', off: sheet.armourOff, armour: sheet.armour };
  const hasBase = LOCATIONS.some((location) => covers(sheet.armour, location));
  return [...(hasBase ? [base] : []), ...sheet.pieces].map((piece) =>
    asGear({ ...piece, name: piece.name || 'Armour' }, coverInWords(piece.armour)),
  );
}

/** The names of the pieces that are worn there. */
export function wornAt(sheet: Sheet, location: Location): string | undefined {
  const worn = sheet.pieces.filter(({ off, armour }) => !off && covers(armour, location));
  return worn.map(({ name }) => name).join(', ') || undefined;
}
