/** The fields of weapons, armour and traits. */
import {
  amount,
  choice,
  flag,
  group,
  integer,
  mapValues,
  optional,
  track,
  type ValueOf,
} from '../../engine/fields';
import { pieceList, weaponList } from '../../engine/fight';
import { traitList } from '../../engine/traits';
import { CHARACTERISTICS, CHARACTERISTIC_NAMES, LOCATION_NAMES, TYPE_NAMES } from './data/terms';

const MOST_DV = 99;

const valuesByType = mapValues(TYPE_NAMES, (name) => integer(name, { max: MOST_DV }));

export const armourField = group(
  'Armour',
  mapValues(LOCATION_NAMES, (name) => group(name, valuesByType)),
  { uniform: true, apartFrom: ['W'] },
);

const wearByType = mapValues(TYPE_NAMES, (name) => track(name, { max: MOST_DV }));

export const wearField = group(
  'Armour worn away',
  mapValues(LOCATION_NAMES, (name) => group(name, wearByType)),
  { uniform: true },
);

export const piecesField = pieceList({ armour: armourField, wear: { ...wearField, rare: true } });

export const damageFields = {
  damage: amount('Damage', { sides: [10, 5], types: TYPE_NAMES }),
  type: choice('Damage type', TYPE_NAMES, { initial: 'I', remember: true }),
  pen: integer('Pen', { max: 99 }),
};

const rare = true;

function rated(label: string, hint: string, max = 10): ReturnType<typeof integer> {
  return integer(label, { max, hint, rare });
}

/** What a weapon brings to each of its hits. Concussive 0 and Toxic 0 are qualities too. */
export const qualityFields = {
  flame: flag('Flame', { rare }),
  ignites: flag('Ignites', { rare }),
  blessed: flag('Blessed', { rare }),
  tearing: flag('Tearing', { rare, hint: 'One more die, and the lowest is dropped.' }),
  razorSharp: flag('Razor Sharp', { rare, hint: 'Pen doubles at 3 Degrees of Success.' }),
  ignoresArmour: flag('Ignores armour', { rare, hint: 'And shield and cover.' }),
  corrosive: flag('Corrosive', { rare, hint: 'Eats d10 of the armour there. The rest is damage.' }),
  shocking: flag('Shocking', { rare, hint: 'Toughness, or Fatigue and Stunned.' }),
  concussive: optional(integer('Concussive', { max: 10 }), {
    rare,
    hint: 'Toughness, or Stunned. Knocks down.',
  }),
  toxic: optional(integer('Toxic', { max: 10 }), {
    rare,
    hint: 'Toughness, or d10 more damage.',
  }),
  proven: rated('Proven', 'Each die counts at least this.'),
  primitive: rated('Primitive', 'Each die counts at most this.'),
  vengeful: rated('Vengeful', 'Fury on a natural roll of this or more.'),
  felling: rated('Felling', 'Takes this off extra Toughness Bonus.'),
  metres: rated('Metres fallen', 'Each adds 1 damage.', 999),
};

export const weaponDamageField = amount('Damage', {
  ...damageFields.damage,
  initial: '1d10',
  bonuses: CHARACTERISTICS,
});

export const weaponsField = weaponList({
  ...damageFields,
  damage: weaponDamageField,
  semi: integer('Semi-auto', { max: 20, hint: 'Most hits, or of a Swift Attack.' }),
  full: integer('Full auto', { max: 20, hint: 'Most hits, or of a Lightning Attack.' }),
  melee: flag('Melee', { hint: 'Adds Strength Bonus.' }),
  blast: flag('Blast', { hint: 'One damage roll for all.' }),
  ...qualityFields,
});

export const TEST_NAMES = {
  ...CHARACTERISTIC_NAMES,
  physical: 'S, T and Ag',
  resist: 'Resist',
  evasion: 'Evasion',
  medicae: 'Medicae',
};
export type TestKind = keyof typeof TEST_NAMES;

export const traitsField = traitList(
  { tests: TEST_NAMES, locations: LOCATION_NAMES, types: TYPE_NAMES },
  {
    extraTB: rated('More TB', 'Against hits at the place chosen.', 9),
    naturalArmour: rated('Natural armour', 'More DV everywhere.', MOST_DV),
    regeneration: rated('Regeneration', 'Healed by Toughness, each turn.', 99),
    fatigueAfter: rated('Fatigue afterwards', 'Gained when it ends.', 99),
    penaltyAfter: rated(
      'Penalty afterwards',
      'To S, T and Ag tests, for an hour after it ends.',
      99,
    ),
    field: rated('Field rating', 'A d100 up to this stops a hit.', 100),
    overload: rated(
      'Field overloads on',
      'By craftsmanship: poor 15, common 10, good 5, best 1.',
      100,
    ),
    ironJaw: flag('Shakes off stuns', { rare, hint: 'Toughness undoes a hit’s stun.' }),
    dieHard: flag('Resists blood loss', { rare, hint: 'Willpower avoids a round of it.' }),
    hardy: flag('Heals as if Light', { rare, hint: 'In the natural healing test.' }),
    numbs: flag('Numbs', { rare, hint: 'No penalty from Fatigue or Dazed.' }),
    stunProof: flag('Cannot be Stunned', { rare }),
    blinds: flag('Ranged Combat fails', { rare }),
    halfAction: flag('One Half Action a turn', { rare }),
    endsOnWillpower: flag('Willpower ends it', { rare, hint: 'Tested at the end of each turn.' }),
    overloaded: flag('Overloaded', { hidden: true }),
  },
);

export type Weapon = ValueOf<typeof weaponsField>[number];
export type Trait = ValueOf<typeof traitsField>[number];
export type Piece = ValueOf<typeof piecesField>[number];
