/** Armour, piece by piece. */
import type { Gear } from '../../../engine/status';
import { BASE_ARMOUR } from '../../../engine/traits/actions';
import { asGear } from '../../../engine/traits/status';
import { coverInWords } from '../../shared/armour';
import { armourField } from '../data/gear';
import { LOCATIONS, type Location } from '../data/terms';
import type { Sheet } from '../sheet';

export function armourGear(sheet: Sheet): Gear[] {
  const { armour, armourOff, softArmour, pieces } = sheet;
  const base = { id: BASE_ARMOUR, name: '', off: armourOff, armour, metal: !softArmour };
  const hasBase = LOCATIONS.some((location) => armour[location] > 0);
  return [...(hasBase ? [base] : []), ...pieces].map((piece) =>
    asGear(
      { ...piece, name: piece.name || 'Armour' },
      `${coverInWords(armourField, piece.armour)}${piece.metal ? ' · metal' : ''}`,
    ),
  );
}

/** The names of the pieces that are worn there. */
export function coveringAt(sheet: Sheet, location: Location): string | undefined {
  const worn = sheet.pieces.filter(({ off, armour }) => !off && armour[location] > 0);
  return worn.map(({ name }) => name).join(', ') || undefined;
}
