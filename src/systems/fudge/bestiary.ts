/** Foes to start with. The numbers are this app's own. */
import { foes } from '../shared/bestiary';
import { FAIR, GOOD, MEDIOCRE, SUPERB } from './data/ladder';

const GREAT = GOOD + 1;

// prettier-ignore
export const bestiary = [
  foes('Thug', 4, { stamina: MEDIOCRE }, [{ name: 'Cudgel', weapon: 'blunt', skill: MEDIOCRE }]),
  foes('Wolf', 3, { damageCapacity: MEDIOCRE, fourLegged: true }, [{ name: 'Bite', weapon: 'sharp', skill: FAIR, strength: MEDIOCRE }]),
  foes('Guard', 3, { armourModifier: -1 }, [{ name: 'Spear', weapon: 'sharp', skill: FAIR }]),
  foes('Knight', 1, { damageCapacity: GOOD, stamina: GOOD, armourLevel: GREAT, armourModifier: -3, outAt: 'never' }, [{ name: 'Sword', weapon: 'sharp', skill: GREAT, strength: GOOD }]),
  foes('Troll', 1, { damageCapacity: SUPERB, stamina: GREAT, armourLevel: SUPERB, armourModifier: -2, outAt: 'never' }, [{ name: 'Tree limb', weapon: 'blunt', skill: GOOD, strength: SUPERB }]),
];
