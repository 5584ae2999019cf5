import { clsx } from 'clsx';
import { useId, useMemo, type ReactNode } from 'react';
import type { Blow } from '../../engine/action';
import type { Reaction } from '../../engine/attacks';
import type { Data } from '../../engine/fields';
import { sum } from '../../engine/numbers';
import { percent } from '../../engine/words';
import type { LogId } from '../../log/ids';
import { Button } from '../../ui/Button';
import type { Given } from '../../worker/thread';
import { sharesOf, type Share } from '../pad/odds-words';
import { SharesBar } from '../pad/OddsBar';
import { WORKING_OUT } from '../pad/use-stakes';
import { useWork } from '../use-work';
import { useTableOf } from './use-table-of';

const GRAVE = 5;

interface ReactionCardProps {
  log: LogId;
  blow: Blow;
  /** What the target has set for each hit. */
  input?: Data;
  reaction: Reaction;
  isBest: boolean;
  onPick: () => void;
}

export function ReactionCard(props: ReactionCardProps): ReactNode {
  const { log, blow, input, reaction, isBest, onPick } = props;
  const noteId = useId();
  const table = useTableOf([log]);
  // The blow is read afresh from the party's record each time, and is the same while its text is.
  const coming = JSON.stringify({ ...blow, hits: blow.hits.map((hit) => ({ ...hit, ...input })) });
  const job = useMemo(
    (): Given<'oddsOfBlow'> => [table, log, JSON.parse(coming) as Blow, reaction.id],
    [table, log, coming, reaction.id],
  );
  const odds = useWork('oddsOfBlow', job).result;
  const shares = odds ? sharesOf(odds) : [];

  return (
    <Button
      once
      aria-label={reaction.label}
      aria-describedby={noteId}
      className={clsx('flex-col items-stretch! gap-1! px-3! py-1.5!', isBest && 'border-accent!')}
      onClick={onPick}
    >
      <span className="flex flex-wrap items-baseline justify-between gap-x-3">
        <span className={clsx('font-display text-2xl leading-none', isBest && 'text-accent')}>
          {reaction.label}
        </span>{' '}
        <span className="text-sm font-normal text-soft">{reaction.detail}</span>
      </span>
      <SharesBar shares={shares} />
      <span id={noteId} className="flex flex-wrap justify-between gap-x-3 text-sm">
        {!odds && <span className="font-normal text-soft">{WORKING_OUT}</span>}
        {bestAndWorst(shares).map(({ words, severity, chance }) => (
          <span key={words} data-severity={severity} className="text-tone">
            {words} {percent(chance)}{' '}
          </span>
        ))}
      </span>
    </Button>
  );
}

/** The chance of no harm, and that of the gravest results or, with none, of the worst. */
function bestAndWorst(shares: Share[]): Share[] {
  const total = (some: Share[]): number => sum(some.map(({ chance }) => chance));
  const harmless = shares.filter(({ severity }) => !severity);
  const harmful = shares.filter(({ severity }) => severity);
  const grave = harmful.filter(({ severity = 0 }) => severity >= GRAVE);
  const worst = grave.length > 0 ? grave : harmful.slice(-1);
  const [least] = worst;
  const words = `${least?.words}${worst.length > 1 ? ' or worse' : ''}`;
  return [
    ...(shares.length > 0
      ? [{ words: 'No worse', severity: 0 as const, chance: total(harmless) }]
      : []),
    ...(least ? [{ words, severity: least.severity, chance: total(worst) }] : []),
  ];
}
