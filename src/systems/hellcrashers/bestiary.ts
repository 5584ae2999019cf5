/** Foes to start with. The numbers are this app's own. */
import { foes } from '../shared/bestiary';
import { WEAPONS } from './data/terms';

// prettier-ignore
export const bestiary = [
  foes('Imp', 6, { resolve: 1, brawn: 1 }, [{ name: 'Claws', rating: 1, pool: 4 }]),
  foes('Thug', 4, { resolve: 1, brawn: 2 }, [{ ...WEAPONS.machete, pool: 3 }]),
  foes('Hellhound', 3, { resolve: 2, brawn: 2, fourLegged: true }, [{ name: 'Fangs', rating: 3, pool: 5 }]),
  foes('Mercenary', 2, { resolve: 3, brawn: 3, armour: 'vest' }, [{ ...WEAPONS.rifle, pool: 5 }, { ...WEAPONS.knife, pool: 4 }]),
  foes('Horned demon', 1, { resolve: 5, brawn: 5, armour: 'riot' }, [{ name: 'Great cleaver', rating: 6, pool: 7 }]),
];
