import type { System } from '../../engine/system';
import { listOf } from '../shared/bestiary';
import { ACCURATE_SHOT, MIGHTY_BLOW, SHIELD, WEAPONS } from './data/weapons';
import { evenArmour } from './foes';

const jack = { armour: { body: 1, leftArm: 1, rightArm: 1 }, softArmour: true };
const sword = { ...WEAPONS.handWeapon, name: 'Sword' };
const { bow, dagger, greatAxe, pistol } = WEAPONS;

// prettier-ignore
export const samples: System['samples'] = [
  { name: 'Greta Voss', sheet: { S: 35, T: 38, WP: 32, I: 36, melee: 48, endurance: 43, fate: 2, resilience: 1, ...jack, weapons: listOf(sword), traits: listOf(SHIELD) } },
  { name: 'Doktor Ansel', sheet: { S: 27, T: 31, WP: 40, I: 33, Int: 46, melee: 29, ranged: 36, heal: 56, fate: 3, resilience: 2, weapons: listOf(dagger, pistol) } },
  { name: 'Borri Flintbrow', sheet: { S: 38, T: 47, WP: 52, I: 27, melee: 54, endurance: 57, fate: 1, resilience: 3, armour: { ...evenArmour(1), body: 3 }, weapons: listOf(greatAxe), traits: listOf(MIGHTY_BLOW) } },
  { name: 'Pip Tallow', sheet: { S: 21, T: 33, WP: 44, I: 41, melee: 27, ranged: 49, dodge: 46, size: -1, maxWounds: 10, fate: 2, resilience: 2, ...jack, weapons: listOf(bow, dagger), traits: listOf(ACCURATE_SHOT) } },
];
