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
import { commonFields, fearField } from '../../engine/fight';
import { MAIMING_NAMES } from './data/maimings';
import {
  CHARACTERISTIC_NAMES,
  HUMAN_SIZE,
  LOCATION_NAMES,
  SIZE_WORDS,
  SPECIES_NAMES,
  STANCE_NAMES,
  TYPE_NAMES,
} from './data/terms';
import { armourField, piecesField, traitsField, weaponsField, wearField } from './gear';
import type { Options } from './options';

const points = mapValues(CHARACTERISTIC_NAMES, (name) => track(name, { max: 200 }));
const location = choice('Location', LOCATION_NAMES);

const training = { min: -20, max: 99, hint: '−20 untrained, then 0 to 30.' };

export const OUT_AT_WORDS = { 0: 'Never', 1: 'Light', 2: 'Heavy', 3: 'Serious', 4: 'Acute' };

export const sizeField = integer('Size', {
  initial: HUMAN_SIZE,
  min: 1,
  max: 10,
  words: SIZE_WORDS,
  usual: [3, 6],
});

export const sheetShape = group('Sheet', {
  ...mapValues(CHARACTERISTIC_NAMES, (name, key) =>
    integer(name, { initial: 30, max: 200, required: key === 'T' }),
  ),
  extraTB: integer('Extra Toughness Bonus', { max: 9, hint: 'From Unnatural Toughness, say.' }),
  fate: track('Fate threshold', { max: 20, hint: 'Usually 1 to 4.' }),
  armour: { ...armourField, hint: 'Or pick pieces below.' },
  pieces: piecesField,
  traits: traitsField,
  weapons: weaponsField,
  ...commonFields,
  fear: fearField,
  dodge: integer('Dodge training', training),
  parry: integer('Parry training', training),
  size: sizeField,
  shield: integer('Shield DV', {
    max: 99,
    hint: 'Defensive Value: what it takes off a hit’s damage.',
  }),
  shieldArm: choice('Shield arm', { leftArm: 'Left', rightArm: 'Right' }),
  medicae: integer('Medicae skill', { max: 200, hint: 'The target number, or 0 if untrained.' }),
  species: choice('Species', SPECIES_NAMES),
  closedHelmet: flag('Closed helmet'),
  jaded: flag('Jaded'),
  daemonic: flag('Daemon', { foeOnly: true }),
  khorne: flag('Of Khorne', { foeOnly: true, hint: 'A daemon of Khorne ignores unblessed Flame.' }),
  outAt: integer('Taken out at', {
    max: 4,
    words: OUT_AT_WORDS,
    hint: 'For mooks and elites. A master is never taken out.',
    foeOnly: true,
  }),

  dead: flag('Dead'),
  boxes: group('Damage on the track', {
    1: track('Light'),
    2: track('Heavy'),
    3: track('Serious'),
    4: track('Acute'),
    5: track('Crippling'),
    6: track('Lethal'),
  }),
  fatigue: track('Fatigue'),
  bloodLoss: track('Blood loss'),
  burns: track('Burns'),
  bleeding: track('Bleeding, each round', { unquotable: true }),
  burning: track('Burning, rounds left', { unquotable: true }),
  dazed: track('Dazed, turns left', { unquotable: true }),
  stunned: track('Stunned, turns left', { unquotable: true }),
  unconscious: track('Unconscious, rounds left', { unquotable: true }),
  unconsciousMinutes: track('Unconscious, minutes left', { unquotable: true }),
  stance: choice('Stance', STANCE_NAMES),
  cover: track('Cover', { max: 99 }),
  coverAll: flag('The cover hides all of them'),
  reacted: flag('Has used this round’s reaction'),
  fateSpent: track('Fate points spent', { max: 20 }),
  favoured: flag('Fate adds 10 to the next test'),
  outOfFight: flag('Out of this fight, by burning Fate'),
  toxin: optional(
    group('A toxin waits', {
      rating: integer('Toxic', { max: 10 }),
      location,
      type: choice('Damage type', TYPE_NAMES),
    }),
  ),
  tcd: group('Temporary characteristic damage', points),
  pcd: group('Permanent characteristic damage', points),
  wear: { ...wearField, hint: 'Of the armour that is typed as numbers. Each piece has its own.' },
  naturalWear: { ...wearField, hidden: true },
  corruption: track('Physical Corruption'),
  moralCorruption: track('Moral Corruption'),
  infection: track('Infection, days left', { unquotable: true }),
  infectionTreated: flag('This infection has been treated'),
  daysUntreated: track('Days since treatment'),
  daysUntested: track('Days since natural healing'),
  xpSpent: track('XP spent on recovery', { max: 999999 }),
  maimings: list('Lasting injuries', {
    kind: choice('Injury', MAIMING_NAMES),
    location,
    replaced: flag('Replacement fitted'),
    healed: flag('Healed over'),
  }),
  injuries: list('Injuries on the chart', {
    location,
    type: choice('Damage type', TYPE_NAMES),
    box: integer('Box', { min: 1, max: 6 }),
    effects: text('Effects', { maxLength: 500 }),
  }),
  scars: group(
    'Scars',
    mapValues(LOCATION_NAMES, (name) =>
      group(name, { count: track('Injuries'), worst: integer('Worst box', { max: 6 }) }),
    ),
  ),

  /** The last Stunned turn is over, and the next turn has not yet brought Action Points back. */
  reeling: flag('Reeling', { hidden: true }),
  /** What is due at the start of this turn has been rolled. */
  turnBegun: flag('Turn begun', { hidden: true }),
  /** The fire that is burning came from a Flame weapon, and so is harder to douse. */
  clinging: flag('The fire clings', { hidden: true }),
  armourOff: flag('Armour taken off', { hidden: true }),
  /** Counts the times set alight, so that an ally tests once for each. */
  fires: track('Times set alight', { hidden: true }),
  /** The GM has overruled the healing table's "dead". */
  spared: flag('Spared', { hidden: true }),
  owed: list(
    'Rolls left for later',
    {
      roll: choice('Roll', { agility: 'Agility', scatter: 'Scatter' }),
      location,
      row: integer('Row', { min: 1, max: 5 }),
      target: integer('Target', { min: -999 }),
    },
    { hidden: true },
  ),
});

export type Sheet = ValueOf<typeof sheetShape>;
export type Play = AnyPlay<Sheet, Options>;

export const defineAction = actionsFor<Sheet, Options>();
