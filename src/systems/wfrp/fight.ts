/** Weapons, talents and turn order. */
import { mapValues } from '../../engine/fields';
import type { Attacks, Initiative } from '../../engine/fight';
import type { TraitRules } from '../../engine/trait-actions';
import { weaponEffects } from './data/gear';
import { QUALITIES, QUALITY_NAMES } from './data/terms';
import type { Options } from './options';
import { isHindrance } from './rules/modifiers';
import { loseAdvantage } from './rules/stacks';
import { damageInWords, weaponDamage } from './rules/weapon-damage';
import type { Sheet, Trait, Weapon } from './sheet';

export const attacks: Attacks<Sheet, Options, Weapon> = {
  describe: (weapon) =>
    [
      damageInWords(weapon),
      weapon.direct && 'Direct',
      ...QUALITIES.map((quality) => weapon[quality] && QUALITY_NAMES[quality]),
      weapon.tableSet && `${weapon.tableSet} tables`,
    ]
      .filter(Boolean)
      .join(' · '),
  hitWith: (weapon, attacker) => ({
    ...mapValues(weaponEffects, (_, key) => weapon[key]),
    direct: weapon.direct,
    damage: weaponDamage(weapon, attacker),
  }),
  modes({ melee }, attacker) {
    const skill = melee ? 'melee' : 'ranged';
    return attacker[skill] > 0 ? [{ label: 'Attack', action: 'attack', input: { skill } }] : [];
  },
};

export const traitRules: TraitRules<Sheet, Options, Trait> = {
  describe: ({ shield, defensive, mightyBlow, accurateShot, robust, implacable, ironJaw }) =>
    [
      shield > 0 && `${shield} more armour where it is used`,
      defensive && '+1 SL to a defence with Melee',
      mightyBlow > 0 && `${mightyBlow} more damage in melee`,
      accurateShot > 0 && `${accurateShot} more damage at range`,
      robust > 0 && `${robust} less damage, at least 1`,
      implacable > 0 && `Bleeding ${implacable} costs no Wounds`,
      ironJaw && 'Endurance avoids 1 + SL stacks of Stunned',
    ].filter((change) => change !== false),
  onGain(play, trait) {
    if (isHindrance(trait)) loseAdvantage(play);
  },
};

export const initiative: Initiative<Sheet, Options> = {
  hint: 'The Initiative characteristic',
  base: 'none',
  value: (_, sheet) => sheet.I,
  tieBreak: (sheet) => sheet.Ag,
};
