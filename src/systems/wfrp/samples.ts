import type { System } from '../../engine/system';
import { evenArmour } from './foes';

const jack = { armour: { body: 1, leftArm: 1, rightArm: 1 }, softArmour: true };
const sword = { id: 'sword', name: 'Sword', damage: 4, melee: true };
const dagger = { id: 'dagger', name: 'Dagger', damage: 2, melee: true };
const axe = { id: 'axe', name: 'Great axe', damage: 6, melee: true, hack: true, impact: true };
const bow = { id: 'bow', name: 'Bow', damage: 3, drawn: true };

// prettier-ignore
export const samples: System['samples'] = [
  { name: 'Greta Voss', sheet: { S: 35, T: 38, WP: 32, I: 36, melee: 48, endurance: 43, fate: 2, resilience: 1, ...jack, weapons: [sword] } },
  { name: 'Doktor Ansel', sheet: { S: 27, T: 31, WP: 40, I: 33, Int: 46, melee: 29, heal: 56, fate: 3, resilience: 2, weapons: [dagger] } },
  { name: 'Borri Flintbrow', sheet: { S: 38, T: 47, WP: 52, I: 27, melee: 54, endurance: 57, fate: 1, resilience: 3, armour: { ...evenArmour(1), body: 3 }, weapons: [axe] } },
  { name: 'Pip Tallow', sheet: { S: 21, T: 33, WP: 44, I: 41, ranged: 49, maxWounds: 10, fate: 2, resilience: 2, ...jack, weapons: [bow] } },
];
