/** When an event was played, by the table's own count of days, fights and rounds. */
import { choice, flag, group, integer, optional, text, type ValueOf } from '../../engine/fields';

export const MOST_COUNTED = 1e9;

export type Moment = {
  /** How many days this character had lived through. It orders events, and is never shown. */
  day: number;
  /** Days gone by on the calendar that the table reads. */
  date: number;
  fight?: string;
  round?: number;
};

export const LONG_AGO: Moment = { day: 0, date: 0 };

/**
 * How an event moves time on. A `missedTurn` is the turn that End round plays for whoever has not
 * had one. A `rest` is any other time out of a fight that is shorter than a day.
 */
export type TimeStep = 'turn' | 'missedTurn' | 'round' | 'endOfFight' | 'rest' | 'day';

export interface Timed {
  when: Moment;
  step?: TimeStep;
}

const fightClock = optional(
  group('Fight', {
    id: text('Fight'),
    round: integer('Round', { min: 1, max: MOST_COUNTED }),
    turn: choice('Turn', { toCome: 'To come', turn: 'Taken', missedTurn: 'Missed' }),
    hasEnded: flag('Ended'),
  }),
);

/** How far a character's own events have taken them. The fold works it out, and no entry sets it. */
export const clockField = group(
  'Clock',
  {
    day: integer('Days lived', { max: MOST_COUNTED }),
    /** Behind `day` where their phone has played days that the GM has yet to pass. */
    gmDay: integer('Days passed by the GM', { max: MOST_COUNTED }),
    fight: fightClock,
    /** The last of the party's fights that they were in, even if they have left it since. */
    partyFight: fightClock,
  },
  { hidden: true },
);

export type Clock = ValueOf<typeof clockField>;
type FightClock = NonNullable<Clock['fight']>;

const OWN = 'own-';

/** The id of a fight that began on a character's sheet and not on the GM's board. */
export function ownFight(name: string): string {
  return OWN + name;
}

export function isOwnFight(fight: string): boolean {
  return fight.startsWith(OWN);
}

export function isTurn(step: TimeStep | undefined): step is 'turn' | 'missedTurn' {
  return step === 'turn' || step === 'missedTurn';
}

/** Every device gives one step of time the same name, so that it happens once. */
export function stepName({ when, step }: Timed): string | undefined {
  if (step === 'day') return `day:${when.day}`;
  if (!step || step === 'rest' || !when.fight) return undefined;
  if (step === 'endOfFight') return `end:${when.fight}`;
  return `${isTurn(step) ? 'turn' : 'round'}:${when.fight}:${when.round}`;
}

/** The fight that an event is part of. Its ending names it too, but comes after all of it. */
export function fightOf({ when, step }: Timed): string | undefined {
  return step === 'endOfFight' ? undefined : when.fight;
}

export function fightIn(clock: Clock, id: string | undefined): FightClock | undefined {
  return [clock.fight, clock.partyFight].find((fight) => fight?.id === id) ?? undefined;
}

/** `isByGm` says whether the GM played the event too, whichever device's copy of it stands. */
export function clockAfter(clock: Clock, timed: Timed, isByGm: boolean): Clock {
  const { when, step } = timed;
  const day = Math.max(clock.day, when.day + (step === 'day' ? 1 : 0));
  const id = fightOf(timed);
  if (id) {
    const fight = fightAfter(fightIn(clock, id), id, timed);
    // Days that a phone played before one of the party's fights are not the GM's next days.
    return isOwnFight(id)
      ? { ...clock, day, fight }
      : { day, gmDay: day, fight, partyFight: fight };
  }
  if (!step) return { ...clock, day };
  const gmDay = step === 'day' && isByGm ? Math.max(clock.gmDay, when.day + 1) : clock.gmDay;
  const partyFight = clock.partyFight && { ...clock.partyFight, hasEnded: true };
  return { day, gmDay, fight: null, partyFight };
}

function fightAfter(before: FightClock | undefined, id: string, { when, step }: Timed): FightClock {
  const round = (when.round ?? 1) + (step === 'round' ? 1 : 0);
  const fight: FightClock =
    before && before.round >= round
      ? before
      : { id, round, turn: 'toCome', hasEnded: before?.hasEnded ?? false };
  return isTurn(step) && fight.round === round ? { ...fight, turn: step } : fight;
}

/** Whether the sheet has been through this step already, on this device or another. */
export function hasPassed(clock: Clock, { when, step }: Timed): boolean {
  if (step === 'day') return when.day < clock.day;
  const fight = fightIn(clock, when.fight);
  if (!fight || !(step === 'round' || isTurn(step))) return false;
  const round = when.round ?? 1;
  return round < fight.round || (round === fight.round && isTurn(step) && fight.turn !== 'toCome');
}
