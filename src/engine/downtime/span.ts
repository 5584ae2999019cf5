/** A span of time, played a day at a time across everyone. */
import type { AnySheet } from '../action';
import type { Data } from '../fields';
import { imagine } from '../imagine';
import { endsDay, leaveFight, liveThrough, spanInWords, stretchesOf } from '../system/pass-time';
import { unattended } from '../play-action';
import { MOST_DAYS, TOO_LONG, minutesInDay, type Stretch } from '../recovery';
import { seededDie } from '../seeded';
import type { System } from '../system';
import { counted } from '../words';
import { atRest, careOver, skilledMembers, whyStuck, type Member, type Ward } from './care';
import { isOnAClock, perilOver, type Peril } from './peril';

export interface Clock {
  /** The number of the day that is passing. */
  day: number;
  minutes: number;
}

export interface Resident extends Member {
  /** The first day that they have not lived. It is later than the party's if their phone ran ahead. */
  day: number;
  /** Another device keeps their time. It is imagined here, only to know how fit a carer they are. */
  isAway?: boolean;
}

export interface Downtime extends Ward<Resident> {
  now: Clock;
}

export interface Span {
  /** With `healed`, it lasts until the last who can heal has done so. */
  minutes: number | 'healed';
  /** Added to everyone's care, as for a night's sleep. */
  care?: Data;
  /** The perils that the table has been told of, by member. Time stops short of any other. */
  risked?: Record<string, Peril>;
}

/** One action on one member's sheet. */
export interface TimeStep {
  member: string;
  action: 'passDays' | 'passHours';
  input: Data;
  day: number;
}

export interface Passed {
  minutes: number;
  now: Clock;
  /** By member: why time stopped short, or what the table should know before it goes on. */
  stops: Record<string, string>;
}

/** "3 days and 2 hours" as it was asked for, or the days that ended if it stopped by itself. */
export function lengthInWords(system: System, span: Span, minutes: number, days: number): string {
  const isAsAsked = minutes === span.minutes || days === 0;
  return isAsAsked ? spanInWords(minutes, system.recovery.hoursInDay) : counted(days, 'day');
}

function stretchesIn({ system, now }: Downtime, { minutes }: Span): Stretch[] {
  const most = MOST_DAYS * minutesInDay(system.recovery) - now.minutes;
  return [...stretchesOf(system, now.minutes, minutes === 'healed' ? most : minutes)];
}

function isHere({ sheet, isAway }: Resident): boolean {
  return !sheet.dead && !isAway;
}

/** Each member's care at the end of the day that is passing. */
export function careToday(downtime: Downtime): (patient: string) => Data {
  const { system, now } = downtime;
  const rest = { from: now.minutes, minutes: minutesInDay(system.recovery) - now.minutes };
  return careOver(downtime, skilledMembers(downtime), rest);
}

/** What this span could cost each member, to be said before it passes. */
export function perilsOf(downtime: Downtime, span: Span): Record<string, Peril> {
  const stretches = stretchesIn(downtime, span);
  const careOf = careToday(downtime);
  return Object.fromEntries(
    downtime.members.filter(isHere).flatMap(({ id, sheet, day }) => {
      const theirs = stretches.slice(Math.max(0, day - downtime.now.day));
      const peril = perilOver(downtime, sheet, theirs, { ...careOf(id), ...span.care });
      return peril ? [[id, peril]] : [];
    }),
  );
}

