import { clsx } from 'clsx';
import { Check, Hourglass } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { plain } from '../../../engine/words';
import type { LogId } from '../../../log/ids';
import { delayTurn } from '../../../store/commands/board/fight';
import type { BoardPlace, BoardTurns } from '../../../table/turns/order';
import { Button } from '../../../ui/Button';
import { openPanel } from '../parts/overlay';
import { OrderDialog } from './OrderDialog';
import { rollInitiative } from './use-turns';

/** The turn order, in one line. A tap on it opens the numbers to be typed, and the places moved. */
export function OrderStrip({ party, turns }: { party: LogId; turns: BoardTurns }): ReactNode {
  const { order, now, past, delayed, latecomers, isLastOfRound } = turns;
  const current = useRef<HTMLLIElement>(null);
  useEffect(() => {
    const item = current.current;
    item?.parentElement?.scrollTo({ left: item.offsetLeft - item.offsetWidth });
  }, [now?.id]);
  if (order.length === 0) return null;

  return (
    <div className="order-last flex w-full min-w-0 gap-1.5">
      <ol aria-label="Turn order" className="relative flex min-w-0 grow gap-1.5 overflow-x-auto">
        {order.map((place) => (
          <li
            key={place.id}
            ref={place === now ? current : undefined}
            aria-current={place === now ? 'true' : undefined}
            className="flex shrink-0 grow gap-0.5"
          >
            <PlaceButton
              {...{ party, place }}
              isNow={place === now}
              isPast={past.includes(place)}
            />
            {delayed.includes(place) && (
              <Button once className="text-sm" onClick={() => delayTurn(party, place.id, false)}>
                <Hourglass aria-hidden size="1em" /> Act now
                <span className="sr-only">: {place.name}</span>
              </Button>
            )}
          </li>
        ))}
      </ol>
      {now && !isLastOfRound && (
        <Button
          once
          aria-keyshortcuts="P"
          className="shrink-0 text-sm"
          onClick={() => delayTurn(party, now.id, true)}
        >
          Delay<span className="sr-only"> the turn of {now.name}</span>
        </Button>
      )}
      {latecomers.length > 0 && (
        <Button
          once
          className="shrink-0 border-accent/60! text-sm"
          onClick={() => rollInitiative(party)}
        >
          Roll initiative
          <span className="sr-only"> for {latecomers.map(({ name }) => name).join(', ')}</span>
        </Button>
      )}
    </div>
  );
}

interface PlaceProps {
  party: LogId;
  place: BoardPlace;
  isNow: boolean;
  isPast: boolean;
}

function PlaceButton({ party, place, isNow, isPast }: PlaceProps): ReactNode {
  const { name, initiative, views, standing, isOut } = place;
  return (
    <button
      type="button"
      aria-haspopup="dialog"
      className={clsx(
        'flex min-h-11 grow items-center justify-center gap-1.5 rounded-xl border-2 px-2.5 text-[0.9375rem] font-semibold -outline-offset-2',
        isNow ? 'border-accent text-accent' : 'border-transparent bg-panel',
        (isPast || isOut) && 'text-soft',
      )}
      onClick={() => openPanel(<OrderDialog party={party} />)}
    >
      {initiative !== null && (
        <span className="text-[0.8125rem] text-soft">{plain(initiative)} </span>
      )}
      <span className={clsx('max-w-40 truncate', isOut && 'line-through')}>{name}</span>
      {views.length > 1 && !isOut && <span> · {standing}</span>}
      {isPast && <Check aria-hidden size="1em" />}
      <span className="sr-only">{isOut ? ', down' : isPast && ', has acted'}</span>
    </button>
  );
}
