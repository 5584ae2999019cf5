import { useEffect, useState } from 'react';
import { useShallow } from 'zustand/react/shallow';
import type { LogId } from '../../log/ids';
import { tellOfUntoldFoes } from '../../store/commands/board/reports';
import { veteransOf } from '../../store/queries/reports';
import { useStore } from '../../store/state';

/**
 * Reads something from a party's logs, and again whenever one of them changes. The last reading
 * stays until the next is in. `read` must be memoised.
 */
export function useReading<Found>(
  party: LogId,
  read: () => Promise<Found>,
): { found: Found } | undefined {
  const snapshots = useStore(
    useShallow((state) => [party, ...veteransOf(state, party)].map((log) => state.snapshots[log])),
  );
  const [reading, setReading] = useState<{ found: Found } | { error: unknown }>();
  const fail = (error: unknown): void => setReading({ error });
  useEffect(() => void tellOfUntoldFoes(party).catch(fail), [party]);
  useEffect(() => {
    let isCurrent = true;
    read().then((found) => isCurrent && setReading({ found }), fail);
    return () => void (isCurrent = false);
  }, [read, snapshots]);

  if (reading && 'error' in reading) throw reading.error;
  return reading;
}
