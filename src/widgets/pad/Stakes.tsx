import { useMemo, type ReactNode } from 'react';
import { chanceWithin, oddsOf } from '../../engine/odds';
import type { Answers } from '../../engine/questions';
import type { Asking, Result } from '../../engine/run';
import type { DeathClock } from '../../engine/status';
import { counted, percent } from '../../engine/words';
import type { ActionRequest } from '../../log/content';
import { OddsBar } from './OddsBar';

interface StakesProps {
  request: ActionRequest;
  /** The action run as far as it goes with these answers. */
  next: Asking | Result;
  answers: Answers;
  rescue?: DeathClock['rescue'];
}

/** The sum so far, and the odds of each result. */
export function Stakes({ request, next, answers, rescue }: StakesProps): ReactNode {
  // Until a choice is made, its own buttons say what each option costs.
  const isChoice = !next.done && next.question.kind === 'choice' && !next.question.showsOdds;
  const odds = useMemo(
    () =>
      isChoice ? undefined : oddsOf(request.action, request.situation, request.input, answers),
    [request, answers, isChoice],
  );
  return (
    <>
      {next.stakes.length > 0 && <p className="leading-snug">{next.stakes.join(' · ')}</p>}
      {odds && <OddsBar odds={odds} />}
      {odds && rescue?.action === request.actionId && (
        <p className="text-sm">
          Time for {counted(rescue.tries, 'try', 'tries')}:{' '}
          {percent(chanceWithin(rescue.tries, odds))} that one works.
        </p>
      )}
    </>
  );
}
