import { useEffect, useState } from 'react';
import type { Data } from '../../../engine/fields';
import {
  SIMULATION_RUNS,
  simulatorOf,
  prognosisFrom,
  type SimulationRun,
  type Prognosis,
} from '../../../engine/downtime/prognosis';
import { NO_CARE, OUTSIDER, carerInputOf } from '../../../engine/downtime/care';
import type { CharacterView } from '../../../store/views';

/** Under a frame, so that taps and scrolling are served between slices. */
const SLICE_MS = 8;

/** Plays the recoveries a few at a time. Gives nothing until all are in, for this sheet and care. */
export function usePrognosis(view: CharacterView, care: Data): Prognosis | undefined {
  // As text, since an equal care is a new object on each render.
  const careText = JSON.stringify(care);
  const [known, setKnown] = useState<{
    view: CharacterView;
    careText: string;
    prognosis: Prognosis;
  }>();

  useEffect(() => {
    const { system, character, rules } = view;
    const values = JSON.parse(careText) as Data;
    const outsider = values[carerInputOf(system)?.name ?? ''] as Data | null;
    const plan = { ...NO_CARE, values, ...(outsider && { carer: OUTSIDER, outsider }) };
    const members = [{ id: view.log, name: character.name, sheet: character.sheet, day: 1 }];
    const now = { day: 1, minutes: 0 };
    const simulate = simulatorOf({ system, options: rules.options, members, plan, now }, view.log);
    const simulationRuns: SimulationRun[] = [];
    let timer = setTimeout(playSome);

    function playSome(): void {
      const until = performance.now() + SLICE_MS;
      do simulationRuns.push(simulate(simulationRuns.length));
      while (simulationRuns.length < SIMULATION_RUNS && performance.now() < until);
      if (simulationRuns.length < SIMULATION_RUNS) timer = setTimeout(playSome);
      else setKnown({ view, careText, prognosis: prognosisFrom(simulationRuns) });
    }
    return () => clearTimeout(timer);
  }, [view, careText]);

  return known?.view === view && known.careText === careText ? known.prognosis : undefined;
}
