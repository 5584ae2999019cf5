import { use, useMemo, useState, type ReactNode } from 'react';
import type { CharacterView } from '../../table/views';
import { findRow } from './find-row';
import { showGore, useSetting } from '../../store/settings';
import { Hint } from '../../ui/Page';
import { Segmented } from '../../ui/Segmented';
import { ChartTable } from '../../widgets/ChartTable';
import { guideOf } from '../../widgets/guides';

/** The rules' tables, one at a time. It opens at the row of the character's worst injury. */
export function EffectsSheet({ view }: { view: CharacterView }): ReactNode {
  const { system, rules, status, character } = view;
  const guide = use(guideOf(system));
  const views = useMemo(() => guide.reference(rules.options, rules.tableSets), [guide, rules]);
  const own = status.injuries.flatMap(({ row }) => (row && findRow(views, row)) || []);
  const [viewLabel, setViewLabel] = useState(own[0]?.view.label);
  const [chartTitle, setChartTitle] = useState(own[0]?.chart.title);
  const isGory = useSetting(showGore);
  const shown = views.find(({ label }) => label === viewLabel) ?? views[0];
  const chart = shown?.charts.find(({ title }) => title === chartTitle) ?? shown?.charts[0];
  if (!shown || !chart) return null;

  /** Another injury may be of another damage type, and so in another view. */
  function showChart(title: string): void {
    setChartTitle(title);
    const injury = own.find((found) => found.chart.title === title);
    if (injury) setViewLabel(injury.view.label);
  }

  return (
    <>
      {views.length > 1 && (
        <Segmented
          label="Show the effects for"
          options={views.map(({ label }) => [label, label])}
          value={shown.label}
          onChange={setViewLabel}
        />
      )}
      {shown.charts.length > 1 && (
        <Segmented
          label="Table"
          options={shown.charts.map(({ title }) => [title, title])}
          value={chart.title}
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
