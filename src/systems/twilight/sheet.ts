import { actionsFor, type Play as AnyPlay } from '../../engine/action';
import {
  amount,
  choice,
  flag,
  group,
  mapValues,
  track,
  integer,
  type ValueOf,
} from '../../engine/fields';
import { commonFields, weaponList } from '../../engine/fight';
import { incapacityFields } from '../shared/incapacity';
import { traitList } from '../../engine/traits';
import { PAINKILLER_NAMES } from './data/effects';
import {
  ATTRIBUTE_NAMES,
  DEADLY,
  LEVEL_NAMES,
  LOCATION_NAMES,
  PHYSICAL_NAMES,
  TEST_NAMES,
} from './data/terms';
import { SURGERY_NAMES } from './data/treatment';
import type { Options } from './options';

export const MOST_ATTRIBUTE = 30;
export const OUT_AT_WORDS = { ...LEVEL_NAMES, 0: 'Never' };

const pointsLost = mapValues(PHYSICAL_NAMES, (name) => track(name, { max: MOST_ATTRIBUTE }));

const care = {
  treated: flag('Treated'),
  surgery: choice('Awaits', SURGERY_NAMES),
  stableMinutes: integer('Stable, minutes left', { max: 9999 }),
  safe: flag('Stable for good'),
  bledMinutes: track('Minutes into this hour of bleeding', { hidden: true }),
  daysHealing: track('Days into this week of healing'),
};

export const sheetShape = group('Sheet', {
  ...mapValues(ATTRIBUTE_NAMES, (_, key) =>
    integer(key, { initial: 5, min: 1, max: MOST_ATTRIBUTE, required: true }),
  ),
  medical: integer('Medical asset', { max: 40, hint: 'Skill and attribute together.' }),
  firstAid: integer('First Aid asset', { max: 40 }),
  surgeon: flag('Qualified in Surgery'),
  outAt: integer('Taken out at', {
    max: DEADLY,
    words: OUT_AT_WORDS,
    hint: 'For minor foes.',
    foeOnly: true,
  }),
  traits: traitList(
    { tests: TEST_NAMES, locations: LOCATION_NAMES, types: { wound: 'Wounds', stun: 'Stun hits' } },
    incapacityFields,
  ),
  weapons: weaponList({
    damage: amount('Damage', { initial: '1d6', sides: [6, 10] }),
    stun: flag('Stun hit'),
  }),
  ...commonFields,

  dead: flag('Dead'),
  damage: group(
    'Damage',
    mapValues(LOCATION_NAMES, (name) => track(name)),
  ),
  stun: track('Stun'),
  painkiller: choice('Painkiller', PAINKILLER_NAMES),
  collapsed: flag('Unconscious from a Deadly wound'),
  fainted: flag('Unconscious from Deadly stun'),
  lastAction: choice('Last action', { untried: 'Not tried', allowed: 'Allowed', spent: 'Spent' }),
  care: group(
    'Treatment',
    mapValues(LOCATION_NAMES, (name) => group(name, care)),
  ),
  lost: group('Attribute points lost for good', pointsLost),
  accepted: group('Lost points taken off hit points', pointsLost),
  scars: group(
    'Scars',
    mapValues(LOCATION_NAMES, (name) =>
      group(name, { count: track('Wounds'), worst: integer('Worst level', { max: DEADLY }) }),
    ),
  ),

  rested: flag('Has rested this round', { hidden: true }),
  owed: group(
    'Rolls left for later',
    { ...mapValues(PHYSICAL_NAMES, (name) => track(name)), conscious: flag('Consciousness') },
    { hidden: true },
  ),
});

export type Sheet = ValueOf<typeof sheetShape>;
export type Play = AnyPlay<Sheet, Options>;

export const defineAction = actionsFor<Sheet, Options>();
