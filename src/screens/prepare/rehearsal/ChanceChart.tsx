import type { ReactNode } from 'react';
import type { Outcome } from '../../../engine/odds';
import { percent } from '../../../engine/words';

export interface ChanceRow {
  heading: string;
  /** Mildest first. Absent while they are being worked out. */
  outcomes?: Outcome[];
}

/** A result with no severity, such as a miss, is drawn as the empty part of the bar. */
function patchOf(severity: number | undefined): string {
  return severity === undefined ? 'border border-line/50 bg-control' : 'border border-tone bg-fill';
}

/**
 * A bar for each row, to scale, with the worst result on the left so that rows are easy to compare.
 * The words under a bar say all that it shows.
 */
export function ChanceChart({ label, rows }: { label: string; rows: ChanceRow[] }): ReactNode {
  return (
    <table aria-label={label} className="w-full table-fixed">
      <tbody>
        {rows.map(({ heading, outcomes }, row) => {
          const shown = outcomes?.filter(({ chance }) => chance > 0).toReversed() ?? [];
          return (
            <tr key={row} className="align-top">
              <th scope="row" className="w-1/4 pt-1 pr-2 text-left leading-tight font-semibold">
                {heading}
              </th>
              <td className="py-1">
                <div aria-hidden className="flex h-5 gap-px">
                  {shown.map(({ label: result, severity, chance }) => (
                    <div
                      key={result}
                      data-severity={severity}
                      style={{ flex: `${chance} 1 0` }}
                      className={patchOf(severity)}
                    />
                  ))}
                </div>
                <ul className="flex flex-wrap gap-x-2.5 pt-0.5 text-[0.8125rem]">
                  {!outcomes && <li className="text-soft">Working it out…</li>}
                  {shown.map(({ label: result, brief, severity, chance }) => (
                    <li key={result} data-severity={severity} className="min-w-0">
                      <span
                        aria-hidden
                        className={`mr-1 inline-block size-2.5 ${patchOf(severity)}`}
                      />
                      {brief ?? result} <span className="font-semibold">{percent(chance)}</span>
                    </li>
                  ))}
                </ul>
              </td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
