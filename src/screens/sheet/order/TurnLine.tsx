import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useStore, type State } from '../../../store/state';
import { sharedOrder, sharedTurns } from '../../../table/turns/shared-order';
import { followsGm, type CharacterView } from '../../../table/views';
import { paths } from '../../../widgets/paths';

function wordsFor(view: CharacterView, state: State): string {
  const { log, character } = view;
  // An order that was last heard some rounds ago would only mislead.
  if (!followsGm(state, view)) return 'Out of touch, so ask the GM whose turn it is';
  if (!sharedOrder(state, character.party).some(({ id }) => id === log))
    return 'Enter your initiative';
  const { now, next } = sharedTurns(state, character.party);
  if (now?.id === log) return 'Your turn';
  const doing = now ? `Now: ${now.name}` : 'The round is ending';
  return next?.id === log ? `${doing} · you are next` : doing;
}

/** Whose turn it is, above the sheet's buttons. It leads to the whole order. */
export default function TurnLine({ view }: { view: CharacterView }): ReactNode {
  const words = useStore((state) => wordsFor(view, state));
  return (
    <Link
      to={paths.sheet(view.log, 'party')}
      aria-live="polite"
      className={`-mb-2 flex min-h-11 items-center justify-center gutters text-center text-sm font-semibold ${words === 'Your turn' ? 'text-accent' : 'text-soft'}`}
    >
      {words}
    </Link>
  );
}
