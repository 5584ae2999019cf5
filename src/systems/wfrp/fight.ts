/** Talents and turn order. */
import type { Initiative } from '../../engine/fight';
import type { TraitRules } from '../../engine/traits/actions';
import type { Options } from './options';
import { isHindrance } from './rules/modifiers';
import { loseAdvantage } from './rules/advantage';
import type { Sheet, Trait } from './sheet';

export const traitRules: TraitRules<Sheet, Options, Trait> = {
  describe: ({
    shield,
    defensive,
    mightyBlow,
    accurateShot,
    robust,
    implacable,
    ironJaw,
    regenerates,
    fear,
    courage,
  }) =>
    [
      shield > 0 && `${shield} more armour where it is used`,
      defensive && '+1 SL to a defence with Melee',
      mightyBlow > 0 && `${mightyBlow} more damage in melee`,
      accurateShot > 0 && `${accurateShot} more damage at range`,
      robust > 0 && `${robust} less damage, at least 1`,
      implacable > 0 && `Bleeding ${implacable} costs no Wounds`,
      regenerates && 'Regains d10 Wounds a round, but none lost to fire',
      fear > 0 && `Cool at each round’s end: ${courage} of ${fear} SL`,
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
