import type { ReactNode } from 'react';
import type { CharacterView } from '../../table/views';
import { useLoaded } from '../../ui/use-loaded';
import { ChartTable } from '../ChartTable';

/** This character's own damage bands and targets. */
export default function Thresholds({ view }: { view: CharacterView }): ReactNode {
  return useLoaded(view.system.guide)
    .thresholds(view.character.sheet, view.rules.options)
    .map((chart) => <ChartTable key={chart.title} chart={chart} />);
}
