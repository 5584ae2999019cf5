import type { Play } from '../../engine/action';
import { totalOf } from '../../engine/numbers';
import { damageModifiers, type Bearer } from '../../engine/traits';
import { spellOut } from '../../engine/words';

/**
 * The damage of a hit once the victim's traits have changed it, with each named in the working.
 * It is never below 0, and a hit that deals nothing is not made to hurt.
 */
export function damageTaken<Options>(
  play: Play<Bearer, Options>,
  damage: number,
  hit: { location?: string; type?: string },
): number {
  const modifiers = damageModifiers(play.sheet, hit);
  if (damage === 0 || modifiers.length === 0) return damage;
  const terms = [{ label: 'Damage', value: damage }, ...modifiers];
  const taken = Math.max(0, totalOf(terms));
  play.note(spellOut(terms), taken);
  play.stakes(`${spellOut(terms)} = ${taken}`);
  return taken;
}
