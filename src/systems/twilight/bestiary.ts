/** Foes to start with. The numbers are this app's own. */
import { foes } from '../shared/bestiary';
import { SERIOUS } from './data/terms';

/** Those with little stomach for a fight are out a level sooner. */
const timid = { outAt: SERIOUS - 1 };

// prettier-ignore
export const bestiary = [
  foes('Feral dog', 4, { CON: 3, STR: 3, AGL: 7, WILL: 3, ...timid, fourLegged: true }, [{ name: 'Bite', damage: '1d6' }]),
  foes('Looter', 4, { CON: 4, STR: 4, WILL: 3, ...timid }, [{ name: 'Pistol', damage: '2d6' }, { name: 'Knife', damage: '1d6' }]),
  foes('Militia', 4, timid, [{ name: 'Assault rifle', damage: '3d6' }, { name: 'Rifle butt', damage: '1d6+2', stun: true }]),
  foes('Veteran', 2, { CON: 6, STR: 6, AGL: 6, WILL: 7 }, [{ name: 'Battle rifle', damage: '4d6' }, { name: 'Knife', damage: '1d6' }]),
  foes('Bear', 1, { CON: 8, STR: 9, AGL: 4, WILL: 6, fourLegged: true }, [{ name: 'Claws', damage: '3d6' }]),
];
