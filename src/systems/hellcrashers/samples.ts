import type { System } from '../../engine/system';

export const samples: System['samples'] = [
  { name: 'Dee Navarro', sheet: { resolve: 2, brawn: 3, armour: 'vest', firstAid: 2 } },
  { name: 'Doc Okafor', sheet: { resolve: 3, brawn: 1, armour: 'vest', firstAid: 6 } },
  { name: 'Tank', sheet: { resolve: 1, brawn: 4, armour: 'riot', toughness: true } },
  {
    name: 'Sister June',
    sheet: { resolve: 3, brawn: 2, painTolerance: true, bounceBack: true, dailyBonus: 1 },
  },
];
