import type { ReactNode } from 'react';
import type { Outcome } from '../../../engine/odds';
import { Hint } from '../../../ui/Page';
import type { Share } from '../../../widgets/pad/odds-words';
import { Shares } from '../../../widgets/pad/OddsBar';

export interface ChanceRow {
  heading: string;
  /** Mildest first. Absent while they are being worked out. */
  outcomes?: Outcome[];
}

function worstFirst(outcomes: Outcome[]): Share[] {
  return outcomes
    .filter(({ chance }) => chance > 0)
    .map((outcome) => ({ ...outcome, words: outcome.brief ?? outcome.label }))
    .toReversed();
}

/**
 * A bar for each row, to scale, with the worst result on the left so that rows are easy to compare.
 * The words under a bar say all that it shows.
 */
export function ChanceChart({ label, rows }: { label: string; rows: ChanceRow[] }): ReactNode {
  return (
    <table aria-label={label} className="w-full table-fixed">
      <tbody>
        {rows.map(({ heading, outcomes }, row) => (
          <tr key={row} className="align-top">
            <th scope="row" className="w-1/4 pt-1 pr-2 text-left leading-tight font-semibold">
              {heading}
            </th>
            <td className="space-y-0.5 py-2">
              {outcomes ? <Shares shares={worstFirst(outcomes)} /> : <Hint>Working it out…</Hint>}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
