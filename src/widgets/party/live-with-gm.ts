import type { LogId } from '../../log/ids';
import { useStore } from '../../store/state';
import { partyRecord } from '../../store/views';
import { liveDevices, usePresence } from '../../sync/presence';

/** Whether this is a player's device that is live with its party's GM just now. */
export function useIsLiveWithGm(party: LogId): boolean {
  const gm = useStore((state) => partyRecord(party, state)?.gm);
  const isGm = useStore((state) => state.device === gm);
  return usePresence((presence) => !isGm && !!gm && liveDevices(party, presence).includes(gm));
}
