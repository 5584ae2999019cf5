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
import { commonFields, weaponList } from '../../engine/fight';
import { incapacityFields } from '../shared/incapacity';
import { rowNote } from '../../engine/system/tables';
import { traitList } from '../../engine/traits';
import { handicap } from './data/tables';
import { ARMOUR_NAMES, CLOCK_NAMES, INJURY_NAMES, MENDING_NAMES, ROLL_NAMES } from './data/terms';
import type { Options } from './options';

export const sheetShape = group('Sheet', {
  resolve: integer('Resolve', { initial: 2, max: 5, required: true }),
  brawn: integer('Brawn', { initial: 2, max: 5, required: true }),
  armour: choice('Armour', ARMOUR_NAMES),
  painTolerance: flag('Pain Tolerance', { hint: 'Adds 1 to Resolve for the pain stages.' }),
  toughness: flag('Toughness', { hint: 'Adds 1 to Brawn for the dying threshold.' }),
  bounceBack: flag('Bounce Back', { hint: 'In hospital, Moderate Injuries heal sooner.' }),
  dailyBonus: integer('Bounce Back’s daily bonus', {
    max: 99,
    hint: 'Extra damage healed each day. Ask your GM for its value.',
  }),
  firstAid: integer('First Aid dice', { max: 20, hint: 'Their Education (First Aid) pool.' }),
  minor: flag('Minor foe', {
    foeOnly: true,
    hint: 'The board counts them as down once they are dying.',
  }),
  traits: traitList(
    { tests: ROLL_NAMES, types: { firearm: 'Firearms', other: 'Other weapons' } },
    incapacityFields,
  ),
  weapons: weaponList({
    rating: integer('Rating', { initial: 1, max: 99 }),
    firearm: flag('Firearm'),
    pool: integer('Attack dice', { max: 30, hint: 'With 0, the successes are typed.' }),
    successes: integer('Successes', {
      initial: 1,
      max: 99,
      rare: true,
      hint: 'The number to start from, without attack dice.',
    }),
  }),
  ...commonFields,

  dead: flag('Dead'),
  damage: track('Damage'),
  clock: optional(
    group('Dying clock', { unit: choice('Counts', CLOCK_NAMES), left: track('Left') }),
  ),
  thisFight: group(
    'Injuries this fight',
    mapValues(INJURY_NAMES, (name) => track(name, { max: 99 })),
  ),
  outOfAction: flag('Out of action'),
  roundsToWait: integer('Rounds until they can try to rally'),
  injuries: list('Injuries', {
    kind: choice('Kind', INJURY_NAMES),
    name: text('Name', { maxLength: 80 }),
    ...handicap,
    note: rowNote,
    unit: choice('Heals in', MENDING_NAMES),
    hoursNeeded: integer('Hours it takes to heal', { max: 999999, hint: '0 until it is rolled.' }),
    hoursPassed: track('Hours so far', { max: 999999 }),
  }),
});

export type Sheet = ValueOf<typeof sheetShape>;
export type Injury = Sheet['injuries'][number];
export type Play = AnyPlay<Sheet, Options>;

export const defineAction = actionsFor<Sheet, Options>();
