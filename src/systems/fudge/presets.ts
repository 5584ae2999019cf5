import type { Presets } from '../../engine/fight';
import { bestiary } from './bestiary';
import { FAIR } from './data/ladder';

// prettier-ignore
export const presets: Presets = {
  conditions: [{ label: 'Unconscious', action: 'knockOut' }],
  traits: [
    { name: 'Stunned', lasts: 'turns', duration: 1, cannotAct: true },
    { name: 'Knocked down', lasts: 'turns', duration: 1, modifier: -1, tests: 'action' },
    { name: 'Blinded', lasts: 'rounds', duration: 1, modifier: -2, tests: 'action' },
    { name: 'Exhausted', modifier: -1 },
  ],
  armour: [],
  foes: bestiary,
  weapons: [
    { name: 'Sword', weapon: 'sharp', skill: FAIR },
    { name: 'Dagger', weapon: 'sharp', skill: FAIR },
    { name: 'Bow', weapon: 'sharp', skill: FAIR },
    { name: 'Mace', weapon: 'blunt', skill: FAIR },
    { name: 'Staff', weapon: 'blunt', skill: FAIR },
    { name: 'Fists', weapon: 'unarmed', skill: FAIR },
  ],
};
