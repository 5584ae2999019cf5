/** Whose time passes together, how they are cared for, and what that time could cost. */
import { coerce } from '../../engine/coerce';
import { BEST, carerInputOf, NOBODY, OUTSIDER, type CarePlan } from '../../engine/downtime/care';
import { perilAlone, type Peril } from '../../engine/downtime/peril';
import { perilsOf, type Downtime, type Resident, type Span } from '../../engine/downtime/span';
import type { Data } from '../../engine/fields';
import { minutesTodayOn } from '../../engine/system/pass-time';
import { minutesInDay, MOST_DAYS } from '../../engine/recovery';
import type { System } from '../../engine/system';
import { kindOf, systemIdOf, type LogId } from '../../log/ids';
import type { Character } from '../../log/records/character';
import { loadedSystem } from '../../systems/registry';
import { asMember, companionsOf, viewsOf } from '../medics';
import type { Table } from '../table';
import {
  characterView,
  isInCrowd,
  membersOf,
  partyRecord,
  snapshotsOf,
  type CharacterView,
} from '../views';

/** As it was picked. `tenders` and `values` are by the name of an input of the system's `day`. */
export interface CareChoice {
  tenders: Record<string, string>;
  values: Data;
  ownCarers?: Record<LogId, string>;
  /** The numbers typed for a carer from outside the party. */
  outsider?: Data;
}

export const NOT_PICKED: CareChoice = { tenders: {}, values: {} };

/**
 * The party or the character whose calendar moves when time is passed from this log's screen. On
 * the GM's device a member's time is the party's, so that everyone stays on the same day.
 */
export function timekeeperOf(table: Table, log: LogId): LogId {
  const { snapshots, device } = table;
  const { party = '' } = (snapshots[log]?.record ?? {}) as Partial<Character>;
  const isRunHere =
    partyRecord(table, party)?.gm === device && membersOf(table, party).includes(log);
  return isRunHere ? party : log;
}

/** Until someone is picked, the best of the party's medics on each day does the tending. */
function pickedPlan(system: System, care: CareChoice, members: Resident[]): CarePlan {
  const { tenders, values, ownCarers = {} } = care;
  const input = carerInputOf(system);
  if (!input) return { carer: NOBODY, ownCarers: {}, outsider: {}, values };

  const isAbout = (carer: string | undefined): carer is string =>
    carer === NOBODY ||
    carer === OUTSIDER ||
    members.some(({ id, sheet }) => id === carer && !sheet.dead);
  const picked = tenders[input.name];
  // Version 0.1 kept the outsider's numbers among the values. Failing any, they are typical ones.
  const outsider = care.outsider ?? values[input.name] ?? system.recovery.tended.care[input.name];
  return {
    carer: isAbout(picked) ? picked : BEST,
    ownCarers: Object.fromEntries(Object.entries(ownCarers).filter(([, carer]) => isAbout(carer))),
    outsider: coerce(input.shape, outsider),
    values,
  };
}

/** Its system must be loaded. */
export function downtimeOf(table: Table, log: LogId, care = NOT_PICKED): Downtime {
  const system = loadedSystem(systemIdOf(log)) as System;
  const keeper = timekeeperOf(table, log);
  const party = kindOf(keeper) === 'party' ? partyRecord(table, keeper) : undefined;
  if (party) {
    const now = { day: party.days + 1, minutes: party.minutes % minutesInDay(system.recovery) };
    const members = viewsOf(table, membersOf(table, keeper)).map(residentOf);
    const plan = pickedPlan(system, care, members);
    return { system, options: party.rules.options, members, plan, now };
  }

  const view = characterView(table, log) as CharacterView;
  const self = residentOf(view);
  const others = kindOf(log) === 'foe' ? [] : companionsOf(table, view).map(residentOf);
  const members = [self, ...others.map((other) => ({ ...other, isAway: true }))];
  const partyMinutes = view.party && self.day === view.party.days + 1 ? view.party.minutes : 0;
  const minutes =
    Math.max(minutesTodayOn(self.sheet), partyMinutes) % minutesInDay(system.recovery);
  const plan = pickedPlan(system, care, members);
  return { system, options: view.rules.options, members, plan, now: { day: self.day, minutes } };
}

function residentOf(view: CharacterView): Resident {
  const { day, gmDay } = view.character.clock;
  const daysLived = view.party ? view.party.days + day - gmDay : day;
  return { ...asMember(view), day: daysLived + 1 };
}

/** The foes who stay on a party's board while time passes, and to whom it can make a difference. */
export function foesLeft(table: Table, party: LogId, clearsFoes: boolean): CharacterView[] {
  const isCrowdGone = clearsFoes && Boolean(partyRecord(table, party)?.fight);
  const foes = snapshotsOf<Character>(table, 'foe')
    .filter(({ record }) => record.present && record.party === party)
    .map(({ log }) => log);
  return viewsOf(table, foes).filter((view) => {
    const { system, character, rules, status } = view;
    const isWell = system.recovery.isHealed(character.sheet, rules.options);
    const isSettled = status.dead || (isWell && !status.ongoing && status.conditions.length === 0);
    return !isSettled && !(isCrowdGone && isInCrowd(view));
  });
}

export interface Imperilled extends Peril {
  view: CharacterView;
}

/** Everyone whom this span could kill or leave worse off, the members first. */
export function imperilledBy(
  table: Table,
  log: LogId,
  span: Span,
  clearsFoes: boolean,
  care?: CareChoice,
): Imperilled[] {
  const downtime = downtimeOf(table, log, care);
  const perils = perilsOf(downtime, span);
  const most = MOST_DAYS * minutesInDay(downtime.system.recovery);
  const alone = {
    from: downtime.now.minutes,
    minutes: span.minutes === 'healed' ? most : span.minutes,
  };
  return [
    ...viewsOf(table, Object.keys(perils)),
    ...foesLeft(table, timekeeperOf(table, log), clearsFoes),
  ].flatMap((view) => {
    const peril = perils[view.log] ?? perilAlone(downtime, view.character.sheet, alone);
    return peril ? [{ ...peril, view }] : [];
  });
}
