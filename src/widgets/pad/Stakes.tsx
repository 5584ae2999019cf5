import type { ReactNode } from 'react';
import { chanceWithin } from '../../engine/odds';
import type { Answers } from '../../engine/questions';
import type { DeathClock } from '../../engine/status';
import { counted, percent } from '../../engine/words';
import type { ActionRequest } from '../../log/content';
import { previewOf } from '../../store/queries/stakes';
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
  const { sums } = previewOf(request, answers);
  const stakes = useStakes(request, answers);
  const odds = stakes?.odds;
  return (
    <>
      {sums.length > 0 && (
        <div className="leading-snug">
          <Glossed>{sums.join(' · ')}</Glossed>
        </div>
      )}
      {!stakes && <Hint>{WORKING_OUT}</Hint>}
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
