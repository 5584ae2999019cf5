import type { ReactNode } from 'react';
import { chanceWithin } from '../../engine/odds';
import type { Answers } from '../../engine/questions';
import type { DeathClock } from '../../engine/status';
import { counted, percent } from '../../engine/words';
import type { ActionRequest } from '../../log/content';
import { Hint } from '../../ui/Page';
import { Glossed } from '../Glossed';
import { areWorthShowing } from './odds-words';
import { OddsBar } from './OddsBar';
import { useStakes, WORKING_OUT } from './use-stakes';

interface StakesProps {
  request: ActionRequest;
  answers?: Answers;
  rescue?: DeathClock['rescue'];
}

/** The sum so far, and the odds of each result. */
export function Stakes({ request, answers, rescue }: StakesProps): ReactNode {
  const { sums, odds, isPending } = useStakes(request, answers);
  return (
    <>
      {sums.length > 0 && (
        <div className="leading-snug">
          <Glossed>{sums.join(' · ')}</Glossed>
        </div>
      )}
      {isPending && <Hint>{WORKING_OUT}</Hint>}
      {odds && areWorthShowing(odds, request) && <OddsBar odds={odds} />}
      {odds && rescue?.action === request.actionId && (
        <p className="text-sm">
          Time for {counted(rescue.tries, 'try', 'tries')}:{' '}
          {percent(chanceWithin(rescue.tries, odds))} that one works.
        </p>
      )}
    </>
  );
}
