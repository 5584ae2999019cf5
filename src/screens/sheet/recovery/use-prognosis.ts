import { useEffect, useState } from 'react';
import type { Data } from '../../../engine/fields';
import {
  COURSES,
  playCourse,
  prognosisFrom,
  type Course,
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
    const courses: Course[] = [];
    let timer = setTimeout(playSome);

    function playSome(): void {
      const until = performance.now() + SLICE_MS;
      do courses.push(playCourse(system, start, input, courses.length));
      while (courses.length < COURSES && performance.now() < until);
      if (courses.length < COURSES) timer = setTimeout(playSome);
      else setKnown({ view, careText, prognosis: prognosisFrom(courses) });
    }
    return () => clearTimeout(timer);
  }, [view, careText]);

  return known?.view === view && known.careText === careText ? known.prognosis : undefined;
}
