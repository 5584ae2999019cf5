import type { Tactics } from '../../engine/tactics';
import { STAGE_SEVERITY } from './data/terms';
import type { Sheet } from './sheet';

export const tactics: Tactics<Sheet> = {
  inWords: [
    'A character takes the damage, unless an Injury in its place would keep them from dying. Whoever is out of action tries to rally.',
  ],
  firstMove: ({ outOfAction }) => (outOfAction ? { action: 'rally' } : undefined),
  // The options run from the damage to the worst Injury.
  choose: ({ options }) =>
    options.find(({ severity = 0 }) => severity < STAGE_SEVERITY.dying)?.value,
};
