/** The DV at a location: the sheet's own armour, the pieces worn, and natural armour under it all. */
import type { Modifier } from '../../../engine/numbers';
import { nameOf } from '../../../engine/traits';
import { asNew, layerTerms, totalLeft, wearDown, type Layer } from '../../shared/armour';
import type { DamageType, Location } from '../data/terms';
import type { Sheet } from '../sheet';
import { traitWith } from './character';

function wornLayers(sheet: Sheet, location: Location, type: DamageType): Layer[] {
  const own = {
    name: '',
    adds: false,
    off: sheet.armourOff,
    armour: sheet.armour,
    wear: sheet.wear,
  };
  return [own, ...sheet.pieces]
    .filter(({ off }) => !off)
    .map(({ name, adds, armour, wear }) => ({
      name,
      adds,
      full: armour[location][type],
      lost: wear[location][type],
      lose: (points) => void (wear[location][type] += points),
    }));
}

/** Machine or Natural Armour, whichever is higher. Neither helps against Warp. */
function naturalLayers(sheet: Sheet, location: Location, type: DamageType): Layer[] {
  const trait = type === 'W' ? undefined : traitWith(sheet, 'naturalArmour');
  if (!trait) return [];
  const wear = sheet.naturalWear[location];
  const lose = (points: number): void => void (wear[type] += points);
  return [{ name: nameOf(trait), adds: true, full: trait.naturalArmour, lost: wear[type], lose }];
}

function layersAt(sheet: Sheet, location: Location, type: DamageType): Layer[] {
  return [...wornLayers(sheet, location, type), ...naturalLayers(sheet, location, type)];
}

export function armourAt(sheet: Sheet, location: Location, type: DamageType): number {
  return totalLeft(layersAt(sheet, location, type));
}

export function fullArmourAt(sheet: Sheet, location: Location, type: DamageType): number {
  return totalLeft(layersAt(sheet, location, type).map(asNew));
}

/** What makes up the DV there, for the working. */
export function armourTerms(sheet: Sheet, location: Location, type: DamageType): Modifier[] {
  const terms = layerTerms(layersAt(sheet, location, type), 'Armour');
  return terms.length > 0 ? terms : [{ label: 'Armour', value: 0 }];
}

/** Takes up to so many points off the DV there, from natural armour last. Gives how many it took. */
export function loseArmour(
  sheet: Sheet,
  location: Location,
  type: DamageType,
  points: number,
): number {
  const lost = wearDown(wornLayers(sheet, location, type), points);
  return lost + wearDown(naturalLayers(sheet, location, type), points - lost);
}
