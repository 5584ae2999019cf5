/** Armour points, from the sheet's own numbers and from the pieces that are worn. */
import { wornValue } from '../../../engine/fight';
import { activeTraits } from '../../../engine/traits';
import type { Location } from '../data/terms';
import type { Sheet } from '../sheet';

/** Before any has been lost. */
export function fullArmourAt(sheet: Sheet, location: Location): number {
  return wornValue(
    sheet.armourOff ? 0 : sheet.armour[location],
    sheet.pieces,
    ({ armour }) => armour[location],
  );
}

export function armourAt(sheet: Sheet, location: Location): number {
  return Math.max(0, fullArmourAt(sheet, location) - sheet.wear[location]);
}

/** Lost points come off the metal first, since it is worn outermost. */
export function metalAt(sheet: Sheet, location: Location): number {
  const base = sheet.softArmour || sheet.armourOff ? 0 : sheet.armour[location];
  const metal = sheet.pieces.filter((piece) => piece.metal);
  const full = wornValue(base, metal, ({ armour }) => armour[location]);
  return Math.max(0, full - sheet.wear[location]);
}

export function shieldOf(sheet: Sheet): number {
  return Math.max(0, ...activeTraits(sheet).map(({ shield }) => shield));
}
