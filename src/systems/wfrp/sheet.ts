import { actionsFor, type Play as AnyPlay } from '../../engine/action';
import {
  choice,
  flag,
  group,
  list,
  mapValues,
  optional,
  text,
  track,
  integer,
  type ValueOf,
} from '../../engine/fields';
import { rowNote } from '../../engine/tables';
import { lastingFields } from './data/row';
import { CONDITION_NAMES, LOCATION_NAMES } from './data/terms';
import type { Options } from './options';

export const criticalList = list('Critical Wounds', {
  location: choice('Location', LOCATION_NAMES),
  value: integer('Value', { min: 1, max: 9999 }),
  name: text('Name', { maxLength: 80 }),
  days: track('Days left'),
  ...lastingFields,
  note: rowNote,
  healed: flag('Healed'),
  /** Its row gives it an end, in days or in conditions. Any other is marked healed by hand. */
  timed: flag('Ends by itself', { hidden: true }),
  /** The conditions that it gave and that have not yet run out, by name. */
  gave: list('Gave', { name: text('Name') }, { hidden: true }),
});

export const sheetShape = group('Sheet', {
  S: integer('Strength', { initial: 30, max: 200 }),
  T: integer('Toughness', { initial: 30, max: 200, required: true }),
  WP: integer('Willpower', { initial: 30, max: 200 }),
  Int: integer('Intelligence', { initial: 30, max: 200, hint: 'Its bonus counts when healing.' }),
  endurance: integer('Endurance skill', { max: 200, hint: 'The total, or 0 to use Toughness.' }),
  heal: integer('Heal skill', { max: 200, hint: 'The total, or 0 if untrained.' }),
  maxWounds: optional(integer('Maximum Wounds', { initial: 12, min: 1 }), {
    hint: 'SB + 2 × TB + WPB, unless size or a talent changes it.',
  }),
  armour: group(
    'Armour',
    mapValues(LOCATION_NAMES, (name) => integer(name, { max: 99 })),
    { uniform: true },
  ),
  fate: track('Fate points', { max: 99 }),
  suddenDeath: flag('Minor foe', { hint: 'Sudden Death: any Critical Wound ends their fight.' }),

  dead: flag('Dead'),
  lost: track('Wounds lost'),
  prone: flag('Prone'),
  unconscious: flag('Unconscious'),
  roundsAtZero: track('Rounds at 0 Wounds'),
  tended: flag('Has had Heal for this incident'),
  staunched: flag('Has had Heal for Bleeding this round', { hidden: true }),
  conditions: group(
    'Conditions',
    mapValues(CONDITION_NAMES, (name) => track(name, { max: 99 })),
  ),
  others: list('Other conditions', {
    name: text('Name', { maxLength: 40 }),
    stacks: track('Stacks', { max: 99, initial: 1 }),
  }),
  wear: group(
    'Armour given up',
    mapValues(LOCATION_NAMES, (name) => track(name, { max: 99 })),
    { uniform: true },
  ),
  criticals: criticalList,
});

export type Sheet = ValueOf<typeof sheetShape>;
export type Critical = Sheet['criticals'][number];
export type Play = AnyPlay<Sheet, Options>;

export const defineAction = actionsFor<Sheet, Options>();
