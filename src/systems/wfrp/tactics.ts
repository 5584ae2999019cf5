import type { Tactics } from '../../engine/tactics';
import { canStand } from './rules/conditions';
import type { Sheet } from './sheet';

export const tactics: Tactics<Sheet> = {
  inWords: [
    'Everyone meets a melee attack with their better defence, and gets up when they can.',
    'A character spends Fortune on a defence that is lost, and Fate rather than die.',
  ],
  firstMove: (sheet) => (canStand(sheet) ? { action: 'standUp' } : undefined),
  spendsOn: (action, { succeeded }) => action === 'defend' && succeeded === false,
};
