/** What this system's own traits do as they come and go, and their changes in words. */
import { coerce } from '../../../engine/coerce';
import type { TraitRules } from '../../../engine/traits/actions';
import { nameOf } from '../../../engine/traits';
import { locationInWords, type Location } from '../data/terms';
import { traitsField, type Trait } from '../gear';
import type { Options } from '../options';
import type { Play, Sheet } from '../sheet';
import { DEAD_OF_FATIGUE, checkFatigue } from './fatigue';

export const PINNED = {
  name: 'Pinned',
  lasts: 'fight',
  modifier: -20,
  tests: 'RC',
  halfAction: true,
  endsOnWillpower: true,
} as const;

export const traitRules: TraitRules<Sheet, Options, Trait> = {
  describe(trait) {
    const { location, field, overload } = trait;
    const where = location === 'any' ? '' : ` to the ${locationInWords(location as Location)}`;
    return [
      trait.extraTB > 0 && `TB +${trait.extraTB} against hits${where}`,
      trait.naturalArmour > 0 && `DV +${trait.naturalArmour} everywhere`,
      field > 0 && `Stops a hit on ${field}${overload > 0 ? `, overloads on ${overload}` : ''}`,
      trait.overloaded && 'Off until it is repaired',
      trait.regeneration > 0 && `Toughness heals ${trait.regeneration} each turn`,
      trait.rangedOnly && 'Does not stop melee',
      trait.crushingBlow && 'Half the tens of CC add to melee damage',
      trait.mightyShot && 'Half the tens of RC add to ranged damage',
      trait.swiftAttack && 'Can make a Swift Attack',
      trait.lightningAttack && 'Can make a Lightning Attack',
      trait.ironJaw && 'Toughness undoes a hit’s stun',
      trait.dieHard && 'Willpower avoids a round’s blood loss',
      trait.hardy && 'Heals naturally as if the injury were Light',
      trait.numbs && 'No penalty from Fatigue or Dazed',
      trait.stunProof && 'Cannot be Stunned',
      trait.blinds && 'Every shot fails',
      trait.unaware && '+30 to hit them',
      trait.noReaction && 'Cannot Dodge or Parry',
      trait.halfAction && 'One Half Action a turn',
      trait.endsOnWillpower && 'Willpower at the end of each turn ends it, at +30 in cover',
      trait.fatigueAfter > 0 && `Fatigue +${trait.fatigueAfter} when it ends`,
      trait.penaltyAfter > 0 && `Then S, T and Ag tests −${trait.penaltyAfter} for an hour`,
    ].filter((change) => change !== false);
  },

  onGain(play, trait) {
    if (!trait.stunProof || play.sheet.stunned === 0) return;
    play.sheet.stunned = 0;
    play.gain('No longer Stunned', 0);
  },

  *onEnd(play, trait) {
    if (play.sheet.dead) return undefined;
    if (trait.penaltyAfter > 0) comeDown(play, trait);
    if (trait.fatigueAfter === 0) return undefined;
    play.sheet.fatigue += trait.fatigueAfter;
    play.gain(`${nameOf(trait)}: Fatigue +${trait.fatigueAfter}`);
    yield* checkFatigue(play);
    return play.sheet.dead ? DEAD_OF_FATIGUE : undefined;
  },
};

/** A second dose's after-effect starts the hour again, and does not double the penalty. */
function comeDown(play: Play, drug: Trait): void {
  const { sheet } = play;
  const name = `After ${nameOf(drug)}`;
  const effect = { name, lasts: 'hours', modifier: -drug.penaltyAfter, tests: 'physical' };
  sheet.traits = [
    ...sheet.traits.filter((other) => other.name !== name),
    coerce(traitsField.item, { ...effect, id: play.newId() }) as Trait,
  ];
  play.gain(`${name}: S, T and Ag tests −${drug.penaltyAfter} for an hour`, 3);
}
