/** Values that are worked out afresh from the sheet, and never stored. */
import { clamp, tens, type Modifier } from '../../../engine/numbers';
import { LETHAL, type Characteristic, type DamageType, type Location } from '../data/terms';
import type { Options } from '../options';
import type { Sheet } from '../sheet';

export type BoxNumber = keyof Sheet['boxes'];

export function current(sheet: Sheet, characteristic: Characteristic): number {
  return Math.max(0, sheet[characteristic] - sheet.tcd[characteristic] - sheet.pcd[characteristic]);
}

export function toughnessBonus(sheet: Sheet, options: Options): number {
  const toughness = options.damageLowersTB ? current(sheet, 'T') : sheet.T;
  return clamp(tens(toughness) + sheet.extraTB, 1, 9);
}

export function fatigueThreshold(sheet: Sheet, options: Options): number {
  return toughnessBonus(sheet, options) + 3;
}

/** Any more Fatigue than this kills. */
export function fatigueLimit(sheet: Sheet, options: Options): number {
  return 3 * fatigueThreshold(sheet, options);
}

export function totalFatigue(sheet: Sheet): number {
  return sheet.fatigue + sheet.bloodLoss + sheet.burns;
}

export function penalties(sheet: Sheet): Modifier[] {
  return [
    { label: 'Dazed', value: sheet.dazed > 0 ? -10 : 0 },
    { label: 'Fatigue', value: -5 * totalFatigue(sheet) },
  ].filter(({ value }) => value !== 0);
}

/** The highest box that holds damage. */
export function injuryStatus(sheet: Sheet): number {
  let status = LETHAL;
  while (status > 0 && sheet.boxes[status as BoxNumber] === 0) status -= 1;
  return status;
}

export function armourAt(sheet: Sheet, location: Location, type: DamageType): number {
  return Math.max(0, sheet.armour[location][type] - sheet.wear[location][type]);
}

export function isUnconscious(sheet: Sheet): boolean {
  return sheet.unconscious > 0 || sheet.unconsciousMinutes > 0;
}

export function isTakenOut(sheet: Sheet): boolean {
  return sheet.outAt > 0 && injuryStatus(sheet) >= sheet.outAt;
}

export function isAwake(sheet: Sheet): boolean {
  return !sheet.dead && !isUnconscious(sheet) && !isTakenOut(sheet);
}

export function canOnlyCrawl(sheet: Sheet): boolean {
  return sheet.maimings.some(
    ({ kind, healed, replaced }) => kind === 'leg' && !(healed && replaced),
  );
}

/** "Bleeding", "Burning" or both, while either still runs by the round. */
export function ongoingHarm(sheet: Sheet): string | undefined {
  const names = [sheet.bleeding > 0 && 'Bleeding', sheet.burning > 0 && 'Burning'];
  return names.filter(Boolean).join(' and ') || undefined;
}
