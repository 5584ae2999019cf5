import type { AnySheet } from '../../engine/action';
import {
  choice,
  flag,
  group,
  list,
  opaque,
  text,
  type GroupField,
  type ValueOf,
} from '../../engine/fields';
import type { System } from '../../engine/system';
import { rulesShape, type Rules } from './rules';
import { clockField } from './time';

export const nameField = text('Name', { maxLength: 80 });

export const AWAY_NAMES = {
  no: 'No',
  fled: 'Fled',
  surrendered: 'Surrendered',
  removed: 'Removed',
};

const about = group('Character', {
  name: nameField,
  /** True from creation until deletion. Only those two set it, so a late edit revives nobody. */
  present: flag('Present'),
  /** The party's log, or nothing. */
  party: text('Party'),
  retired: flag('Retired'),
  /** The device that plays this character, once it is in a party with phones. */
  player: text('Player'),
  /** For a foe, the group that it came with. */
  group: text('Group'),
  /** For a foe who has left the fight on their feet, or was taken off the board by hand. */
  away: choice('Away', AWAY_NAMES),
  clock: clockField,
  /** The dice of the steps that their phone played before the GM did, by each step's name. */
  earlyDice: list('Dice rolled early', { dice: opaque('Dice') }, { hidden: true }),
});

/** What the log of a character or a foe folds to. */
export type Character = ValueOf<typeof about> & { rules: Rules; sheet: AnySheet };

const shapes = new Map<System | undefined, GroupField<Character>>();

/** With no system, as for one from a newer version, all but the sheet can still be read. */
export function characterShape(system: System | undefined): GroupField<Character> {
  const shape =
    shapes.get(system) ??
    (group('Character', {
      ...about.fields,
      rules: rulesShape(system),
      sheet: system?.sheet ?? group('Sheet', { dead: flag('Dead') }),
    }) as GroupField<Character>);
  shapes.set(system, shape);
  return shape;
}
