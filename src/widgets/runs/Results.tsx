import { useState, type ReactNode } from 'react';
import { isUp, type Step, type Tag } from '../../engine/status';
import { tableNow } from '../../store/state';
import type { Saved } from '../../store/commands/attempt';
import type { Played } from '../../table/batch';
import { viewAfter } from '../../table/requests';
import { isInCrowd } from '../../table/views';
import { VerdictWords } from './Outcome';
import SecondChances from './SecondChances';
import { Chips, Explained } from '../Chip';

interface ResultsProps {
  saved: Saved;
  /** Which of its steps are worth a row. All of them, by default. */
  shows?: (played: Played) => boolean;
  /** Beside the name: where the hit landed, say. */
  about?: (played: Played) => string | undefined;
  /** Puts the sums and the dice on each row, for a few hits that the table wants to check. */
  showsNumbers?: boolean;
  /** Under the chips, in place of the step's second chances. */
  more?: (played: Played) => ReactNode;
}

/** What came of each action of one batch. Tapping one shows its working. */
export function Results({
  saved: first,
  shows,
  about,
  showsNumbers,
  more,
}: ResultsProps): ReactNode {
  const [retaken, setRetaken] = useState<[Saved, Saved]>();
  const saved = retaken?.[0] === first ? retaken[1] : first;
  return (
    <ul aria-label="Results">
      {saved.played.filter(shows ?? (() => true)).map((each, index) => {
        const { verdict, gains, steps } = each.result;
        const title = [each.request.view.character.name, about?.(each)].filter(Boolean).join(' · ');
        // "Round ended" would say nothing here.
        const isTelling = verdict.severity !== undefined || gains.length === 0;
        // Of a horde, the GM wants to know only who is up. The rest is a tap away.
        const isBrief = isInCrowd(each.request.view) && isTelling && steps.length > 0;
        // A roll to attack or to defend leaves them as they were.
        const isRoll = verdict.hits !== undefined;
        const isUpNow = (): boolean =>
          isUp(viewAfter(tableNow(), each.request, each.result).status);
        return (
          <ResultRow
            key={index}
            {...{ title, steps, gains, isBrief }}
            numbers={showsNumbers ? inOneLine(each.result.sums) : undefined}
            verdict={
              <span data-severity={verdict.severity} className="text-tone">
                {isTelling && <VerdictWords verdict={verdict} />}
                {isBrief && !isRoll && (isUpNow() ? ' · up' : ' · down')}
              </span>
            }
          >
            {more ? (
              more(each)
            ) : (
              <SecondChances
                saved={saved}
                played={each}
                onTaken={(again) => setRetaken([first, again])}
              />
            )}
          </ResultRow>
        );
      })}
    </ul>
  );
}

interface ResultRowProps {
  title: string;
  verdict: ReactNode;
  numbers?: string;
  steps: Step[];
  gains: Tag[];
  /** Leaves the gains for the working. */
  isBrief?: boolean;
  children: ReactNode;
}

/** What came of something for one character. Tapping it shows the working. */
export function ResultRow(props: ResultRowProps): ReactNode {
  const { title, verdict, numbers, steps, gains, isBrief, children } = props;
  const look =
    'flex w-full flex-wrap items-center justify-between gap-x-3 text-left font-semibold *:min-w-0';
  const line = (
    <>
      <span>{title}</span> <span>{verdict}</span>
      {numbers && (
        <span className="w-full text-sm leading-tight font-normal text-soft">{numbers}</span>
      )}
    </>
  );
  return (
    <li className="flex flex-col gap-1 border-t border-line/30 pb-1">
      {steps.length > 0 ? (
        <Explained
          {...{ title, steps }}
          more={() => <Chips tags={gains} />}
          className={`${look} min-h-11 py-1`}
        >
          {line}
        </Explained>
      ) : (
        <p className={`${look} min-h-9`}>{line}</p>
      )}
      {!isBrief && <Chips tags={gains} />}
      {children}
    </li>
  );
}

function inOneLine(steps: Step[]): string {
  return steps.map(({ label, value }) => (value ? `${label}: ${value}` : label)).join(' · ');
}
