import type { Chart, ChartRow, ReferenceView } from '../../engine/status';

export interface FoundRow {
  view: ReferenceView;
  chart: Chart;
  row: ChartRow;
}

/** Finds nothing where the group has since renamed or removed the row. */
export function findRow(views: ReferenceView[], id: string): FoundRow | undefined {
  return views
    .flatMap((view) => view.charts.map((chart) => ({ view, chart })))
    .flatMap((place) => place.chart.rows.map((row) => ({ ...place, row })))
    .find(({ row }) => row.id === id);
}
