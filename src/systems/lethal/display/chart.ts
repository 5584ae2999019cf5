/** The track and the body chart. */
import { range } from '../../../engine/numbers';
import type { Cell, Region, Severity, Step, Track } from '../../../engine/status';
import {
  DAMAGE_TYPES,
  LETHAL,
  LOCATIONS,
  LOCATION_BY_FACE,
  LOCATION_NAMES,
  TYPE_NAMES,
  categoryName,
  type DamageType,
  type Location,
} from '../data/terms';
import { armourAt, injuryStatus, type BoxNumber } from '../rules/character';
import { openInjuries } from '../rules/track';
import type { Sheet } from '../sheet';

export function injuryTrack(sheet: Sheet): Track {
  const status = injuryStatus(sheet);
  const boxes = range(0, LETHAL).map((box) => {
    const damage = box === 0 ? 0 : sheet.boxes[box as BoxNumber];
    const notes = openInjuries(sheet)
      .filter((injury) => injury.box === box)
      .map(({ location, type, effects }): Step => {
        const where = `${LOCATION_NAMES[location]}, ${TYPE_NAMES[type]}`;
        return { label: `${where}: ${effects || 'no further effect'}` };
      });
    return {
      label: categoryName(box),
      value: damage > 0 ? `${damage}` : undefined,
      severity: box as Severity,
      marked: damage > 0,
      current: box === status,
      notes,
    };
  });
  return { label: 'Injury status', boxes };
}

export function regions(sheet: Sheet): Region[] {
  const hasWarpArmour = LOCATIONS.some((location) => sheet.armour[location].W > 0);
  const types = DAMAGE_TYPES.filter((type) => type !== 'W' || hasWarpArmour);

  return LOCATIONS.map((location) => {
    const { count, worst } = sheet.scars[location];
    const scars = { count, label: categoryName(worst), severity: worst as Severity };
    return {
      id: location,
      label: LOCATION_NAMES[location],
      parts: [location],
      rolls: facesOf(location),
      injury: worstInjury(sheet, location),
      cells: types.map((type) => armourCell(sheet, location, type)),
      scars: count > 0 ? scars : undefined,
    };
  });
}

function facesOf(location: Location): string {
  const first = LOCATION_BY_FACE.indexOf(location) + 1;
  const last = LOCATION_BY_FACE.lastIndexOf(location) + 1;
  return first === last ? `${first}` : `${first}–${last}`;
}

function worstInjury(sheet: Sheet, location: Location): Region['injury'] {
  const here = openInjuries(sheet).filter((injury) => injury.location === location);
  const box = Math.max(0, ...here.map((injury) => injury.box));
  const lost = sheet.maimings.some(
    ({ kind, replaced, ...maiming }) =>
      maiming.location === location && !replaced && (kind === 'arm' || kind === 'leg'),
  );
  if (box === 0) return lost ? { mark: '', label: 'lost', severity: 5, lost } : undefined;
  const label = `${categoryName(box)} injury${lost ? ', lost' : ''}`;
  return { mark: `${box}`, label, severity: box as Severity, lost };
}

function armourCell(sheet: Sheet, location: Location, type: DamageType): Cell {
  const full = sheet.armour[location][type];
  const left = armourAt(sheet, location, type);
  const cell = { heading: type, label: `${TYPE_NAMES[type]} armour`, value: `${left}` };
  return left < full ? { ...cell, severity: 4, note: `worn from ${full}` } : cell;
}
