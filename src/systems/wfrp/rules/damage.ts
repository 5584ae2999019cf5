/** Steps 2 and 3 of a hit: from damage to the Wounds that it costs. */
import { totalOf, unlessZero, type Modifier } from '../../../engine/numbers';
import { damageModifiers } from '../../../engine/traits';
import { counted, spellOut } from '../../../engine/words';
import type { Location } from '../data/terms';
import type { Play } from '../sheet';
import { armourAt, armourTerms, metalAt, shieldOf } from './armour';
import { rankIn, toughnessBonus, woundsLeft } from './character';
import { loseWounds } from './wounds';

export interface Blow {
  damage: number;
  location: Location;
  /** Fire and falls are told apart, for traits. A fall ignores armour. */
  type?: 'fire' | 'fall';
  direct?: boolean;
  shield?: boolean;
  penetrating?: boolean;
  undamaging?: boolean;
}

function armourAgainst(play: Play, blow: Blow): Modifier[] {
  const { sheet } = play;
  if (blow.type === 'fall') return [];
  let armour = armourAt(sheet, blow.location);
  let shield = blow.shield ? shieldOf(sheet) : 0;
  if (armour > 0 && sheet.pieces.length > 0)
    play.note(spellOut(armourTerms(sheet, blow.location)), `Armour ${armour}`);
  if (blow.shield && shield === 0) play.note('They have no shield');
  if (blow.penetrating) {
    const left = Math.max(0, metalAt(sheet, blow.location) - 1);
    play.note(
      'Penetrating ignores 1 point, and all but metal',
      `Armour ${armour + shield} → ${left}`,
    );
    [armour, shield] = [left, 0];
  }
  const factor = blow.undamaging ? 2 : 1;
  if (blow.undamaging) play.note('Undamaging: armour counts double');
  return [...unlessZero('armour', -armour * factor), ...unlessZero('shield', -shield * factor)];
}

/** Step 2. */
export function woundsLostTo(play: Play, blow: Blow): number {
  const { sheet } = play;
  const { damage, direct } = blow;
  const defences = direct
    ? []
    : [{ label: 'TB', value: -toughnessBonus(sheet) }, ...armourAgainst(play, blow)];
  const robust = unlessZero('Robust', -rankIn(sheet, 'robust'));
  const terms =
    direct && damage === 0 ? [] : [...defences, ...robust, ...damageModifiers(sheet, blow)];
  if (terms.length === 0) {
    play.stakes(`${counted(damage, 'Wound')}, unreduced`);
    return damage;
  }

  const least = (direct && robust.length === 0) || blow.undamaging ? 0 : 1;
  const loss = Math.max(least, damage + totalOf(terms));
  const sum = [
    damage,
    ...terms.map(({ label, value }) => ` ${value > 0 ? '+' : '−'} ${label} ${Math.abs(value)}`),
    least > 0 && damage + totalOf(terms) < least ? ', at least 1' : '',
  ].join('');
  play.note(`Damage ${sum}`, loss);
  play.stakes(`${sum} = ${counted(loss, 'Wound')}`);
  return loss;
}

/** Step 3: the value of the Critical Wound that running out of Wounds gives. */
export function overflow(play: Play, loss: number): number[] {
  const left = woundsLeft(play.sheet);
  const beyond = loseWounds(play, loss);
  if (beyond === 0) return [];
  play.note(`${loss} lost with ${left} left`, `Critical +${beyond}`);
  play.stakes(`${beyond} past the last Wound`);
  return [beyond];
}
