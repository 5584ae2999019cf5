import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import type { Stage } from '../../table/screen/stage';

/** As many as fit on two lines. A longer order is shown from just before whoever is up. */
const MOST_SHOWN = 12;

export function TurnOrder({ turns, standing }: NonNullable<Stage['fight']>): ReactNode {
  const { order, now, past, delayed } = turns;
  const wanted = order.findIndex((place) => place === now) - 2;
  const first = Math.max(0, Math.min(wanted, order.length - MOST_SHOWN));
  return (
    <ol
      aria-label="Turn order"
      className="flex flex-wrap items-baseline justify-end gap-x-5 text-2xl leading-none"
    >
      {order.slice(first, first + MOST_SHOWN).map((place) => (
        <li
          key={place.id}
          aria-current={place === now || undefined}
          className={clsx(
            'truncate pb-1',
            place === now ? 'max-w-72 text-4xl text-accent' : 'max-w-44',
            (past.includes(place) || place.isOut) && 'text-line',
            place.isOut && 'line-through',
          )}
        >
          {place.name} {standing[place.id]}
          {delayed.includes(place) && <span className="text-base text-soft"> waits</span>}
        </li>
      ))}
    </ol>
  );
}
