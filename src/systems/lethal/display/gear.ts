/** Armour, piece by piece. */
import { BASE_ARMOUR } from '../../../engine/traits/actions';
import type { Gear } from '../../../engine/status';
import { asGear } from '../../../engine/traits/status';
import { coverInWords, covers } from '../../shared/armour';
import { LOCATIONS, type Location } from '../data/terms';
import { armourField } from '../gear';
import type { Sheet } from '../sheet';

export function armourGear(sheet: Sheet): Gear[] {
  const base = { id: BASE_ARMOUR, name: 'Armour', off: sheet.armourOff, armour: sheet.armour };
  const hasBase = LOCATIONS.some((location) => covers(armourField, sheet.armour, location));
  return [...(hasBase ? [base] : []), ...sheet.pieces].map((piece) =>
    asGear({ ...piece, name: piece.name || 'Armour' }, coverInWords(armourField, piece.armour)),
  );
}

/** The names of the pieces that are worn there. */
export function wornAt(sheet: Sheet, location: Location): string | undefined {
  const worn = sheet.pieces.filter(
    ({ off, armour }) => !off && covers(armourField, armour, location),
  );
  return worn.map(({ name }) => name).join(', ') || undefined;
}
