import type { ReactNode } from 'react';
import { chanceWithin } from '../../engine/odds';
import type { Answers } from '../../engine/questions';
import type { DeathClock } from '../../engine/status';
import { counted, percent } from '../../engine/words';
import type { ActionRequest } from '../../log/content';
import { stakesOf } from '../../store/queries/stakes';
import { OddsBar } from './OddsBar';

interface StakesProps {
  request: ActionRequest;
  answers?: Answers;
  rescue?: DeathClock['rescue'];
}

/** The sum so far, and the odds of each result. */
export function Stakes({ request, answers, rescue }: StakesProps): ReactNode {
  const { sums, odds } = stakesOf(request, answers);
  return (
    <>
      {sums.length > 0 && <p className="leading-snug">{sums.join(' · ')}</p>}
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
