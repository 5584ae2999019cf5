import { useShallow } from 'zustand/react/shallow';
import type { LogId } from '../../../log/ids';
import { useStore } from '../../../store/state';
import { cardsOf } from '../../../table/foes';
import { viewsOf } from '../../../table/medics';
import type { CharacterView } from '../../../table/views';

export function useCardViews(party: LogId): CharacterView[] {
  return useStore(useShallow((state) => viewsOf(state, cardsOf(state, party))));
}
