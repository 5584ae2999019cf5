import type { ReactNode } from 'react';
import type { Chart, ChartRow } from '../engine/status';
import { Glossed } from './Glossed';

interface ChartTableProps {
  chart: Chart;
  showStories?: boolean;
  /** The rows that a character is on, and their name. The first of them is scrolled into view. */
  marked?: { rows: ChartRow[]; name: string };
}

function reveal(row: HTMLElement | null): void {
  row?.scrollIntoView({ block: 'nearest' });
}

export function ChartTable({ chart, showStories, marked }: ChartTableProps): ReactNode {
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
                <Glossed>{column}</Glossed>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {chart.rows.map((row, place) => (
            <tr
              key={place}
              ref={row === marked?.rows[0] ? reveal : undefined}
              aria-current={marked?.rows.includes(row) || undefined}
              data-severity={row.severity}
              className="border-t border-line/30 align-top aria-[current]:bg-tone/10 aria-[current]:shadow-[inset_3px_0_var(--tone)] aria-[current]:*:first:pl-2.5"
            >
              <th scope="row" className="py-1.5 pr-2 font-semibold text-tone">
                {row.heading}
                {marked?.rows.includes(row) && (
                  <span className="block text-xs font-normal wrap-anywhere text-ink">
                    {marked.name}
                  </span>
                )}
              </th>
              {row.cells.map((cell, index) => (
                <td key={index} className="py-1.5 pr-2 last:pr-0">
                  {index === 0 && showStories && row.story && (
                    <p className="text-soft">{row.story}</p>
                  )}
                  {cell}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {chart.note && (
        <div className="text-sm text-soft">
          <Glossed>{chart.note}</Glossed>
        </div>
      )}
    </div>
  );
}
