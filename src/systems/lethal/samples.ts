import type { Data } from '../../engine/fields';
import type { System } from '../../engine/system';
import { listOf } from '../shared/bestiary';
import { WEAPONS } from './data/weapons';
import { COAT, LEGS, bionicLimb, covering } from './outfit';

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
      weapons: listOf(WEAPONS.autogun),
    },
  },
  {
    name: 'Brother Hale',
    sheet: {
      T: 38,
      CC: 41,
      parry: 10,
      S: 37,
      WP: 44,
      fate: 3,
      pieces: listOf(
        { name: 'Flak coat', armour: covering(3, COAT) },
        { name: 'Chain hood', armour: covering(3, ['head']) },
        { name: 'Greaves', armour: covering(3, LEGS) },
      ),
      traits: listOf(
        { name: 'True Grit', kind: 'talent', modifier: 10, tests: 'resist' },
        { name: 'Swift Attack', kind: 'talent', swiftAttack: true },
      ),
      weapons: listOf(WEAPONS.chainsword, WEAPONS.flamer),
    },
  },
  {
    name: 'Ishta',
    sheet: {
      T: 31,
      Int: 42,
      Per: 38,
      RC: 36,
      Ag: 39,
      dodge: 10,
      medicae: 52,
      fate: 3,
      pieces: listOf(
        { name: 'Bodyglove', armour: covering(2, [...COAT, ...LEGS]) },
        { name: 'Flak helmet', armour: covering(2, ['head']) },
      ),
      weapons: listOf(WEAPONS.laspistol, WEAPONS.shotgun),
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
      weapons: listOf(WEAPONS.boltgun, WEAPONS.fragGrenade),
    },
  },
];
