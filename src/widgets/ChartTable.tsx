import type { ReactNode } from 'react';
import type { Chart } from '../engine/status';
import { Hint } from '../ui/Page';

export function ChartTable({
  chart,
  showStories,
}: {
  chart: Chart;
  showStories?: boolean;
}): ReactNode {
  return (
    // Focusable, so that a keyboard can scroll it where large text makes it too wide.
    <div role="group" aria-label={chart.title} tabIndex={0} className="min-w-0 overflow-x-auto">
      <table className="w-full text-left text-[0.9375rem]">
        <caption className="pb-1 text-left font-display text-xl font-semibold">
          {chart.title}
        </caption>
        <thead>
          <tr className="text-sm text-soft">
            {chart.columns.map((column, index) => (
              <th key={index} scope="col" className="pr-2 pb-1 align-bottom font-normal last:pr-0">
                {column}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {chart.rows.map(({ heading, severity, story, cells }, row) => (
            <tr key={row} className="border-t border-line/30 align-top">
              <th
                scope="row"
                data-severity={severity}
                className="py-1.5 pr-2 font-semibold text-tone"
              >
                {heading}
              </th>
              {cells.map((cell, index) => (
                <td key={index} className="py-1.5 pr-2 last:pr-0">
                  {index === 0 && showStories && story && <p className="text-soft">{story}</p>}
                  {cell}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {chart.note && <Hint>{chart.note}</Hint>}
    </div>
  );
}
