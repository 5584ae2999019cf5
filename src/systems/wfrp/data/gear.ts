/** The fields of weapons, armour pieces and talents. */
import { amount, flag, group, integer, mapValues, text, track } from '../../../engine/fields';
import { pieceList, weaponList } from '../../../engine/fight';
import { traitList } from '../../../engine/traits';
import { LOCATION_NAMES, QUALITY_EFFECTS, QUALITY_NAMES, TEST_NAMES } from './terms';

export const armourField = group(
  'Armour',
  mapValues(LOCATION_NAMES, (name) => integer(name, { max: 99 })),
  { uniform: true },
);

export const DAMAGE_PER_YARD = 3;

/** What a weapon hands on to each of its hits. */
export const weaponEffects = {
  ...mapValues(QUALITY_NAMES, (name, key) =>
    flag(name, { hint: QUALITY_EFFECTS[key], rare: true }),
  ),
  yards: integer('Yards fallen', {
    max: 300,
    rare: true,
    hint: 'A fall deals 3 damage a yard, and a d10 more. Armour takes nothing off.',
  }),
  tableSet: text('Table set', {
    maxLength: 80,
    rare: true,
    hint: 'The name of the set of Critical Wound tables to use. Left empty, you are asked.',
  }),
};

export const DAMAGE_BONUSES = ['S', 'T', 'I', 'Ag', 'Int', 'WP'] as const;

export const weaponDamageField = amount('Damage', {
  sides: [],
  bonuses: [...DAMAGE_BONUSES],
  hint: 'Before SL: a number, or a sum such as SB+4.',
});

export const weapons = weaponList({
  damage: weaponDamageField,
  melee: flag('Melee', { hint: 'Adds Strength Bonus, and is rolled on the Melee skill.' }),
  drawn: flag('Drawn or thrown', {
    when: ({ melee }) => !melee,
    rare: true,
    hint: 'A ranged weapon that adds Strength Bonus.',
  }),
  direct: flag('Ignores TB and armour', { rare: true }),
  tiring: flag('Tiring', { rare: true, hint: 'Its Damaging and Impact count only on a charge.' }),
  defensive: flag('Defensive', { rare: true, hint: '+1 SL to a defence with Melee.' }),
  ...weaponEffects,
  other: text('Other qualities', { rare: true, hint: 'Shown on each attack, for you to apply.' }),
});

export const wearField = group(
  'Armour lost',
  mapValues(LOCATION_NAMES, (name) => track(name, { max: 99 })),
  { uniform: true },
);

export const pieces = pieceList({
  armour: armourField,
  wear: { ...wearField, rare: true },
  metal: flag('Metal', { hint: 'A Penetrating weapon ignores armour that is not metal.' }),
});

export const traits = traitList(
  { tests: TEST_NAMES, locations: LOCATION_NAMES, types: { fire: 'Ablaze', fall: 'Falls' } },
  {
    shield: integer('Shield', {
      max: 9,
      rare: true,
      hint: 'More armour, on hits where it is used.',
    }),
    defensive: flag('Defensive', { rare: true, hint: '+1 SL to a defence with Melee.' }),
    mightyBlow: integer('Strike Mighty Blow', {
      max: 9,
      rare: true,
      hint: 'So much more damage in melee.',
    }),
    accurateShot: integer('Accurate Shot', {
      max: 9,
      rare: true,
      hint: 'So much more damage at range.',
    }),
    robust: integer('Robust', { max: 9, rare: true, hint: 'So much less damage, but at least 1.' }),
    implacable: integer('Implacable', {
      max: 9,
      rare: true,
      hint: 'So many stacks of Bleeding cost no Wounds.',
    }),
    regenerates: flag('Regenerates', {
      rare: true,
      hint: 'd10 Wounds a round, but none lost to fire.',
    }),
    fear: integer('Fear', {
      max: 9,
      rare: true,
      hint: 'Cool at each round’s end, until the SL add up to this.',
    }),
    courage: track('SL so far', { max: 9, hidden: true }),
    ironJaw: flag('Iron Jaw', { rare: true, hint: 'Endurance avoids 1 + SL stacks of Stunned.' }),
  },
);
