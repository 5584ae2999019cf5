import type { Data } from '../../engine/fields';
import type { System } from '../../engine/system';
import { WEAPONS } from './data/terms';

function armed(id: keyof typeof WEAPONS, pool: number): Data {
  return { weapons: [{ id, ...WEAPONS[id], pool }] };
}

export const samples: System['samples'] = [
  {
    name: 'Dee Navarro',
    sheet: { resolve: 2, brawn: 3, armour: 'vest', firstAid: 2, ...armed('rifle', 5) },
  },
  {
    name: 'Doc Okafor',
    sheet: { resolve: 3, brawn: 1, armour: 'vest', firstAid: 6, ...armed('pistol', 3) },
  },
  {
    name: 'Tank',
    sheet: { resolve: 1, brawn: 4, armour: 'riot', toughness: true, ...armed('chainsaw', 6) },
  },
  {
    name: 'Sister June',
    sheet: {
      resolve: 3,
      brawn: 2,
      painTolerance: true,
      bounceBack: true,
      dailyBonus: 1,
      ...armed('machete', 4),
    },
  },
];
