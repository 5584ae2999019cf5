import type { ReactNode } from 'react';
import type { Played } from '../../../store/commands/runner';
import { viewAfter } from '../../../store/commands/actions';
import { isInCrowd } from '../../../store/views';
import { Chips, Explained } from '../../../widgets/Chip';

interface ResultsProps {
  played: Played[];
  /** Beside the name: where the hit landed, say. */
  about?: (played: Played) => string | undefined;
  /** Under the chips. */
  more?: (played: Played) => ReactNode;
}

/** What came of each action of one batch. Tapping one shows its working. */
export function Results({ played, about, more }: ResultsProps): ReactNode {
  return (
    <ul aria-label="Results">
      {played.map((each, index) => {
        const { verdict, gains, steps } = each.result;
        const title = [each.request.view.character.name, about?.(each)].filter(Boolean).join(' · ');
        // "Round ended" would say nothing here.
        const isTelling = verdict.severity !== undefined || gains.length === 0;
        // Of a horde, the GM wants to know only who is up. The rest is a tap away.
        const isBrief = isInCrowd(each.request.view) && isTelling && steps.length > 0;
        const line = (
          <>
            <span className="min-w-0 font-semibold">{title}</span>{' '}
            <span data-severity={verdict.severity} className="min-w-0 font-semibold text-tone">
              {isTelling && verdict.label}
              {isBrief && (viewAfter(each.request, each.result).status.down ? ' · down' : ' · up')}
            </span>
          </>
        );
        const look = 'flex w-full flex-wrap items-center justify-between gap-x-3 text-left';
        return (
          <li key={index} className="border-t border-line/30 has-[ul]:pb-1.5">
            {steps.length > 0 ? (
              <Explained
                title={title}
                steps={steps}
                more={() => <Chips tags={gains} />}
                className={`${look} min-h-11`}
              >
                {line}
              </Explained>
            ) : (
              <p className={`${look} min-h-9`}>{line}</p>
            )}
            {!isBrief && <Chips tags={gains} />}
            {more?.(each)}
          </li>
        );
      })}
    </ul>
  );
}
