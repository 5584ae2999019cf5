import type { Tactics } from '../../engine/tactics';
import type { Sheet } from './sheet';

export const tactics: Tactics<Sheet> = {
  inWords: [
    'Everyone takes the damage, and never an Injury in its place. Whoever is out of action tries to rally.',
  ],
  firstMove: ({ outOfAction }) => (outOfAction ? { action: 'rally' } : undefined),
};
