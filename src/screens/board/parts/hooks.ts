import { useMemo } from 'react';
import { useShallow } from 'zustand/react/shallow';
import type { LogId } from '../../../log/ids';
import { witnessTestsOf, type WitnessTest } from '../../../store/commands/board/witnesses';
import { cardsOf } from '../../../store/commands/board/foes';
import { useStore } from '../../../store/state';
import { characterView, type CharacterView } from '../../../store/views';

export function useCardViews(party: LogId): CharacterView[] {
  return useStore(
    useShallow((state) => cardsOf(party, state).flatMap((log) => characterView(log, state) ?? [])),
  );
}

export function useWitnessTests(party: LogId): WitnessTest[] {
  const snapshots = useStore((state) => state.snapshots);
  return useMemo(
    () => witnessTestsOf(party, { ...useStore.getState(), snapshots }),
    [party, snapshots],
  );
}
