import { use, type ReactNode } from 'react';
import type { CharacterView } from '../../table/views';
import { ChartTable } from '../ChartTable';
import { guideOf } from '../guides';

/** This character's own damage bands and targets. */
export default function Thresholds({ view }: { view: CharacterView }): ReactNode {
  return use(guideOf(view.system))
    .thresholds(view.character.sheet, view.rules.options)
    .map((chart) => <ChartTable key={chart.title} chart={chart} />);
}
