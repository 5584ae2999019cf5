/** Pictures only: the words beside them say the same. */
import type { ReactNode } from 'react';
import { range } from '../../../engine/numbers';
import type { Prognosis } from '../../../engine/downtime/prognosis';

const MOST_BARS = 50;
const TICKS = 5;
/** Each divides into whole days for a tick, and for a bar. */
const AXIS_ENDS = [5, 10, 25, 50, 100, 150, 200, 250, 300, 400, 500, 750, 1000];

/** The last day of an axis that the forecasts share. 0 where none of them heals. */
export function axisEndFor(forecasts: (Prognosis | undefined)[]): number {
  const lastDays = forecasts.map((each) =>
    each?.early === undefined
      ? 0
      : (each.healedAfter[Math.floor(each.healedAfter.length * 0.98)] ?? 0),
  );
  const last = Math.max(...lastDays);
  return last === 0 ? 0 : (AXIS_ENDS.find((end) => end > last) ?? last);
}

/** How many recoveries ended on each day, over a line for the range and a dot for the median. */
export function DaysChart({ forecast, end }: { forecast: Prognosis; end: number }): ReactNode {
  const { early = 0, median, late = end, healedAfter } = forecast;
  const daysInBar = Math.ceil(end / MOST_BARS);
  const counts = range(0, end / daysInBar - 1).map(
    (bar) => healedAfter.filter((days) => Math.floor(days / daysInBar) === bar).length,
  );
  const tallest = Math.max(1, ...counts);
  const at = (days: number): string => `${(100 * days) / end}%`;

  return (
    <svg aria-hidden className="mt-1 h-[56px] w-full overflow-visible">
      {counts.map((count, bar) => (
        <rect
          key={bar}
          x={at(bar * daysInBar - 0.4)}
          y={42 - (42 * count) / tallest}
          width={at(daysInBar * 0.8)}
          height={(42 * count) / tallest}
          className="fill-tone/60"
        />
      ))}
      <line x2="100%" y1={50} y2={50} className="stroke-line" />
      <line x1={at(early)} x2={at(late)} y1={50} y2={50} strokeWidth={4} className="stroke-tone" />
      {median !== undefined && (
        <circle cx={at(median)} cy={50} r={6} strokeWidth={2} className="fill-tone stroke-panel" />
      )}
    </svg>
  );
}

export function DaysAxis({ end }: { end: number }): ReactNode {
  return (
    <svg aria-hidden className="-mt-1.5 h-[16px] w-full fill-soft text-[13px]">
      {range(0, TICKS).map((tick) => (
        <text
          key={tick}
          x={`${(100 * tick) / TICKS}%`}
          y={12}
          textAnchor={tick === 0 ? 'start' : tick === TICKS ? 'end' : 'middle'}
        >
          {tick === 0 ? 'Today' : (end * tick) / TICKS}
        </text>
      ))}
    </svg>
  );
}
