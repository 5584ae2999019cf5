import {
  flag,
  group,
  list,
  optional,
  text,
  integer,
  type GroupField,
  type ValueOf,
} from '../../engine/fields';
import type { System } from '../../engine/system';
import { blowFields, shownFoeList } from './blows';
import { nameField, type Character } from './character';
import { reportFields } from './report';
import { rulesShape, type Rules } from './rules';
import { sharingFields } from './sharing';
import { fightIn, isOwnFight, MOST_COUNTED, type Moment } from './time';

export const MOST_CALENDAR_DAYS = 1e6;

export const MOST_WEAPON_LETTERS = 2000;

export const initiativeField = integer('Initiative', { min: -99, max: 999 });

/** What was rolled or typed, and the initiative that it gives. Both are absent if placed by hand. */
export const initiativeFields = {
  base: optional(initiativeField),
  value: optional(initiativeField),
};

/**
 * The turn order. A member's place has the id of their log. The id of a foe's place says nothing,
 * and its initiative is kept in the GM's private record.
 */
const orderField = list('Turn order', {
  ...initiativeFields,
  /** Absent until the GM's device has put a player's own initiative among the foes'. */
  position: optional(integer('Position', { max: MOST_COUNTED })),
  /** For foes, whose sheets the phones do not hold: none of them can take a turn. */
  isOut: flag('Out'),
});

export const fightField = group('Fight', {
  id: text('Id'),
  round: integer('Round', { min: 1, max: MOST_COUNTED }),
  order: orderField,
  /** Each id in these three names a round, the fight and a place in the order. */
  begun: list('Turns begun', {}),
  ended: list('Turns ended', {}),
  delayed: list('Turns delayed', {}),
  /** Set only by version 0.2: the place whose turn the GM last ended, in this round. */
  lastTurn: text('Last turn'),
});

const about = group('Party', {
  name: nameField,
  present: flag('Present'),
  /** The calendar is set and not added to, so days that two GM devices both pass count once. */
  days: integer('Days gone by', { max: MOST_CALENDAR_DAYS }),
  /** Hours add up here until they make a day. */
  minutes: integer('Minutes into the day', { max: MOST_COUNTED }),
  /** The one that is running. */
  fight: optional(fightField),
  /** All that the players know of the groups of foes that the GM has chosen to show. */
  shownFoes: list('Foes shown', {
    name: nameField,
    weapons: text('Weapons', { maxLength: MOST_WEAPON_LETTERS }),
    foes: shownFoeList,
  }),
  /** The GM's device. */
  gm: text('GM'),
  ...reportFields,
  ...sharingFields,
  ...blowFields,
});

/** What a party's log folds to. Every device in the party can read it. */
export type Party = ValueOf<typeof about> & { rules: Rules };

export function partyShape(system: System | undefined): GroupField<Party> {
  return group('Party', { ...about.fields, rules: rulesShape(system) }) as GroupField<Party>;
}

/** Where the party stands in time, for an entry that is on no character's sheet. */
export function partyMoment({ days, fight }: Party): Moment {
  return { day: days, date: days, ...(fight && { fight: fight.id, round: fight.round }) };
}

/**
 * Where a character stands in time. That is with the party, unless their own events have taken them
 * further, as they do on a phone that is out of touch. With `byGmsCount`, the party's round is
 * taken even then.
 */
export function momentOf({ clock }: Character, party?: Party, byGmsCount = false): Moment {
  const today = { day: clock.day, date: party ? party.days + clock.day - clock.gmDay : clock.day };
  const running = party?.fight;
  const known = running ? fightIn(clock, running.id) : undefined;
  const hasLeft = known?.hasEnded && clock.fight?.id !== known.id;
  if (running && (byGmsCount || !hasLeft)) {
    const round = byGmsCount ? running.round : Math.max(running.round, known?.round ?? 1);
    return { ...today, fight: running.id, round };
  }
  const own = clock.fight && isOwnFight(clock.fight.id) ? clock.fight : undefined;
  return { ...today, ...(own && { fight: own.id, round: own.round }) };
}

export type Fight = NonNullable<Party['fight']>;

export function newFight(id: string): Fight {
  return { ...fightField.initial, id, round: 1 };
}

/** Whether the GM has set a turn order for the fight that is running. */
export function hasTurnOrder(party: Party | undefined): boolean {
  return party?.fight?.order.some(({ position }) => position !== null) ?? false;
}
