import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useShallow } from 'zustand/react/shallow';
import { delayTurn } from '../../../store/commands/board/fight';
import { useStore } from '../../../store/state';
import type { Table } from '../../../table/table';
import { sharedTurns } from '../../../table/turn-order';
import { followsGm, type CharacterView } from '../../../table/views';
import { Button } from '../../../ui/Button';
import { paths } from '../../../widgets/paths';

interface Line {
  words: string;
  isUp?: boolean;
  offer?: 'delay' | 'actNow';
}

function lineFor(table: Table, view: CharacterView): Line {
  const { log, character } = view;
  // An order that was last heard some rounds ago would only mislead.
  if (!followsGm(table, view)) return { words: 'Out of touch, so ask the GM whose turn it is' };
  const { order, now, next, delayed, isLastOfRound } = sharedTurns(table, character.party);
  if (!order.some(({ id }) => id === log)) return { words: 'Enter your initiative' };
  if (now?.id === log)
    return { words: 'Your turn', isUp: true, offer: isLastOfRound ? undefined : 'delay' };
  const doing = now ? `Now: ${now.name}` : 'The round is ending';
  if (delayed.some(({ id }) => id === log))
    return { words: `${doing} · you have delayed`, offer: 'actNow' };
  return { words: next?.id === log ? `${doing} · you are next` : doing };
}

/** Whose turn it is, above the sheet's buttons. It leads to the whole order. */
export default function TurnLine({ view }: { view: CharacterView }): ReactNode {
  const { words, isUp, offer } = useStore(useShallow((state) => lineFor(state, view)));
  return (
    <div className="flex items-center text-sm last:-mb-2 font-semibold">
      <Link
        to={paths.sheet(view.log, 'party')}
        aria-live="polite"
        className={clsx(
          'flex min-h-11 grow items-center',
          isUp ? 'font-display text-2xl text-accent' : 'justify-center text-center text-soft',
        )}
      >
        {words}
      </Link>
      {offer && (
        <Button
          once
          look="quiet"
          className="shrink-0 underline"
          onClick={() => delayTurn(view.character.party, view.log, offer === 'delay')}
        >
          {offer === 'delay' ? 'Delay' : 'Act now'}
        </Button>
      )}
    </div>
  );
}
