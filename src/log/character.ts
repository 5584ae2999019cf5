import type { AnySheet } from '../engine/action';
import {
  flag,
  group,
  opaque,
  text,
  integer,
  type GroupField,
  type ValueOf,
} from '../engine/fields';
import type { System } from '../engine/system';
import { rulesShape, type Rules } from './rules';

export const MOST_ROUNDS = 1e9;
export const nameField = text('Name', { maxLength: 80 });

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
  inFight: flag('In a fight'),
  /** The last round ended on this sheet, and whose count that is: a party's, or its own. */
  rounds: group('Rounds', {
    countedBy: text('Counted by'),
    ended: integer('Ended', { max: MOST_ROUNDS }),
    beforeFight: integer('Ended before this fight', { max: MOST_ROUNDS }),
  }),
  /** The highest `rounds.ended` so far, by whose count it was. The fold keeps it, and no effect. */
  lastRounds: opaque('Rounds'),
});

/** What the log of a character or a foe folds to. */
export type Character = ValueOf<typeof about> & { rules: Rules; sheet: AnySheet };

/** With no system, as for one from a newer version, all but the sheet can still be read. */
export function characterShape(system: System | undefined): GroupField<Character> {
  return group('Character', {
    ...about.fields,
    rules: rulesShape(system),
    sheet: system?.sheet ?? group('Sheet', { dead: flag('Dead') }),
  }) as GroupField<Character>;
}
