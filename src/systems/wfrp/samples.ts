import type { System } from '../../engine/system';
import { evenArmour } from './foes';

const jack = { body: 1, leftArm: 1, rightArm: 1 };

export const samples: System['samples'] = [
  { name: 'Greta Voss', sheet: { S: 35, T: 38, WP: 32, endurance: 43, fate: 2, armour: jack } },
  { name: 'Doktor Ansel', sheet: { S: 27, T: 31, WP: 40, Int: 46, heal: 56, fate: 3 } },
  {
    name: 'Borri Flintbrow',
    sheet: { S: 38, T: 47, WP: 52, endurance: 57, fate: 1, armour: { ...evenArmour(1), body: 3 } },
  },
  { name: 'Pip Tallow', sheet: { S: 21, T: 33, WP: 44, maxWounds: 10, fate: 2, armour: jack } },
];
