/** The two tracks, and the body with a track at each location. */
import type { BodyPart, Cell, Injury, Region, Step, Track } from '../../../engine/status';
import {
  BODY,
  LEVELS,
  LEVEL_NAMES,
  LOCATIONS,
  locationName,
  type Level,
  type Location,
} from '../data/terms';
import type { Options } from '../options';
import {
  baseOf,
  levelAt,
  startOf,
  stunBase,
  stunLevel,
  wounded,
  woundLevel,
} from '../rules/tracks';
import type { Sheet } from '../sheet';
import { stunInWords, woundInWords } from './effects';

const EVERY_LEVEL = [0, ...LEVELS] as const;

/** Each box holds the damage of the worst location at that level. */
export function woundTrack(sheet: Sheet, options: Options): Track {
  const hurt = wounded(sheet);
  const worst = hurt[0] ? levelAt(sheet, options, hurt[0]) : 0;
  const boxes = EVERY_LEVEL.map((level) => {
    const here = hurt.filter((location) => levelAt(sheet, options, location) === level);
    const wounds = here.map((location): Step => {
      return { label: locationName(location, sheet), value: `${sheet.damage[location]}` };
    });
    return {
      label: level > 0 ? LEVEL_NAMES[level] : here.length > 0 ? 'Grazed' : 'Unhurt',
      value: wounds[0]?.value,
      severity: level,
      marked: here.length > 0,
      current: level === worst,
      notes: [...wounds, { label: woundInWords(level) }],
    };
  });
  return { label: 'Wounds', boxes };
}

export function stunTrack(sheet: Sheet, options: Options): Track {
  const reached = stunLevel(sheet, options);
  const boxes = EVERY_LEVEL.map((level) => {
    const isHere = level === reached && sheet.stun > 0;
    const start = { label: 'Starts at', value: `${startOf(level, stunBase(sheet), options)}` };
    return {
      label: level > 0 ? LEVEL_NAMES[level] : 'Steady',
      value: isHere ? `${sheet.stun}` : undefined,
      band: level > 0 ? `${start.value}+` : undefined,
      severity: level,
      marked: isHere,
      current: level === reached,
      notes: [...(level > 0 ? [start] : []), { label: stunInWords(level) }],
    };
  });
  return { label: 'Stun', boxes };
}

/** Only the worst wound has any effect, so the locations at that level share one line. */
export function injuries(sheet: Sheet, options: Options): Injury[] {
  const [wound, stun] = [woundLevel(sheet, options), stunLevel(sheet, options)];
  const worst = wounded(sheet).filter((location) => levelAt(sheet, options, location) === wound);
  const places = worst.map((location) => locationName(location, sheet)).join(', ');
  return [
    { level: wound, kind: 'wound', name: places, effects: woundInWords(wound) },
    { level: stun, kind: 'stun', name: 'Stun', effects: stunInWords(stun) },
  ]
    .filter(({ level }) => level > 0)
    .toSorted((one, other) => other.level - one.level)
    .map(({ level, kind, name, effects }) => {
      const box = LEVEL_NAMES[level];
      return { box, severity: level, name, effects, row: `${kind} ${level}` };
    });
}

export function regions(sheet: Sheet, options: Options): Region[] {
  return LOCATIONS.map((location) => {
    const damage = sheet.damage[location];
    const level = levelAt(sheet, options, location);
    const label = `${damage} damage, ${level > 0 ? `${LEVEL_NAMES[level]} wound` : 'no effect'}`;
    const { count, worst } = sheet.scars[location];
    const scar = Math.max(1, worst) as Level;
    return {
      id: location,
      label: locationName(location, sheet),
      parts: [partOf(location)],
      rolls: facesOf(location),
      injury: damage > 0 ? { mark: `${damage}`, label, severity: level } : undefined,
      cells: LEVELS.map((each) => levelCell(sheet, options, location, each)),
      scars: count > 0 ? { count, label: LEVEL_NAMES[scar], severity: scar } : undefined,
    };
  });
}

function partOf(location: Location): BodyPart {
  if (location === 'chest') return 'torso';
  return location === 'abdomen' ? 'groin' : location;
}

function facesOf(location: Location): string {
  return [...new Set(BODY[location].faces)].join('–');
}

function levelCell(sheet: Sheet, options: Options, location: Location, level: Level): Cell {
  const name = LEVEL_NAMES[level];
  const start = startOf(level, baseOf(sheet, location), options);
  const cell = { heading: name.charAt(0), label: `${name} from`, value: `${start}` };
  return sheet.damage[location] >= start ? { ...cell, severity: level, note: 'reached' } : cell;
}
