import type { Tactics } from '../../engine/tactics';
import { canOnlyCrawl } from './rules/character';
import type { Sheet } from './sheet';

const SERIOUS = 3;

export const tactics: Tactics<Sheet> = {
  inWords: [
    'Everyone but a mook tries to Dodge or Parry, once a round. The fallen get up, and the burning beat at the flames.',
    'A character spends a Fate point on a hit that would leave a Serious injury or worse, and burns Fate rather than die.',
  ],
  firstMove(sheet) {
    if (sheet.burning > 0) return { action: 'douse' };
    const canRise = sheet.stance !== 'standing' && sheet.stunned === 0 && !canOnlyCrawl(sheet);
    return canRise ? { action: 'changeStance', input: { stance: 'standing' } } : undefined;
  },
  spendsOn: (action, { severity = 0 }) => action === 'hit' && severity >= SERIOUS,
};
