import { useRef } from 'react';
import type { LogEvent } from '../../log/fold';
import type { LogId } from '../../log/ids';
import { hasOldDoubt, readEvents } from '../../store/queries/events';
import { useStore } from '../../store/state';
import { useAsync } from '../../ui/use-async';

interface Reading {
  events?: LogEvent[];
  /** The latest events are shown already, and the earlier ones that were wanted are on their way. */
  isPartial?: boolean;
  hasFailed?: boolean;
}

/** The last reading stays on screen while the next is made. */
export function useEvents(log: LogId, latestOnly: boolean): Reading {
  const digest = useStore(({ snapshots }) => snapshots[log]?.digest);
  const isBorrowed = useStore(({ snapshots }) => Boolean(snapshots[log]?.lacking));
  const earlier = useRef<LogEvent[]>(undefined);
  const { value, error } = useAsync<Reading>(
    async (show) => {
      // A doubt about the far past takes the whole log to explain, which nobody should wait for.
      if (latestOnly && (await hasOldDoubt(log)))
        show({ events: earlier.current ?? (await readEvents(log, 'latest')), isPartial: true });
      earlier.current = await readEvents(log, latestOnly ? 'doubts' : 'all');
      return { events: earlier.current };
    },
    [log, latestOnly, digest, isBorrowed],
  );
  return error ? { hasFailed: true } : (value ?? {});
}
