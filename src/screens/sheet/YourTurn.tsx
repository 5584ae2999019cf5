import { lazy, Suspense, type ReactNode } from 'react';
import { weaponsOf } from '../../engine/fight';
import { isTurnOf } from '../../table/turn-order';
import { followsGm, type CharacterView } from '../../table/views';
import { useStoreUnderPad } from '../../widgets/use-under-pad';
import { Weapons } from './Weapons';

const TurnLine = lazy(() => import('./order/TurnLine'));

interface YourTurnProps {
  view: CharacterView;
  isInOrder: boolean;
  showsWeapons: boolean;
}

/** Whose turn it is, and the weapons. On this character's turn they stand out in a frame. */
export function YourTurn({ view, isInOrder, showsWeapons }: YourTurnProps): ReactNode {
  const isUp = useStoreUnderPad(
    (state) => isInOrder && followsGm(state, view) && isTurnOf(state, view),
  );
  const isFramed = isUp && weaponsOf(view.character.sheet).length > 0;
  return (
    <div className="gutters">
      <div
        className={isFramed ? 'rounded-2xl border-2 border-accent bg-panel px-2 pb-2' : undefined}
      >
        <Suspense>{isInOrder && <TurnLine view={view} />}</Suspense>
        {(showsWeapons || isUp) && <Weapons view={view} isUp={isUp} />}
      </div>
    </div>
  );
}
