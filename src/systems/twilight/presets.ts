import type { Presets } from '../../engine/fight';
import { bestiary } from './bestiary';
import { PAINKILLER_NAMES } from './data/effects';

const painkillers = (['overTheCounter', 'prescription', 'opioid'] as const).map((painkiller) => ({
  label: 'Painkiller',
  detail: PAINKILLER_NAMES[painkiller],
  action: 'takePainkiller',
  input: { painkiller },
}));

// prettier-ignore
export const presets: Presets = {
  conditions: [{ label: 'Fatigue', action: 'tire', input: { points: 1 }, counts: { input: 'points', one: 'point of stun', many: 'points of stun' } }, ...painkillers],
  traits: [
    { name: 'Stunned', lasts: 'turns', duration: 1, cannotAct: true },
    { name: 'Panicked', lasts: 'turns', duration: 1, cannotAct: true },
    { name: 'Knocked down', lasts: 'fight', reminder: 'Getting up takes an action', remindOn: 'turn' },
    { name: 'Blinded', lasts: 'rounds', duration: 1, modifier: -5, tests: 'physical' },
  ],
  armour: [],
  foes: bestiary,
  weapons: [
    { name: 'Pistol', damage: '2d6' },
    { name: 'Assault rifle', damage: '3d6' },
    { name: 'Battle rifle', damage: '4d6' },
    { name: 'Knife', damage: '1d6' },
    { name: 'Rifle butt', damage: '1d6+2', stun: true },
  ],
};
