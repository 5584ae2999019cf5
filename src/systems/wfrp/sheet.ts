import { actionsFor, type Play as AnyPlay } from '../../engine/action';
import {
  choice,
  flag,
  group,
  integer,
  list,
  mapValues,
  optional,
  text,
  track,
  type Data,
  type ValueOf,
} from '../../engine/fields';
import { commonFields, fearField } from '../../engine/fight';
import { rowNote } from '../../engine/system/tables';
import { armourField, pieces, traits, weapons, wearField } from './data/gear';
import { lastingFields } from './data/row';
import { CONDITION_NAMES, LOCATION_NAMES, SIZE_WORDS } from './data/terms';
import type { Options } from './options';

export const criticalList = list('Critical Wounds', {
  location: choice('Location', LOCATION_NAMES),
  value: integer('Value', { min: 1, max: 9999 }),
  name: text('Name', { maxLength: 80 }),
  days: track('Days left'),
  ...lastingFields,
  note: rowNote,
  healed: flag('Healed'),
  byFire: flag('Cannot regenerate', { hidden: true }),
  /** Its row gives it an end, in days or in conditions. Any other is marked healed by hand. */
  timed: flag('Ends by itself', { hidden: true }),
  /** The conditions that it gave and that have not yet run out. Each `name` is a condition's id. */
  gave: list('Gave', { name: text('Name') }, { hidden: true }),
});

export const sheetShape = group('Sheet', {
  S: integer('Strength', { initial: 30, max: 200 }),
  T: integer('Toughness', { initial: 30, max: 200, required: true }),
  WP: integer('Willpower', { initial: 30, max: 200 }),
  Int: integer('Intelligence', { initial: 30, max: 200 }),
  I: integer('Initiative', { initial: 30, max: 200 }),
  Ag: integer('Agility', { initial: 30, max: 200 }),
  melee: integer('Melee skill', { max: 200, hint: 'The total, or 0 to roll attacks yourself.' }),
  ranged: integer('Ranged skill', { max: 200, hint: 'The total, or 0 to roll attacks yourself.' }),
  dodge: integer('Dodge skill', { max: 200, hint: 'The total, or 0 to use Agility.' }),
  size: integer('Size', { min: -3, max: 3, words: SIZE_WORDS }),
  cool: integer('Cool skill', { max: 200, hint: 'The total, or 0 to use Willpower.' }),
  endurance: integer('Endurance skill', { max: 200, hint: 'The total, or 0 to use Toughness.' }),
  heal: integer('Heal skill', { max: 200, hint: 'The total, or 0 if untrained.' }),
  maxWounds: optional(integer('Maximum Wounds', { initial: 12, min: 1 }), {
    hint: 'SB + 2 × TB + WPB, unless size or a talent changes it.',
  }),
  armour: armourField,
  softArmour: flag('That armour is not metal', { hint: 'A Penetrating weapon ignores it.' }),
  fate: track('Fate points', { max: 99, hint: 'Fortune refills to this each game night.' }),
  resilience: track('Resilience', { max: 99, hint: 'The most Resolve that they can have.' }),
  pieces,
  traits,
  weapons,
  ...commonFields,
  fear: fearField,
  suddenDeath: flag('Minor foe', {
    foeOnly: true,
    hint: 'Sudden Death: any Critical Wound ends their fight.',
  }),

  dead: flag('Dead'),
  lost: track('Wounds lost'),
  /** Counted only for a creature that regenerates. */
  lostToFire: track('Of those, to fire', {
    unquotable: true,
    when: ({ traits: own }) => (own as Data[]).some(({ regenerates }) => regenerates),
  }),
  fortuneSpent: track('Fortune spent', { max: 99 }),
  resolveSpent: track('Resolve spent', { max: 99 }),
  advantage: track('Advantage', { max: 99 }),
  gainedAdvantage: flag('Has gained Advantage this round', { hidden: true }),
  prone: flag('Prone'),
  unconscious: flag('Unconscious'),
  roundsAtZero: track('Rounds at 0 Wounds'),
  tended: flag('Has had Heal for this incident'),
  hadDraught: flag('Has had a healing draught this fight'),
  ignoresPain: flag('Ignores Critical Wound penalties this round'),
  fading: group(
    'Loses a stack at the end of this round',
    { blinded: flag('Blinded'), deafened: flag('Deafened') },
    { hidden: true },
  ),
  conditions: group(
    'Conditions',
    mapValues(CONDITION_NAMES, (name) => track(name, { max: 99 })),
  ),
  others: list('Other conditions', {
    name: text('Name', { maxLength: 40 }),
    stacks: track('Stacks', { max: 99, initial: 1 }),
  }),
  armourOff: flag('Armour taken off', { hidden: true }),
  wear: { ...wearField, hint: 'Of the armour that is typed as numbers. Each piece has its own.' },
  criticals: criticalList,
});

export type Sheet = ValueOf<typeof sheetShape>;
export type Critical = Sheet['criticals'][number];
export type Trait = Sheet['traits'][number];
export type Weapon = Sheet['weapons'][number];
export type Play = AnyPlay<Sheet, Options>;

export const defineAction = actionsFor<Sheet, Options>();
