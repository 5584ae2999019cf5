/** Armour points, from the sheet's own numbers and from the pieces that are worn. */
import type { Modifier } from '../../../engine/numbers';
import { activeTraits } from '../../../engine/traits';
import { asNew, layerTerms, totalLeft, wearDown, type Layer } from '../../shared/armour';
import type { Location } from '../data/terms';
import type { Sheet } from '../sheet';

/** Metal comes first, since it is worn outermost. */
function layersAt(sheet: Sheet, location: Location): (Layer & { metal: boolean })[] {
  const { armour, wear, armourOff: off, softArmour } = sheet;
  const own = { name: '', adds: false, metal: !softArmour, off, armour, wear };
  return [own, ...sheet.pieces]
    .filter((piece) => !piece.off)
    .toSorted((one, other) => Number(other.metal) - Number(one.metal))
    .map((piece) => ({
      ...piece,
      full: piece.armour[location],
      lost: piece.wear[location],
      lose: (points) => void (piece.wear[location] += points),
    }));
}

/** Before any has been lost. */
export function fullArmourAt(sheet: Sheet, location: Location): number {
  return totalLeft(layersAt(sheet, location).map(asNew));
}

export function armourAt(sheet: Sheet, location: Location): number {
  return totalLeft(layersAt(sheet, location));
}

export function armourTerms(sheet: Sheet, location: Location): Modifier[] {
  return layerTerms(layersAt(sheet, location), 'Armour');
}

export function metalAt(sheet: Sheet, location: Location): number {
  return totalLeft(layersAt(sheet, location).filter(({ metal }) => metal));
}

export function loseArmourPoint(sheet: Sheet, location: Location): void {
  wearDown(layersAt(sheet, location), 1);
}

export function shieldOf(sheet: Sheet): number {
  return Math.max(0, ...activeTraits(sheet).map(({ shield }) => shield));
}
