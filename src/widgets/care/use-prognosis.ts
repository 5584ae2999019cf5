import { useEffect, useState } from 'react';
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

/** Under a frame, so that taps and scrolling are served between slices. */
const SLICE_MS = 8;

/** Plays the recoveries a few at a time. Gives nothing until all are in, for this `downtime`. */
export function usePrognosis(downtime: Downtime, patient: LogId): Prognosis | undefined {
  const [known, setKnown] = useState<{ downtime: Downtime; prognosis: Prognosis }>();

  useEffect(() => {
    const simulate = simulatorOf(downtime, patient);
    const runs: SimulationRun[] = [];
    let timer = setTimeout(playSome);

    function playSome(): void {
      const until = performance.now() + SLICE_MS;
      do runs.push(simulate(seededDie(runs.length)));
      while (runs.length < SIMULATION_RUNS && performance.now() < until);
      if (runs.length < SIMULATION_RUNS) timer = setTimeout(playSome);
      else setKnown({ downtime, prognosis: prognosisFrom(runs) });
    }
    return () => clearTimeout(timer);
  }, [downtime, patient]);

  return known?.downtime === downtime ? known.prognosis : undefined;
}
