import { useMemo } from 'react';
import { useShallow } from 'zustand/react/shallow';
import type { LogId } from '../../../log/ids';
import { witnessTestsOf, type WitnessTest } from '../../../store/commands/board/witnesses';
import { useStore } from '../../../store/state';
import { cardsOf } from '../../../table/foes';
import { characterView, type CharacterView } from '../../../table/views';

export function useCardViews(party: LogId): CharacterView[] {
  return useStore(
    useShallow((state) => cardsOf(state, party).flatMap((log) => characterView(state, log) ?? [])),
  );
}

export function useWitnessTests(party: LogId): WitnessTest[] {
  const snapshots = useStore((state) => state.snapshots);
  return useMemo(
    () => witnessTestsOf(party, { ...useStore.getState(), snapshots }),
    [party, snapshots],
  );
}
