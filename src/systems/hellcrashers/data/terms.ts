import { keysOf } from '../../../engine/fields';
import type { Severity } from '../../../engine/status';

export const STAGE_NAMES = {
  fine: 'Fine',
  bruised: 'Bruised',
  battered: 'Battered',
  beaten: 'Beaten',
  dying: 'Dying',
};
export type Stage = keyof typeof STAGE_NAMES;
export const STAGES = keysOf(STAGE_NAMES);

/** The dying are helpless, and so roll nothing to take dice from. */
export const STAGE_PENALTY: Record<Stage, number> = {
  fine: 0,
  bruised: -1,
  battered: -2,
  beaten: -3,
  dying: 0,
};

export const STAGE_SEVERITY: Record<Stage, Severity> = {
  fine: 0,
  bruised: 1,
  battered: 2,
  beaten: 4,
  dying: 5,
};

export const ARMOUR_NAMES = { none: 'None', vest: 'Vest', riot: 'Riot gear' };

export const INJURY_NAMES = { moderate: 'Moderate', severe: 'Severe' };
export type InjuryKind = keyof typeof INJURY_NAMES;
export const INJURY_KINDS = keysOf(INJURY_NAMES);
export const INJURY_SEVERITY: Record<InjuryKind, Severity> = { moderate: 3, severe: 4 };

/** The damage that the first and the second Injury of a fight take away. The third kills. */
export const INJURY_SPARES: Record<InjuryKind, number[]> = {
  moderate: [6, 3],
  severe: [Infinity, 6],
};
export const ORDINALS = ['First', 'Second', 'Third'];

export const CLOCK_NAMES = { rounds: 'Rounds', hours: 'Hours', days: 'Days' };
export type ClockUnit = keyof typeof CLOCK_NAMES;

export const MENDING_NAMES = { days: 'Days', hours: 'Hours', weeks: 'Weeks' };
export type MendingUnit = keyof typeof MENDING_NAMES;

export const HOURS_IN_DAY = 24;
export const HOURS_IN: Record<MendingUnit, number> = {
  hours: 1,
  days: HOURS_IN_DAY,
  weeks: 7 * HOURS_IN_DAY,
};

/** The kinds of roll that an Injury can take dice from. */
export const ROLL_NAMES = {
  all: 'All rolls',
  moving: 'Athletics and Reflex',
  hands: 'Using hands',
  senses: 'Noticing',
  thinking: 'Thinking',
  talking: 'Talking',
};
export type RollKind = keyof typeof ROLL_NAMES;

export const WEAPONS = {
  unarmed: { name: 'Unarmed', rating: 1, firearm: false },
  knife: { name: 'Knife', rating: 2, firearm: false },
  machete: { name: 'Machete', rating: 3, firearm: false },
  sword: { name: 'Big sword', rating: 4, firearm: false },
  chainsaw: { name: 'Chainsaw', rating: 6, firearm: false },
  pistol: { name: '9 mm', rating: 3, firearm: true },
  magnum: { name: '.44', rating: 4, firearm: true },
  rifle: { name: 'Rifle', rating: 5, firearm: true },
  shotgun: { name: 'Close shotgun', rating: 6, firearm: true },
  fifty: { name: '.50', rating: 7, firearm: true },
};
