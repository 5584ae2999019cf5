/** The care that was picked on this device, and the downtime that follows from it. */
import { useMemo } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { carerInputOf } from '../../engine/downtime/care';
import type { Downtime } from '../../engine/downtime/span';
import type { System } from '../../engine/system';
import { kindOf, systemIdOf, type LogId } from '../../log/ids';
import { loadedSystem } from '../../systems/registry';
import { downtimeOf, NOT_PICKED, timekeeperOf, type CareChoice } from '../../table/time/downtime';
import { membersOf, partyRecord } from '../../table/views';
import { outsiderOf, outsidersSetting } from '../medics';
import { readSetting, type Setting } from '../settings';
import { tableNow, useStore } from '../state';
import { loadFoes } from './foes';

export function careSetting(log: LogId): Setting<CareChoice> {
  return { key: `care ${timekeeperOf(tableNow(), log)}`, initial: NOT_PICKED };
}

export function careFor(log: LogId): CareChoice {
  const system = loadedSystem(systemIdOf(log)) as System;
  const role = carerInputOf(system)?.role;
  return {
    ...readSetting(careSetting(log)),
    outsider: role ? outsiderOf(system, log, role) : undefined,
  };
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
  return useMemo(() => downtimeOf(tableNow(), log, careFor(log)), [log, sources]);
}

/** The foes share a party's time, so they must be in memory before it is forecast or passed. */
export async function prepareTime(log: LogId): Promise<void> {
  const keeper = timekeeperOf(tableNow(), log);
  if (kindOf(keeper) === 'party') await loadFoes(keeper);
}
