/** The track and the body chart. */
import { range } from '../../../engine/numbers';
import type { Cell, Injury, Region, Severity, Step, Track } from '../../../engine/status';
import { span } from '../../../engine/words';
import { coveringAt } from '../../shared/worn-armour';
import { isLimb } from '../data/maimings';
import {
  DAMAGE_TYPES,
  LETHAL,
  LOCATIONS,
  LOCATION_BY_FACE,
  locationName,
  TYPE_NAMES,
  categoryName,
  type DamageType,
  type Location,
} from '../data/terms';
import { armourField } from '../gear';
import type { Options } from '../options';
import { armourAt, fullArmourAt } from '../rules/armour';
import { injuryStatus, toughnessBonus, type BoxNumber } from '../rules/character';
import { openInjuries } from '../rules/track';
import type { Sheet } from '../sheet';

/** The chart of the effects sheet that each location is looked up in. */
/** Both arms share their rows, and so do both legs. */
const SHARES_ROWS: Partial<Record<Location, Location>> = {
  leftArm: 'rightArm',
  leftLeg: 'rightLeg',
};

/** The damage past armour that makes a hit of this category. */
export function damageBand(category: number, bonus: number): string {
  const least = category === 0 ? 0 : category * bonus + 1;
  return category === LETHAL ? `${least}+` : span(least, (category + 1) * bonus);
}

/** Versions 0.1 and 0.2 also stored with an injury what passes, or is counted elsewhere on the sheet. */
const PASSING =
  /^((Stunned|Dazed) · \d+ turns?|(Bleeding|Fatigue|Physical Corruption) \+\d+|Kneeling|Prone|(Drops|Both hands drop) what is held · .+ m)$/;

function lastingAmong(effects: string): string {
  return effects
    .split(', ')
    .filter((effect) => !PASSING.test(effect))
    .join(', ');
}

export function injuryTrack(sheet: Sheet, options: Options): Track {
  const status = injuryStatus(sheet);
  const boxes = range(0, LETHAL).map((box) => {
    const damage = box === 0 ? 0 : sheet.boxes[box as BoxNumber];
    const notes = openInjuries(sheet)
      .filter((injury) => injury.box === box)
      .map(({ location, type, effects }): Step => {
        const where = `${locationName(location, sheet)}, ${TYPE_NAMES[type]}`;
        return { label: `${where}: ${lastingAmong(effects) || 'no further effect'}` };
      });
    return {
      label: categoryName(box),
      value: damage > 0 ? `${damage}` : undefined,
      band: damageBand(box, toughnessBonus(sheet, options)),
      severity: box as Severity,
      marked: damage > 0,
      current: box === status,
      notes,
    };
  });
  return { label: 'Injury status', boxes };
}

export function rowId(location: Location, type: DamageType, box: number): string {
  return `${SHARES_ROWS[location] ?? location} ${type} ${box}`;
}

export function injuries(sheet: Sheet, options: Options): Injury[] {
  return openInjuries(sheet)
    .toSorted((one, other) => other.box - one.box)
    .map(({ box, location, type, effects }) => ({
      box: categoryName(box),
      severity: box as Severity,
      name: locationName(location, sheet),
      effects: lastingAmong(effects) || 'No lasting effect',
      row: options.effectsFrom === 'status' ? rowId(location, type, box) : undefined,
    }));
}

/** The lowest and the highest DV anywhere on the body. Few have any against Warp, so it is left out. */
export function armourInWords(sheet: Sheet): string {
  const types = DAMAGE_TYPES.filter((type) => type !== 'W');
  const values = LOCATIONS.flatMap((place) => types.map((type) => armourAt(sheet, place, type)));
  return `Armour ${span(...values)}`;
}

export function regions(sheet: Sheet): Region[] {
  const hasWarpArmour = LOCATIONS.some((location) => fullArmourAt(sheet, location, 'W') > 0);
  const types = DAMAGE_TYPES.filter((type) => type !== 'W' || hasWarpArmour);

  return LOCATIONS.map((location) => {
    const { count, worst } = sheet.scars[location];
    const scars = { count, label: categoryName(worst), severity: worst as Severity };
    return {
      id: location,
      label: locationName(location, sheet),
      parts: [location],
      rolls: facesOf(location),
      injury: worstInjury(sheet, location),
      bionic: isBionic(sheet, location),
      covering: coveringAt(armourField, sheet, location),
      shield: location === sheet.shieldArm && sheet.shield > 0 ? sheet.shield : undefined,
      cells: types.map((type) => armourCell(sheet, location, type)),
      scars: count > 0 ? scars : undefined,
    };
  });
}

function facesOf(location: Location): string {
  const first = LOCATION_BY_FACE.indexOf(location) + 1;
  const last = LOCATION_BY_FACE.lastIndexOf(location) + 1;
  return span(first, last);
}

/** The latest loss of the limb there, since a bionic can be lost in its turn. */
function lostLimb(sheet: Sheet, location: Location): Sheet['maimings'][number] | undefined {
  return sheet.maimings.findLast(
    (maiming) => maiming.location === location && isLimb(maiming.kind),
  );
}

function isBionic(sheet: Sheet, location: Location): boolean {
  const hasTrait = sheet.traits.some(
    (each) => each.kind === 'bionic' && each.location === location,
  );
  return lostLimb(sheet, location)?.replaced ?? hasTrait;
}

function worstInjury(sheet: Sheet, location: Location): Region['injury'] {
  const here = openInjuries(sheet).filter((injury) => injury.location === location);
  const box = Math.max(0, ...here.map((injury) => injury.box));
  const lost = lostLimb(sheet, location)?.replaced === false;
  if (box === 0) return lost ? { mark: 'Lost', label: 'lost', severity: 5, lost } : undefined;
  const label = `${categoryName(box)} injury${lost ? ', lost' : ''}`;
  return { mark: categoryName(box), label, severity: box as Severity, lost };
}

function armourCell(sheet: Sheet, location: Location, type: DamageType): Cell {
  const full = fullArmourAt(sheet, location, type);
  const left = armourAt(sheet, location, type);
  const cell = { heading: type, label: `${TYPE_NAMES[type]} armour`, value: `${left}` };
  return left < full ? { ...cell, severity: 4, note: `worn from ${full}` } : cell;
}
