/** The fields of weapons, armour and traits. */
import {
  amount,
  choice,
  flag,
  group,
  integer,
  mapValues,
  optional,
  text,
  track,
  type Data,
  type ValueOf,
} from '../../engine/fields';
import { pieceList, weaponList } from '../../engine/fight';
import { traitList } from '../../engine/traits';
import { CHARACTERISTICS, LOCATION_NAMES, TYPE_NAMES } from './data/terms';
import { CHARACTERISTIC_IDS } from './words';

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

const inMelee = { when: ({ melee }: Data) => melee === true };
const atRange = { when: ({ melee }: Data) => melee !== true };

function rated(label: string, hint: string, max = 10): ReturnType<typeof integer> {
  return integer(label, { max, hint, rare });
}

/** What a weapon brings to each of its hits. Concussive 0 and Toxic 0 are qualities too. */
export const qualityFields = {
  flame: flag('Flame', { rare, hint: 'Whoever an attack hits tests Agility, or is Burning.' }),
  ignites: flag('Ignites', { rare, hint: 'Burning, with no test.' }),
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

/** What bears on the attack roll, and so is not handed on to a hit. */
export const handlingFields = {
  reliable: flag('Reliable', { ...atRange, rare, hint: 'Jams only on 100.' }),
  unreliable: flag('Unreliable', { ...atRange, rare, hint: 'Jams from 91.' }),
  accurate: flag('Accurate', {
    ...atRange,
    rare,
    hint: '+10 more when aimed, and up to 2d10 more damage.',
  }),
  scatter: flag('Scatter', {
    ...atRange,
    rare,
    hint: 'Better up close, and −3 damage past short range.',
  }),
  spray: flag('Spray', { ...atRange, rare, hint: 'No attack roll. Each target tests Agility.' }),
};

export const weaponDamageField = amount('Damage', {
  ...damageFields.damage,
  initial: '1d10',
  bonuses: CHARACTERISTICS,
});

export const weaponsField = weaponList({
  ...damageFields,
  damage: weaponDamageField,
  melee: flag('Melee', { hint: 'Adds Strength Bonus.' }),
  semi: integer('Semi-auto', { ...atRange, max: 20, hint: 'Shots in a burst, or 0.' }),
  full: integer('Full auto', { ...atRange, max: 20, hint: 'Shots in a burst, or 0.' }),
  clip: integer('Clip', { ...atRange, hint: 'With 0, shots are not counted.' }),
  blast: flag('Blast', { rare, hint: 'One damage roll for all.' }),
  thrown: flag('Thrown', {
    ...atRange,
    rare,
    hint: 'As grenades: the clip is how many, with no reload.',
  }),
  noSingle: flag('No single shot', { ...atRange, rare }),
  parry: integer('Parry modifier', { ...inMelee, min: -99, max: 99, rare }),
  characteristic: choice(
    'Rolled on',
    { usual: 'The usual', ...CHARACTERISTIC_IDS },
    { rare, hint: 'Willpower, for a psychic power.' },
  ),
  ...handlingFields,
  ...qualityFields,
  other: text('Other qualities', { rare, hint: 'Shown on each attack, for you to apply.' }),
  spent: track('Shots spent', { when: ({ clip }) => clip !== 0, max: 999, rare }),
  jammed: flag('Jammed', { hidden: true }),
});

export const TEST_NAMES = {
  ...CHARACTERISTIC_IDS,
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
    rangedOnly: flag('The field does not stop melee', { rare }),
    crushingBlow: flag('Crushing Blow', {
      rare,
      hint: 'Half the tens of their skill, in melee damage.',
    }),
    mightyShot: flag('Mighty Shot', {
      rare,
      hint: 'Half the tens of their skill, in ranged damage.',
    }),
    swiftAttack: flag('Swift Attack', { rare, hint: 'In melee, a hit more for each 2 degrees.' }),
    lightningAttack: flag('Lightning Attack', { rare, hint: 'In melee, a hit for each degree.' }),
    ironJaw: flag('Shakes off stuns', { rare, hint: 'Toughness undoes a hit’s stun.' }),
    dieHard: flag('Resists blood loss', { rare, hint: 'Willpower avoids a round of it.' }),
    hardy: flag('Heals as if Light', { rare, hint: 'In the natural healing test.' }),
    numbs: flag('Numbs', { rare, hint: 'No penalty from Fatigue or Dazed.' }),
    stunProof: flag('Cannot be Stunned', { rare }),
    blinds: flag('Every shot fails', { rare }),
    unaware: flag('Unaware', { rare, hint: 'Attacks on them are at +30.' }),
    noReaction: flag('Cannot Dodge or Parry', { rare }),
    halfAction: flag('One Half Action a turn', { rare }),
    endsOnWillpower: flag('Willpower ends it', { rare, hint: 'Tested at the end of each turn.' }),
    overloaded: flag('Overloaded', { hidden: true }),
  },
);

export type Weapon = ValueOf<typeof weaponsField>[number];
export type Trait = ValueOf<typeof traitsField>[number];
