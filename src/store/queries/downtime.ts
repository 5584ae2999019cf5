/** Whose time passes together, how they are cared for, and what that time could cost. */
import { useMemo } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { coerce } from '../../engine/coerce';
import { BEST, NOBODY, OUTSIDER, carerInputOf, type CarePlan } from '../../engine/downtime/care';
import { perilAlone, type Peril } from '../../engine/downtime/peril';
import { perilsOf, type Downtime, type Resident, type Span } from '../../engine/downtime/span';
import type { Data } from '../../engine/fields';
import { minutesTodayOn } from '../../engine/pass-time';
import { MOST_DAYS, minutesInDay } from '../../engine/recovery';
import type { System } from '../../engine/system';
import type { Character } from '../../log/records/character';
import { kindOf, systemIdOf, type LogId } from '../../log/ids';
import { loadedSystem } from '../../systems/registry';
import {
  characterView,
  isInCrowd,
  membersOf,
  partyRecord,
  snapshotsOf,
  type CharacterView,
} from '../../table/views';
import { asMember, companionsOf, outsiderOf, outsidersSetting, viewsOf } from '../helpers';
import { readSetting, type Setting } from '../settings';
import { tableNow, useStore } from '../state';

/** As it was picked. `tenders` and `values` are by the name of an input of the system's `day`. */
export interface CareChoice {
  tenders: Record<string, string>;
  values: Data;
  ownCarers?: Record<LogId, string>;
}

const NOT_PICKED: CareChoice = { tenders: {}, values: {} };

/**
 * The party or the character whose calendar moves when time is passed from this log's screen. On
 * the GM's device a member's time is the party's, so that everyone stays on the same day.
 */
export function timekeeperOf(log: LogId): LogId {
  const { snapshots, device } = useStore.getState();
  const { party = '' } = (snapshots[log]?.record ?? {}) as Partial<Character>;
  const isRunHere =
    partyRecord(tableNow(), party)?.gm === device && membersOf(tableNow(), party).includes(log);
  return isRunHere ? party : log;
}

export function careSetting(log: LogId): Setting<CareChoice> {
  return { key: `care ${timekeeperOf(log)}`, initial: NOT_PICKED };
}

/** Until someone is picked, the best of the party's medics on each day does the tending. */
function pickedPlan(system: System, log: LogId, members: Resident[]): CarePlan {
  const { tenders, values, ownCarers = {} } = readSetting(careSetting(log));
  const input = carerInputOf(system);
  if (!input) return { carer: NOBODY, ownCarers: {}, outsider: {}, values };

  const isAbout = (carer: string | undefined): carer is string =>
    carer === NOBODY ||
    carer === OUTSIDER ||
    members.some(({ id, sheet }) => id === carer && !sheet.dead);
  const picked = tenders[input.name];
  // Version 0.1 kept the outsider's numbers among the values. Failing any, they are typical ones.
  const outsider =
    outsiderOf(system, log, input.role) ??
    values[input.name] ??
    system.recovery.tended.care[input.name];
  return {
    carer: isAbout(picked) ? picked : BEST,
    ownCarers: Object.fromEntries(Object.entries(ownCarers).filter(([, carer]) => isAbout(carer))),
    outsider: coerce(input.shape, outsider),
    values,
  };
}

/** Its system must be loaded. */
export function downtimeOf(log: LogId): Downtime {
  const system = loadedSystem(systemIdOf(log)) as System;
  const keeper = timekeeperOf(log);
  const party = kindOf(keeper) === 'party' ? partyRecord(tableNow(), keeper) : undefined;
  if (party) {
    const now = { day: party.days + 1, minutes: party.minutes % minutesInDay(system.recovery) };
    const members = viewsOf(membersOf(tableNow(), keeper)).map(residentOf);
    const plan = pickedPlan(system, log, members);
    return { system, options: party.rules.options, members, plan, now };
  }

  const view = characterView(tableNow(), log) as CharacterView;
  const self = residentOf(view);
  const others = kindOf(log) === 'foe' ? [] : companionsOf(view).map(residentOf);
  const members = [self, ...others.map((other) => ({ ...other, isAway: true }))];
  const partyMinutes = view.party && self.day === view.party.days + 1 ? view.party.minutes : 0;
  const minutes =
    Math.max(minutesTodayOn(self.sheet), partyMinutes) % minutesInDay(system.recovery);
  const plan = pickedPlan(system, log, members);
  return { system, options: view.rules.options, members, plan, now: { day: self.day, minutes } };
}

function residentOf(view: CharacterView): Resident {
  const { day, gmDay } = view.character.clock;
  const daysLived = view.party ? view.party.days + day - gmDay : day;
  return { ...asMember(view), day: daysLived + 1 };
}

/** The same object until a sheet, the calendar or the care changes. */
export function useDowntime(log: LogId): Downtime {
  const sources = useStore(
    useShallow((state) => {
      const party = (state.snapshots[log]?.record.party as LogId | undefined) ?? log;
      const { days, minutes, rules } = partyRecord(state, party) ?? {};
      const logs = [log, ...(party ? membersOf(state, party) : [])].filter(
        (each) => each !== party,
      );
      const settings = [careSetting(log), outsidersSetting(log)].map(
        ({ key }) => state.settings[key],
      );
      return [days, minutes, rules, ...settings, ...logs.map((each) => state.snapshots[each])];
    }),
  );
  // oxlint-disable-next-line react-hooks/exhaustive-deps -- `sources` stands for all that is read.
  return useMemo(() => downtimeOf(log), [log, sources]);
}

/** The foes who stay on a party's board while time passes, and to whom it can make a difference. */
export function foesLeft(party: LogId, clearsFoes: boolean): CharacterView[] {
  const isCrowdGone = clearsFoes && Boolean(partyRecord(tableNow(), party)?.fight);
  const foes = snapshotsOf<Character>(tableNow(), 'foe')
    .filter(({ record }) => record.present && record.party === party)
    .map(({ log }) => log);
  return viewsOf(foes).filter((view) => {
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
export function imperilledBy(log: LogId, span: Span, clearsFoes: boolean): Imperilled[] {
  const downtime = downtimeOf(log);
  const perils = perilsOf(downtime, span);
  const most = MOST_DAYS * minutesInDay(downtime.system.recovery);
  const alone = {
    from: downtime.now.minutes,
    minutes: span.minutes === 'healed' ? most : span.minutes,
  };
  return [...viewsOf(Object.keys(perils)), ...foesLeft(timekeeperOf(log), clearsFoes)].flatMap(
    (view) => {
      const peril = perils[view.log] ?? perilAlone(downtime, view.character.sheet, alone);
      return peril ? [{ ...peril, view }] : [];
    },
  );
}
