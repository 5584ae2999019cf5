import { useEffect, useState } from 'react';
import type { Data } from '../../../engine/fields';
import {
  COURSES,
  simulateRun,
  prognosisFrom,
  type SimulationRun,
  type Prognosis,
} from '../../../engine/prognosis';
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
    const start = { ...rules, shape: system.sheet, sheet: character.sheet, inFight: false };
    const input = JSON.parse(careText) as Data;
    const simulationRuns: SimulationRun[] = [];
    let timer = setTimeout(playSome);

    function playSome(): void {
      const until = performance.now() + SLICE_MS;
      do simulationRuns.push(simulateRun(system, start, input, simulationRuns.length));
      while (simulationRuns.length < COURSES && performance.now() < until);
      if (simulationRuns.length < COURSES) timer = setTimeout(playSome);
      else setKnown({ view, careText, prognosis: prognosisFrom(simulationRuns) });
    }
    return () => clearTimeout(timer);
  }, [view, careText]);

  return known?.view === view && known.careText === careText ? known.prognosis : undefined;
}
