/** Foes to start with, from vermin to monsters. The numbers are this app's own. */
import type { Data } from '../../engine/fields';
import { foes } from '../shared/bestiary';
import { MIGHTY_BLOW, SHIELD, WEAPONS } from './data/weapons';

function melee(name: string, damage: number, more: Data = {}): Data {
  return { name, damage, melee: true, ...more };
}

const { bow, crossbow, dagger, greatAxe, halberd, handWeapon, spear, zweihander } = WEAPONS;
const softArmour = true;
const beast = { fourLegged: true, softArmour };
/** Too dangerous to fall to Sudden Death, even in company. */
const major = { suddenDeath: false };

// prettier-ignore
export const bestiary = [
  foes('Giant rat', 6, { T: 22, maxWounds: 5, I: 34, S: 22, melee: 26, dodge: 34, size: -1, ...beast }, [melee('Bite', 2)]),
  foes('Goblin', 6, { T: 28, maxWounds: 9, armour: 1, I: 24, S: 26, melee: 27, ranged: 31, dodge: 33, WP: 22, softArmour }, [spear, bow]),
  foes('Thug', 4, { T: 33, maxWounds: 12, I: 28, S: 34, melee: 33 }, [melee('Cudgel', 3)]),
  foes('Cultist', 5, { T: 30, maxWounds: 12, melee: 31, WP: 38 }, [dagger]),
  foes('Walking corpse', 5, { T: 34, maxWounds: 11, I: 8, S: 32, melee: 18, dodge: 8, WP: 60, fear: 1 }, [melee('Grasping hands', 3)]),
  foes('Wolf', 4, { T: 29, maxWounds: 9, armour: 1, I: 38, S: 33, melee: 37, dodge: 36, ...beast }, [melee('Bite', 3)]),
  foes('Bandit', 4, { T: 32, maxWounds: 12, armour: 1, I: 33, S: 32, melee: 36, ranged: 39, softArmour }, [bow, handWeapon]),
  foes('Town guard', 3, { T: 35, maxWounds: 13, armour: 2, I: 32, S: 34, melee: 41, ranged: 33 }, [halberd, crossbow]),
  foes('Wild boar', 1, { T: 44, maxWounds: 13, armour: 1, I: 31, S: 37, melee: 38, ...beast }, [melee('Tusks', 4, { impale: true })]),
  foes('Orc', 3, { T: 43, maxWounds: 15, armour: 2, I: 22, S: 39, melee: 38, dodge: 24 }, [melee('Cleaver', 4, { hack: true })], [SHIELD]),
  foes('Witch', 1, { T: 31, maxWounds: 13, I: 39, melee: 28, ranged: 47, dodge: 40, WP: 52, ...major }, [{ name: 'Hex', damage: 'WPB+3' }, dagger]),
  foes('Bandit chief', 1, { T: 41, maxWounds: 16, armour: 2, I: 42, S: 41, melee: 53, dodge: 44, WP: 41, ...major }, [zweihander, WEAPONS.pistol], [MIGHTY_BLOW]),
  foes('Cave bear', 1, { T: 46, maxWounds: 30, armour: 1, I: 24, S: 51, melee: 46, dodge: 22, size: 1, fear: 1, ...beast, ...major }, [melee('Claws', 3)]),
  foes('Dark knight', 1, { T: 47, maxWounds: 19, armour: 4, I: 43, S: 46, melee: 58, dodge: 38, WP: 54, fear: 1, ...major }, [greatAxe], [MIGHTY_BLOW]),
  foes('Ogre', 1, { T: 48, maxWounds: 32, armour: 1, I: 16, S: 49, melee: 48, dodge: 20, size: 1, fear: 1, softArmour, ...major }, [melee('Great club', 4)]),
  foes('Troll', 1, { T: 47, maxWounds: 40, armour: 3, I: 13, S: 56, melee: 52, dodge: 14, WP: 24, size: 1, fear: 2, regenerates: true, softArmour, ...major }, [melee('Claws', 5)]),
];
