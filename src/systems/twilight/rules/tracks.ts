/** Base hit points, and the level that each track has reached. */
import { sum } from '../../../engine/numbers';
import { BODY, CRITICAL, DEADLY, LEVELS, LOCATIONS, isPhysical } from '../data/terms';
import type { Attribute, Level, Location } from '../data/terms';
import type { Surgery } from '../data/treatment';
import type { Options } from '../options';
import type { Sheet } from '../sheet';

/** What hit points, and all that is measured in them, go by: a lost point counts once accepted. */
export function built(sheet: Sheet, attribute: Attribute): number {
  if (!isPhysical(attribute)) return sheet[attribute];
  return Math.max(1, sheet[attribute] - Math.min(sheet.accepted[attribute], sheet.lost[attribute]));
}

export function baseOf(sheet: Sheet, location: Location): number {
  return BODY[location].CON * built(sheet, 'CON') + BODY[location].STR * built(sheet, 'STR');
}

export function stunBase(sheet: Sheet): number {
  return built(sheet, 'CON') + built(sheet, 'STR') + sheet.WILL;
}

/** The least damage that reaches a level. */
export function startOf(level: Level, base: number, { bands }: Options): number {
  return bands === 'floors' || level === DEADLY ? level * base : (level - 1) * base + 1;
}

export function levelOf(damage: number, base: number, options: Options): Level {
  return LEVELS.findLast((level) => damage >= startOf(level, base, options)) ?? 0;
}

export function levelAt(sheet: Sheet, options: Options, location: Location): Level {
  return levelOf(sheet.damage[location], baseOf(sheet, location), options);
}

export function stunLevel(sheet: Sheet, options: Options): Level {
  return levelOf(sheet.stun, stunBase(sheet), options);
}

export function woundLevel(sheet: Sheet, options: Options): Level {
  return Math.max(...LOCATIONS.map((location) => levelAt(sheet, options, location))) as Level;
}

/** The locations that hold damage, worst first. */
export function wounded(sheet: Sheet): Location[] {
  const depth = (location: Location): number => sheet.damage[location] / baseOf(sheet, location);
  return LOCATIONS.filter((location) => sheet.damage[location] > 0).toSorted(
    (one, other) => depth(other) - depth(one),
  );
}

export function damagePastDeadly(sheet: Sheet): number {
  return sum(
    LOCATIONS.map((location) =>
      Math.max(0, sheet.damage[location] - DEADLY * baseOf(sheet, location)),
    ),
  );
}

/** More damage past Deadly than this kills. */
export function deathMargin(sheet: Sheet): number {
  return sheet.WILL + built(sheet, 'CON');
}

/** A wound that has grown Deadly while it waited is beyond the lesser surgeries. */
export function surgeryAwaited(
  sheet: Sheet,
  options: Options,
  location: Location,
): Surgery | undefined {
  const { surgery } = sheet.care[location];
  if (surgery === 'none' || sheet.damage[location] === 0) return undefined;
  if (levelAt(sheet, options, location) === DEADLY) return 'invasive';
  return surgery === 'invasive' ? 'major' : surgery;
}

/** The locations that lose blood by the hour, or will when their stabilising wears off. */
export function bleeding(sheet: Sheet, options: Options): Location[] {
  return wounded(sheet).filter(
    (location) =>
      levelAt(sheet, options, location) >= CRITICAL &&
      surgeryAwaited(sheet, options, location) &&
      !sheet.care[location].safe,
  );
}
