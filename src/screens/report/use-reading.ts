import { useShallow } from 'zustand/react/shallow';
import type { LogId } from '../../log/ids';
import { tellOfUntoldFoes } from '../../store/commands/board/reports';
import { veteransOf } from '../../store/queries/reports';
import { useStore } from '../../store/state';
import { useAsync } from '../../ui/use-async';

/**
 * Reads something from a party's logs, and again whenever one of them changes. The last reading
 * stays until the next is in.
 */
export function useReading<Found>(
  party: LogId,
  read: () => Promise<Found>,
): { found: Found } | undefined {
  const snapshots = useStore(
    useShallow((state) => [party, ...veteransOf(state, party)].map((log) => state.snapshots[log])),
  );
  const told = useAsync(() => tellOfUntoldFoes(party), [party]);
  const { value, error = told.error } = useAsync(
    async () => ({ found: await read() }),
    [snapshots],
  );
  if (error) throw error;
  return value;
}
