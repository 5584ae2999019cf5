import type { LogId } from '../../log/ids';
import { useStore } from '../../store/state';

/** Whether this is a player's device that is live with its party's GM just now. */
export function useIsLiveWithGm(party: LogId): boolean {
  return useStore(({ liveWithGm }) => liveWithGm.includes(party));
}
