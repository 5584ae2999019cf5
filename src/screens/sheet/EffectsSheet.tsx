import { useMemo, useState, type ReactNode } from 'react';
import type { Chart } from '../../engine/status';
import type { CharacterView } from '../../table/views';
import { useLoaded } from '../../ui/use-loaded';
import { findRow } from './find-row';
import { showGore, useSetting } from '../../store/settings';
import { Hint } from '../../ui/Page';
import { Segmented } from '../../ui/Segmented';
import { ChartTable } from '../../widgets/ChartTable';

/** The rules' tables, one at a time. It opens at the row of the character's worst injury. */
export function EffectsSheet({ view }: { view: CharacterView }): ReactNode {
  const { system, rules, status, character } = view;
  const guide = useLoaded(system.guide);
  const views = useMemo(() => guide.reference(rules.options, rules.tableSets), [guide, rules]);
  const own = status.injuries.flatMap(({ row }) => (row && findRow(views, row)) || []);
  const [viewPlace, setViewPlace] = useState(own[0] ? views.indexOf(own[0].view) : 0);
  const keyOf = (chart: Chart, place: number): string => chart.id ?? `${viewPlace} ${place}`;
  const [chartKey, setChartKey] = useState(
    own[0] && keyOf(own[0].chart, own[0].view.charts.indexOf(own[0].chart)),
  );
  const isGory = useSetting(showGore);
  const shown = views[viewPlace] ?? views[0];
  const chart =
    shown?.charts.find((each, place) => keyOf(each, place) === chartKey) ?? shown?.charts[0];
  if (!shown || !chart) return null;

  /** Another injury may be of another damage type, and so in another view. */
  function showChart(key: string): void {
    setChartKey(key);
    const injury = own.find((found) => found.chart.id === key);
    if (injury) setViewPlace(views.indexOf(injury.view));
  }

  return (
    <>
      {views.length > 1 && (
        <Segmented
          label="Show the effects for"
          options={views.map(({ label }, place) => [place, label])}
          value={views.indexOf(shown)}
          onChange={setViewPlace}
        />
      )}
      {shown.charts.length > 1 && (
        <Segmented
          label="Table"
          options={shown.charts.map((each, place) => [keyOf(each, place), each.title])}
          value={keyOf(chart, shown.charts.indexOf(chart))}
          onChange={showChart}
        />
      )}
      <ChartTable
        chart={chart}
        showStories={isGory}
        marked={{ rows: own.map(({ row }) => row), name: character.name }}
      />
      {shown.note && <Hint>{shown.note}</Hint>}
    </>
  );
}
