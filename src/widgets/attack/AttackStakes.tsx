import { useMemo, type ReactNode } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { percent } from '../../engine/words';
import type { LogId } from '../../log/ids';
import { tableNow, useStore } from '../../store/state';
import { targetLogs, type Attack } from '../../table/attacks/attack';
import type { Table } from '../../table/table';
import { characterView } from '../../table/views';
import { Hint } from '../../ui/Page';
import type { Given } from '../../worker/thread';
import { OddsBar } from '../pad/OddsBar';
import { WORKING_OUT } from '../pad/use-stakes';
import { useWork } from '../use-work';

/** As much of the table as the worker needs to play on these sheets. It is new when one changes. */
export function useTableOf(logs: LogId[]): Table {
  const snapshots = useStore(
    useShallow((table) =>
      logs
        .flatMap((log) => [log, characterView(table, log)?.character.party ?? ''])
        .flatMap((log) => table.snapshots[log] ?? []),
    ),
  );
  return useMemo(() => {
    const { device, liveWithGm } = tableNow();
    const byLog = Object.fromEntries(snapshots.map((snapshot) => [snapshot.log, snapshot]));
    return { device, liveWithGm, snapshots: byLog };
  }, [snapshots]);
}

/** The chance to hit, and what the whole exchange would do to the target `log`. */
export function AttackStakes({ attack, log }: { attack: Attack; log?: LogId }): ReactNode {
  const table = useTableOf([attack.attacker ?? '', ...targetLogs(attack)]);
  const job = useMemo((): Given<'oddsOfAttack'> => [table, attack, log], [table, attack, log]);
  const { result } = useWork('oddsOfAttack', job);
  if (!result) return <Hint>{WORKING_OUT}</Hint>;

  const { roll, toHit, sum, odds, atRisk } = result;
  const name = characterView(table, log ?? '')?.character.name;
  // A lone hit or miss says no more than the chance to hit does.
  const isRollTelling = roll && (roll.outcomes.length > 2 || !odds);
  return (
    <>
      {toHit !== undefined && (
        <p className="flex flex-wrap items-baseline justify-center gap-x-3 pb-1 text-center leading-tight">
          <b className="font-display text-4xl leading-none font-semibold [@media(min-height:46rem)]:w-full [@media(min-height:46rem)]:text-6xl">
            {percent(toHit)}
          </b>{' '}
          <span className="min-w-0 text-soft">to hit{sum && ` · ${sum}`}</span>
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
