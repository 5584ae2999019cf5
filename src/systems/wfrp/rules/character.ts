/** What follows from a sheet, with no dice. */
import { tens, type Modifier } from '../../../engine/numbers';
import {
  CONDITIONS,
  CONDITION_NAMES,
  LOCATION_NAMES,
  type Condition,
  type Location,
  type TestKind,
} from '../data/terms';
import type { Critical, Sheet } from '../sheet';

const HINDERING: Condition[] = ['stunned', 'poisoned', 'fatigued'];
const HARMFUL: Condition[] = ['bleeding', 'ablaze', 'poisoned'];

export function toughnessBonus(sheet: Sheet): number {
  return tens(sheet.T);
}

export function maxWounds(sheet: Sheet): number {
  return sheet.maxWounds ?? tens(sheet.S) + 2 * tens(sheet.T) + tens(sheet.WP);
}

export function woundsLeft(sheet: Sheet): number {
  return Math.max(0, maxWounds(sheet) - sheet.lost);
}

export function armourAt(sheet: Sheet, location: Location): number {
  return Math.max(0, sheet.armour[location] - sheet.wear[location]);
}

export function openCriticals(sheet: Sheet): Critical[] {
  return sheet.criticals.filter(({ healed }) => !healed);
}

/** "Sliced calf", or "Left leg +3" for one that no table named. */
export function nameOf({ name, location, value }: Critical): string {
  return name || `${LOCATION_NAMES[location]} +${value}`;
}

export function isProne(sheet: Sheet): boolean {
  return sheet.prone || woundsLeft(sheet) === 0;
}

export function isBleedingOut(sheet: Sheet): boolean {
  return woundsLeft(sheet) === 0 && sheet.conditions.bleeding > 0;
}

export function isUnconscious(sheet: Sheet): boolean {
  return sheet.unconscious || isBleedingOut(sheet);
}

export function isAwake(sheet: Sheet): boolean {
  return !sheet.dead && !isUnconscious(sheet);
}

/** Dies at the end of any round spent unconscious. */
export function isMortallyHurt(sheet: Sheet): boolean {
  return woundsLeft(sheet) === 0 && openCriticals(sheet).length > toughnessBonus(sheet);
}

/** What still costs Wounds, or a life, by the round. */
export function ongoingHarm(sheet: Sheet): string | undefined {
  const harm = HARMFUL.find((condition) => sheet.conditions[condition] > 0);
  return harm ? CONDITION_NAMES[harm] : isMortallyHurt(sheet) ? 'Dying' : undefined;
}

/** Every condition in force, by name. */
export function stacksOf(sheet: Sheet): { name: string; stacks: number }[] {
  const usual = CONDITIONS.map((key) => ({
    name: CONDITION_NAMES[key],
    stacks: sheet.conditions[key],
  }));
  return [...usual, ...sheet.others].filter(({ stacks }) => stacks > 0);
}

/** Everything that hinders a test of this kind. */
export function penalties(sheet: Sheet, kind: TestKind = 'all'): Modifier[] {
  return [
    ...HINDERING.map((condition) => ({
      label: CONDITION_NAMES[condition],
      value: -10 * sheet.conditions[condition],
    })),
    ...sheet.criticals
      .filter(({ healed, permanent }) => permanent || !healed)
      .filter(({ tests }) => tests === 'all' || tests === kind)
      .map((critical) => ({ label: nameOf(critical), value: -critical.penalty })),
  ].filter(({ value }) => value !== 0);
}

export function enduranceOf(sheet: Sheet): number {
  return sheet.endurance || sheet.T;
}

export function enduranceTest(sheet: Sheet): Modifier[] {
  return [{ label: 'skill', value: enduranceOf(sheet) }, ...penalties(sheet)];
}
