/** A weapon's damage, which may name the bonus of one of its wielder's characteristics. */
import { tens } from '../../../engine/numbers';
import { damageSum, sumInWords, withBonuses, type Sum } from '../../../engine/written-dice';
import { weaponDamageField, type DAMAGE_BONUSES } from '../data/gear';
import type { Sheet, Weapon } from '../sheet';

function sumOf({ damage, melee, drawn }: Weapon): Sum {
  return damageSum(damage, weaponDamageField, melee || drawn);
}

/** Before SL. With no attacker there are no bonuses to add. */
export function weaponDamage(weapon: Weapon, attacker: Sheet | undefined): number {
  const bonusOf = (key: string): number =>
    attacker ? tens(attacker[key as (typeof DAMAGE_BONUSES)[number]]) : 0;
  return Number(withBonuses(sumOf(weapon), bonusOf));
}

export function damageInWords(weapon: Weapon): string {
  const sum = sumOf(weapon);
  return Object.keys(sum.bonuses).length > 0 ? sumInWords(sum) : `Damage ${sum.number}`;
}
