/** The tracks and the body chart. */
import { range } from '../../../engine/numbers';
import type { Box, Cell, Injury, Region, Severity, Step, Track } from '../../../engine/status';
import { rowId } from '../../../engine/system/tables';
import { counted } from '../../../engine/words';
import { coveringAt } from '../../shared/worn-armour';
import { armourField } from '../data/gear';
import { penaltyInWords } from '../data/row';
import {
  LOCATIONS,
  locationName,
  LOCATION_ROLLS,
  TABLE_FOR,
  twoDigits,
  type Location,
} from '../data/terms';
import { whenItHeals } from '../recovery';
import { armourAt, fullArmourAt, shieldOf } from '../rules/armour';
import {
  isUnconscious,
  maxWounds,
  nameOf,
  openCriticals,
  toughnessBonus,
  woundsLeft,
} from '../rules/character';
import type { Sheet } from '../sheet';

/** The most boxes that a phone has room for. */
const MOST_BOXES = 7;

export function severityOf(value: number): Severity {
  return value <= 2 ? 2 : value <= 5 ? 3 : value <= 8 ? 4 : 5;
}

export function woundsSeverity(sheet: Sheet): Severity {
  const left = woundsLeft(sheet);
  if (left === 0) return isUnconscious(sheet) ? 5 : 4;
  return sheet.lost === 0 ? 0 : 2 * left > maxWounds(sheet) ? 1 : 2;
}

/** Wounds, and then a box for each Critical Wound up to the one that is more than TB. */
export function woundTrack(sheet: Sheet): Track {
  const open = openCriticals(sheet);
  const deadly = sheet.suddenDeath ? 1 : toughnessBonus(sheet) + 1;
  const last = Math.max(deadly, open.length);
  const wounds: Box = {
    label: 'Wounds left',
    value: `${woundsLeft(sheet)}`,
    severity: woundsSeverity(sheet),
    marked: false,
    current: true,
    notes: woundsNotes(sheet),
  };
  const first = Math.max(1, Math.min(open.length, last - MOST_BOXES + 2));
  const criticals = range(first, Math.min(last, first + MOST_BOXES - 2)).map((place) =>
    criticalBox(sheet, place, place >= deadly),
  );
  return { label: 'Wounds and Critical Wounds', boxes: [wounds, ...criticals] };
}

function woundsNotes(sheet: Sheet): Step[] {
  const source = sheet.maxWounds === null ? 'SB + 2 × TB + WPB' : 'Maximum, as typed';
  return [
    { label: source, value: `${maxWounds(sheet)}` },
    { label: 'Lost', value: `${maxWounds(sheet) - woundsLeft(sheet)}` },
    { label: 'At 0: Prone, and unconscious after', value: counted(toughnessBonus(sheet), 'round') },
  ];
}

function criticalBox(sheet: Sheet, place: number, isDeadly: boolean): Box {
  const critical = openCriticals(sheet)[place - 1];
  const warning = sheet.suddenDeath
    ? 'Sudden Death: a value over TB kills, and any other knocks them out.'
    : 'More Critical Wounds than TB kill anyone unconscious at 0 Wounds.';
  const note = critical
    ? { label: nameOf(critical), value: `heals ${whenItHeals(critical)}` }
    : { label: 'Each unhealed Critical Wound adds 1 to the next.' };
  return {
    label: isDeadly ? 'Deadly' : `Crit ${place}`,
    value: critical && `+${critical.value}`,
    severity: isDeadly ? 6 : severityOf(critical?.value ?? 0),
    marked: critical !== undefined,
    current: false,
    notes: isDeadly ? [note, { label: warning }] : [note],
  };
}

export function injuries(sheet: Sheet): Injury[] {
  return openCriticals(sheet)
    .toSorted((one, other) => other.value - one.value)
    .map((critical) => ({
      box: `Crit +${critical.value}`,
      severity: severityOf(critical.value),
      name: nameOf(critical),
      effects: [
        critical.penalty > 0 && penaltyInWords(critical),
        !sheet.dead && `heals ${whenItHeals(critical)}`,
      ]
        .filter(Boolean)
        .join(', '),
      row: critical.name ? rowId(TABLE_FOR[critical.location], critical.name) : undefined,
    }));
}

export function regions(sheet: Sheet): Region[] {
  return LOCATIONS.map((location) => {
    const ever = sheet.criticals.filter((critical) => critical.location === location);
    const open = ever.filter(({ healed }) => !healed);
    const worst = Math.max(0, ...open.map(({ value }) => value));
    const worstEver = Math.max(0, ...ever.map(({ value }) => value));
    const label = open.map(nameOf).join(', ');
    const scars = { count: ever.length, label: `+${worstEver}`, severity: severityOf(worstEver) };
    return {
      id: location,
      label: locationName(location, sheet),
      parts: location === 'body' ? ['torso', 'groin'] : [location],
      rolls: LOCATION_ROLLS[location].map(twoDigits).join('–'),
      injury: worst > 0 ? { mark: `+${worst}`, label, severity: severityOf(worst) } : undefined,
      covering: coveringAt(armourField, sheet, location),
      shield: (location === 'leftArm' && shieldOf(sheet)) || undefined,
      cells: [armourCell(sheet, location)],
      scars: ever.length > 0 ? scars : undefined,
    };
  });
}

function armourCell(sheet: Sheet, location: Location): Cell {
  const [left, full] = [armourAt(sheet, location), fullArmourAt(sheet, location)];
  const cell = { heading: 'AP', label: 'Armour points', value: `${left}` };
  return left < full ? { ...cell, severity: 4, note: `down from ${full}` } : cell;
}
