/** A weapon's damage, which may name the bonus of one of its wielder's characteristics. */
import { tens } from '../../../engine/numbers';
import { damageSum, sumInWords, withBonuses, type Sum } from '../../../engine/written-dice';
import type { Characteristic } from '../data/terms';
import { weaponDamageField, type Weapon } from '../gear';
import type { Sheet } from '../sheet';
import { current } from './character';

function sumOf({ damage, melee }: Weapon): Sum {
  return damageSum(damage, weaponDamageField, melee);
}

/** Plain dice or a number. With no attacker there are no bonuses to add. */
export function weaponDamage(weapon: Weapon, attacker: Sheet | undefined): number | string {
  return withBonuses(sumOf(weapon), (key) =>
    attacker ? tens(current(attacker, key as Characteristic)) : 0,
  );
}

export function damageInWords(weapon: Weapon): string {
  return sumInWords(sumOf(weapon));
}
