import { useMemo, type ReactNode } from 'react';
import { percent } from '../../engine/words';
import type { LogId } from '../../log/ids';
import { targetLogs, type Attack } from '../../table/attacks/attack';
import { characterView } from '../../table/views';
import { Hint } from '../../ui/Page';
import type { Given } from '../../worker/thread';
import { OddsBar } from '../pad/OddsBar';
import { WORKING_OUT } from '../pad/use-stakes';
import { useWork } from '../use-work';
import { useTableOf } from './use-table-of';

/** The chance to hit, and what the whole exchange would do to the target `log`. */
export function AttackStakes({ attack, log }: { attack: Attack; log?: LogId }): ReactNode {
  const table = useTableOf([attack.attacker ?? '', ...targetLogs(attack)]);
  const job = useMemo((): Given<'oddsOfAttack'> => [table, attack, log], [table, attack, log]);
  const { result } = useWork('oddsOfAttack', job);
  if (!result) return <Hint>{WORKING_OUT}</Hint>;

  const { roll, toHit, sum, odds, atRisk } = result;
  const name = characterView(table, log ?? '')?.character.name;
  // A roll that cannot fail is only measured against the defence, as in Fudge.
  const mayMiss = roll?.outcomes.some(({ succeeded }) => succeeded === false);
  const isOpposed = !odds && roll?.outcomes.some(({ id }) => id === 'opposed');
  // A lone hit or miss says no more than the chance to hit does.
  const isRollTelling = roll && (mayMiss ? roll.outcomes.length > 2 : !odds);
  return (
    <>
      {toHit !== undefined && mayMiss && (
        <p className="flex flex-wrap items-baseline justify-center gap-x-3 pb-1 text-center leading-tight">
          <b className="font-display text-4xl leading-none font-semibold [@media(min-height:46rem)]:w-full [@media(min-height:46rem)]:text-6xl">
            {percent(toHit)}
          </b>{' '}
          <span className="min-w-0 text-soft">
            {isOpposed ? 'to pass, before their defence' : 'to hit'}
            {sum && ` · ${sum}`}
          </span>
        </p>
      )}
      {isRollTelling && <OddsBar odds={roll} label="Odds of the attack roll" />}
      {atRisk.length > 0 && (
        <p data-severity={5} className="line-clamp-2 font-semibold text-tone">
          Could also kill{' '}
          {atRisk.map((each) => `${each.name} (${percent(each.chance)})`).join(', ')}
        </p>
      )}
      {odds && (
        <>
          <p className="leading-snug">The whole attack on {name}:</p>
          <OddsBar odds={odds} />
        </>
      )}
    </>
  );
}
