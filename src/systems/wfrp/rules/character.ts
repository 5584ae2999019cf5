/** What follows from a sheet, with no dice. */
import { sum, tens } from '../../../engine/numbers';
import { activeTraits } from '../../../engine/traits';
import {
  CONDITIONS,
  CONDITION_NAMES,
  LOCATION_NAMES,
  conditionCalled,
  type Condition,
  type Stacks,
} from '../data/terms';
import type { Critical, Sheet } from '../sheet';

export const HARMFUL: Condition[] = ['bleeding', 'ablaze', 'poisoned'];

export function toughnessBonus(sheet: Sheet): number {
  return tens(sheet.T);
}

export function maxWounds(sheet: Sheet): number {
  return sheet.maxWounds ?? tens(sheet.S) + 2 * tens(sheet.T) + tens(sheet.WP);
}

export function woundsLeft(sheet: Sheet): number {
  return Math.max(0, maxWounds(sheet) - sheet.lost);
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

/** Poison can take no more than the last Wound, and Implacable ignores some Bleeding until then. */
function stillHarms(sheet: Sheet, condition: Condition): boolean {
  const stacks = sheet.conditions[condition];
  if (woundsLeft(sheet) === 0) return condition !== 'poisoned' && stacks > 0;
  return stacks > (condition === 'bleeding' ? rankIn(sheet, 'implacable') : 0);
}

/** What still costs Wounds, or a life, by the round. */
export function ongoingHarm(sheet: Sheet): string | undefined {
  const harm = HARMFUL.find((condition) => stillHarms(sheet, condition));
  return harm ? CONDITION_NAMES[harm] : isMortallyHurt(sheet) ? 'Dying' : undefined;
}

/** Counts those that were typed in by name too, as Broken was before the rules knew it. */
export function stacksOf(sheet: Sheet, condition: Condition): number {
  const named = sheet.others.filter(({ name }) => conditionCalled(name) === condition);
  return sheet.conditions[condition] + sum(named.map(({ stacks }) => stacks));
}

/** Every condition that is counted in stacks and in force. */
export function stacksInForce({ conditions, others }: Sheet): Stacks[] {
  return [
    ...CONDITIONS.map((id) => ({ id, stacks: conditions[id] })),
    ...others.map(({ name, stacks }) => ({ id: conditionCalled(name) ?? name, stacks })),
  ].filter(({ stacks }) => stacks > 0);
}

export function canAct(sheet: Sheet): boolean {
  return isAwake(sheet) && stacksOf(sheet, 'stunned') + stacksOf(sheet, 'surprised') === 0;
}

/** The levels of a talent, over all the traits that give it. */
export function rankIn(
  sheet: Sheet,
  talent: 'robust' | 'implacable' | 'mightyBlow' | 'accurateShot',
): number {
  return sum(activeTraits(sheet).map((trait) => trait[talent]));
}

export function fortuneLeft(sheet: Sheet): number {
  return Math.max(0, sheet.fate - sheet.fortuneSpent);
}

export function resolveLeft(sheet: Sheet): number {
  return Math.max(0, sheet.resilience - sheet.resolveSpent);
}
