/** A weapon's damage, which may name the bonus of one of its wielder's characteristics. */
import { tens } from '../../../engine/numbers';
import { damageSum, sumInWords, withBonuses, type Sum } from '../../../engine/written-dice';
import type { Characteristic } from '../data/terms';
import { weaponDamageField, type Weapon } from '../gear';
import type { Sheet } from '../sheet';
import { current, traitWith } from './character';

function sumOf({ damage, melee }: Weapon): Sum {
  return damageSum(damage, weaponDamageField, melee);
}

/** Crushing Blow and Mighty Shot add half the tens of the skill, rounded up. */
function talentBonus({ melee }: Weapon, attacker: Sheet): number {
  if (!traitWith(attacker, melee ? 'crushingBlow' : 'mightyShot')) return 0;
  return Math.ceil(tens(current(attacker, melee ? 'CC' : 'RC')) / 2);
}

/** Plain dice or a number. With no attacker there are no bonuses to add. */
export function weaponDamage(
  weapon: Weapon,
  attacker: Sheet | undefined,
  more = 0,
): number | string {
  const sum = sumOf(weapon);
  const number = sum.number + more + (attacker ? talentBonus(weapon, attacker) : 0);
  return withBonuses({ ...sum, number }, (key) =>
    attacker ? tens(current(attacker, key as Characteristic)) : 0,
  );
}

export function damageInWords(weapon: Weapon): string {
  return sumInWords(sumOf(weapon));
}
