import type { Chart, ChartRow, ReferenceView, RowAddress } from '../../engine/status';

export interface FoundRow {
  view: ReferenceView;
  chart: Chart;
  row: ChartRow;
}

/** Finds nothing where the group has since renamed or removed the row. */
export function findRow(views: ReferenceView[], address: RowAddress): FoundRow | undefined {
  for (const view of views.filter(({ label }) => label === (address.view ?? label))) {
    const chart = view.charts.find(({ title }) => title === address.chart);
    const row = chart?.rows.find(
      ({ heading }) => heading === address.heading || heading.endsWith(` · ${address.heading}`),
    );
    if (chart && row) return { view, chart, row };
  }
  return undefined;
}
