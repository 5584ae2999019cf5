import { actionsFor, type Play as AnyPlay } from '../../engine/action';
import { choice, flag, group, list, optional, track, integer } from '../../engine/fields';
import type { ValueOf } from '../../engine/fields';
import { commonFields, weaponList } from '../../engine/fight';
import { incapacityFields } from '../shared/incapacity';
import { range } from '../../engine/numbers';
import { traitList } from '../../engine/traits';
import { plain } from '../../engine/words';
import { POOR, ladder } from './data/ladder';
import { LEVEL_NAMES, TEST_NAMES, WEAPON_NAMES } from './data/wounds';
import type { Options } from './options';

export const MOST_FUDGE_POINTS = 14;
export const OUT_AT_NAMES = { never: 'Never', ...LEVEL_NAMES };

const HEAVIEST_ARMOUR = -12;

export const armourModifier = integer('Armour modifier', {
  min: HEAVIEST_ARMOUR,
  max: 0,
  words: Object.fromEntries(
    range(HEAVIEST_ARMOUR, 0).map((value) => [value, value ? plain(value) : 'No armour']),
  ),
  usual: [-8, 0],
  hint: 'Added to the damage of an attack that it meets.',
});

const countdown = group('Countdown', {
  left: track('Left', { initial: 1, max: 9_999_999 }),
  unit: choice('Counted in', { rounds: 'Rounds', minutes: 'Minutes' }),
});
export type Countdown = ValueOf<typeof countdown>;

export const sheetShape = group('Sheet', {
  damageCapacity: ladder('Damage Capacity'),
  stamina: ladder('Stamina'),
  fudgePoints: track('Fudge Points', { max: MOST_FUDGE_POINTS }),
  armourLevel: ladder('Armour level', { hint: 'Only a better attack than this gets past it.' }),
  armourModifier,
  damageResistant: integer('Damage Resistant', {
    max: 9,
    hint: 'The times that this gift was taken. Each adds 1 to Death Tests.',
  }),
  firstAid: ladder('First Aid', { initial: POOR }),
  battleSurgery: optional(ladder('Battle Surgery')),
  deryniHealing: optional(ladder('Deryni Healing')),
  outAt: choice('Taken out at', OUT_AT_NAMES, {
    hint: 'For minor foes.',
    foeOnly: true,
  }),
  traits: traitList({ tests: TEST_NAMES, types: WEAPON_NAMES }, incapacityFields),
  weapons: weaponList({
    weapon: choice('Kind', WEAPON_NAMES),
    skill: optional(ladder('Skill'), { hint: 'With one, the attack is rolled.' }),
    strength: ladder('Wielder’s Strength'),
    other: integer('Other modifier', { min: -20, max: 20, rare: true }),
    attack: ladder('Attack', { rare: true, hint: 'The result to start from, without a skill.' }),
  }),
  ...commonFields,

  dead: flag('Dead'),
  wounds: list('Wounds', {
    level: choice('Wound', LEVEL_NAMES),
    treated: flag('Treated'),
    dressed: flag('Has had its one mundane success'),
    bound: flag('Bleeding stopped'),
    days: track('Days at this level'),
  }),
  penalty: track('Penalty to the next action'),
  unconscious: flag('Unconscious'),
  dying: flag('Dying'),
  lastAct: choice('Last act', {
    undecided: 'Not chosen',
    fight: 'Fight on',
    faint: 'Faint',
    speak: 'Last words',
  }),
  wakes: optional(countdown, { label: 'Wakes in' }),
  dies: optional(countdown, { label: 'Lingers for' }),
  bleedsOut: optional(countdown, { label: 'Bleeds to death in' }),
  charmed: flag('Passes every test this round'),
  steeled: flag('No Consciousness Tests until a new wound'),
});

export type Sheet = ValueOf<typeof sheetShape>;
export type Wound = Sheet['wounds'][number];
export type Play = AnyPlay<Sheet, Options>;

export const defineAction = actionsFor<Sheet, Options>();
