import { useMemo } from 'react';
import { useShallow } from 'zustand/react/shallow';
import type { LogId } from '../../../log/ids';
import { sightsOf, type Sight } from '../../../store/commands/board/witnesses';
import { cardsOf } from '../../../store/commands/board/foes';
import { useStore } from '../../../store/state';
import { characterView, type CharacterView } from '../../../store/views';

export function useCardViews(party: LogId): CharacterView[] {
  return useStore(
    useShallow((state) => cardsOf(party, state).flatMap((log) => characterView(log, state) ?? [])),
  );
}

export function useSights(party: LogId): Sight[] {
  const heads = useStore((state) => state.heads);
  return useMemo(() => sightsOf(party, { ...useStore.getState(), heads }), [party, heads]);
}
