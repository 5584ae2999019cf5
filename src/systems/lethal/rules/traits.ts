/** What this system's own traits do as they come and go, and their changes in words. */
import type { TraitRules } from '../../../engine/trait-actions';
import { nameOf } from '../../../engine/traits';
import { locationInWords, type Location } from '../data/terms';
import type { Trait } from '../gear';
import type { Options } from '../options';
import type { Sheet } from '../sheet';
import { DEAD_OF_FATIGUE, checkFatigue } from './fatigue';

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
      trait.ironJaw && 'Toughness undoes a hit’s stun',
      trait.dieHard && 'Willpower avoids a round’s blood loss',
      trait.hardy && 'Heals naturally as if the injury were Light',
      trait.numbs && 'No penalty from Fatigue or Dazed',
      trait.stunProof && 'Cannot be Stunned',
      trait.blinds && 'Ranged Combat fails',
      trait.endsOnWillpower && 'Willpower at the end of each turn ends it',
      trait.fatigueAfter > 0 && `Fatigue +${trait.fatigueAfter} when it ends`,
    ].filter((change) => change !== false);
  },

  onGain(play, trait) {
    if (!trait.stunProof || play.sheet.stunned === 0) return;
    play.sheet.stunned = 0;
    play.gain('No longer Stunned', 0);
  },

  *onEnd(play, trait) {
    if (trait.fatigueAfter === 0 || play.sheet.dead) return undefined;
    play.sheet.fatigue += trait.fatigueAfter;
    play.gain(`${nameOf(trait)}: Fatigue +${trait.fatigueAfter}`);
    yield* checkFatigue(play);
    return play.sheet.dead ? DEAD_OF_FATIGUE : undefined;
  },
};
