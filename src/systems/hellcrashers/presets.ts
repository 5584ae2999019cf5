import type { Presets } from '../../engine/fight';
import { bestiary } from './bestiary';
import { WEAPONS } from './data/terms';

const USUAL_POOL = 4;

export const presets: Presets = {
  conditions: [{ label: 'Out of action', action: 'setOutOfAction' }],
  traits: [
    { name: 'Stunned', lasts: 'turns', duration: 1, cannotAct: true },
    { name: 'Knocked down', lasts: 'turns', duration: 1, modifier: -2, tests: 'moving' },
    { name: 'Blinded', lasts: 'rounds', duration: 1, modifier: -3 },
    { name: 'Terrified', lasts: 'fight', modifier: -1 },
  ],
  armour: [],
  foes: bestiary,
  weapons: Object.values(WEAPONS).map((weapon) => ({ ...weapon, pool: USUAL_POOL })),
};
