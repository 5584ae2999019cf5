import {
  flag,
  group,
  optional,
  text,
  track,
  integer,
  type GroupField,
  type ValueOf,
} from '../engine/fields';
import type { System } from '../engine/system';
import { MOST_ROUNDS, nameField } from './character';
import { rulesShape, type Rules } from './rules';
import { sharingFields } from './sharing';

export const MOST_CALENDAR_DAYS = 1e6;

const about = group('Party', {
  name: nameField,
  present: flag('Present'),
  /** Days gone by on the party's calendar. */
  days: track('Days', { max: MOST_CALENDAR_DAYS }),
  /** Hours add up here until they make a day. */
  minutes: track('Minutes into the day'),
  /** Rounds ended in all its fights together, which names each round for every device. */
  rounds: integer('Rounds', { max: MOST_ROUNDS }),
  fight: optional(group('Fight', { roundsBefore: integer('Rounds before', { max: MOST_ROUNDS }) })),
  /** The GM's device. */
  gm: text('GM'),
  ...sharingFields,
});

/** What a party's log folds to. Every device in the party can read it. */
export type Party = ValueOf<typeof about> & { rules: Rules };

export function partyShape(system: System | undefined): GroupField<Party> {
  return group('Party', { ...about.fields, rules: rulesShape(system) }) as GroupField<Party>;
}
