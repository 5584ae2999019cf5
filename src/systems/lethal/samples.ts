import type { Data } from '../../engine/fields';
import type { System } from '../../engine/system';
import { COAT, LEGS, bionicLimb, covering } from './outfit';

/** Gives each item its name for an id. */
function listOf(...items: Data[]): Data[] {
  return items.map((item) => ({ id: item.name as string, ...item }));
}

const coat = { E: 3, I: 5, R: 4, X: 5 };
const greaves = { E: 3, I: 3, R: 4, X: 3 };

export const samples: System['samples'] = [
  {
    // He and his armour are the original's own example.
    name: 'Evan',
    sheet: {
      T: 34,
      fate: 2,
      shield: 3,
      pieces: listOf(
        { name: 'Helmet', armour: { head: { E: 0, I: 2, R: 1, X: 2 } } },
        { name: 'Coat', armour: { rightArm: coat, leftArm: coat, torso: coat, groin: coat } },
        { name: 'Greaves', armour: { rightLeg: greaves, leftLeg: greaves } },
      ),
      weapons: listOf({
        name: 'Autogun',
        damage: '1d10+3',
        type: 'I',
        semi: 3,
        full: 10,
        clip: 30,
      }),
    },
  },
  {
    name: 'Brother Hale',
    sheet: {
      T: 38,
      CC: 41,
      S: 37,
      WP: 44,
      fate: 3,
      pieces: listOf(
        { name: 'Flak coat', armour: covering(3, COAT) },
        { name: 'Chain hood', armour: covering(3, ['head']) },
        { name: 'Greaves', armour: covering(3, LEGS) },
      ),
      traits: listOf({ name: 'True Grit', kind: 'talent', modifier: 10, tests: 'resist' }),
      weapons: listOf({
        name: 'Chainsword',
        damage: '1d10+2',
        type: 'R',
        pen: 2,
        melee: true,
        tearing: true,
      }),
    },
  },
  {
    name: 'Ishta',
    sheet: {
      T: 31,
      Int: 42,
      Per: 38,
      medicae: 52,
      fate: 3,
      pieces: listOf(
        { name: 'Bodyglove', armour: covering(2, [...COAT, ...LEGS]) },
        { name: 'Flak helmet', armour: covering(2, ['head']) },
      ),
      weapons: listOf({
        name: 'Laspistol',
        damage: '1d10+2',
        type: 'E',
        semi: 2,
        clip: 30,
        reliable: true,
      }),
    },
  },
  {
    name: 'Korr',
    sheet: {
      T: 45,
      RC: 43,
      S: 40,
      fate: 1,
      closedHelmet: true,
      jaded: true,
      pieces: listOf({ name: 'Guard flak', armour: covering(4) }),
      traits: listOf(bionicLimb('leftArm') as Data),
      weapons: listOf(
        { name: 'Boltgun', damage: '1d10+5', type: 'X', pen: 4, semi: 3, clip: 24, tearing: true },
        { name: 'Frag grenade', damage: '2d10', type: 'X', blast: true, clip: 2, thrown: true },
      ),
    },
  },
];
