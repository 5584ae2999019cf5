import { useCallback } from 'react';
import {
  SIMULATION_RUNS,
  prognosisFrom,
  simulatorOf,
  type Prognosis,
  type SimulationRun,
} from '../../engine/downtime/prognosis';
import type { Downtime } from '../../engine/downtime/span';
import { seededDie } from '../../engine/seeded';
import type { LogId } from '../../log/ids';
import { useSlices } from '../use-slices';

/** Plays the recoveries a few at a time. Gives nothing until all are in, for this `downtime`. */
export function usePrognosis(downtime: Downtime, patient: LogId): Prognosis | undefined {
  return useSlices(useCallback(() => simulating(downtime, patient), [downtime, patient])).found;
}

function* simulating(downtime: Downtime, patient: LogId): Generator<undefined, Prognosis> {
  const simulate = simulatorOf(downtime, patient);
  const runs: SimulationRun[] = [];
  while (runs.length < SIMULATION_RUNS) {
    runs.push(simulate(seededDie(runs.length)));
    yield;
  }
  return prognosisFrom(runs);
}