/** Yields each step in turn, and is given back the sheet that it leaves. */
export function* passSpan(start: Downtime, span: Span): Generator<TimeStep, Passed, AnySheet> {
  const downtime = { ...start, members: start.members.map((member) => ({ ...member })) };
  const { system, options, members } = downtime;
  const { recovery } = system;
  const skilled = skilledMembers(downtime);
  // The others need no forecast before each day, which halves the work of a long rest.
  const watched = new Set(members.filter(({ sheet }) => isOnAClock(downtime, sheet)));
  const passed: Passed = { minutes: 0, now: start.now, stops: {} };

  function stopFor(some: Resident[], why: (member: Resident) => string | undefined): boolean {
    for (const member of some) {
      const reason = why(member);
      if (reason) passed.stops[member.id] = reason;
    }
    return Object.keys(passed.stops).length > 0;
  }

  function whyTooRisky(member: Resident, stretch: Stretch, care: Data): string | undefined {
    const hasLivedIt = member.day > passed.now.day && endsDay(system, stretch);
    const isFirst = passed.now.day <= Math.max(start.now.day, member.day);
    if (hasLivedIt || !(isFirst || watched.has(member))) return undefined;
    const peril = perilOver(downtime, member.sheet, [stretch], care);
    if (!peril) return undefined;
    watched.add(member);
    const risked = span.risked?.[member.id];
    const isRisked = risked && (risked.isDeadly || !peril.isDeadly);
    return isRisked
      ? undefined
      : peril.isDeadly
        ? 'Any more time could kill them'
        : 'Any more time would leave them worse off';
  }

  function unhealed(): Resident[] {
    return members.filter((each) => isHere(each) && !recovery.isHealed(each.sheet, options));
  }

  for (const stretch of stretchesIn(start, span)) {
    const { day } = passed.now;
    catchUp(downtime, skilled, day);
    const plainCare = careOver(downtime, skilled, stretch);
    const careOf = (id: string): Data => ({ ...plainCare(id), ...span.care });
    const patients = members.filter(isHere);
    const stuck = (each: Resident): string | undefined => whyStuck(downtime, each, skilled, careOf);

    if (stopFor(patients, ({ sheet }) => recovery.blocked(sheet, options))) return passed;
    if (span.minutes === 'healed' && unhealed().every(stuck)) {
      stopFor(unhealed(), stuck);
      return passed;
    }
    if (stopFor(patients, (each) => whyTooRisky(each, stretch, careOf(each.id)))) return passed;

    const isLast = endsDay(system, stretch);
    const length: Data = isLast ? { days: 1 } : { minutes: stretch.minutes };
    // A phone that has played this whole day has played these hours of it.
    for (const patient of patients.filter((each) => isLast || each.day <= day)) {
      const { id, sheet: before } = patient;
      const input = { ...careOf(id), from: stretch.from, ...length };
      patient.sheet = yield { member: id, action: isLast ? 'passDays' : 'passHours', input, day };
      const heedsAlarms = isLast && !patient.sheet.dead && !span.risked?.[id]?.isDeadly;
      if (heedsAlarms) stopFor([patient], ({ sheet }) => recovery.alarm?.(before, sheet, options));
    }
    passed.minutes += stretch.minutes;
    passed.now = isLast
      ? { day: day + 1, minutes: 0 }
      : { day, minutes: stretch.from + stretch.minutes };
    if (Object.keys(passed.stops).length > 0) return passed;
  }
  if (span.minutes === 'healed') stopFor(unhealed(), () => TOO_LONG);
  return passed;
}

/** Brings carers who are away up to this day. The dice go by the day, so every tap agrees. */
export function catchUp(downtime: Downtime, skilled: Resident[], today: number): void {
  const { system, options } = downtime;
  const away = skilled.filter(({ isAway }) => isAway);
  const stretch = { from: 0, minutes: minutesInDay(system.recovery) };
  for (let day = Math.min(today, ...away.map((each) => each.day)); day < today; day++) {
    const careOf = careOver(downtime, away, stretch);
    for (const carer of away.filter((each) => each.day === day)) {
      carer.day += 1;
      if (system.recovery.blocked(carer.sheet, options)) continue;
      carer.sheet = imagine(
        atRest(downtime, carer.sheet),
        unattended(seededDie(day)),
        function* (play) {
          yield* leaveFight(system, play);
          yield* liveThrough(system, play, stretch, careOf(carer.id));
        },
      );
    }
  }
}
