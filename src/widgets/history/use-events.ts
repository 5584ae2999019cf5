import { useEffect, useState } from 'react';
import type { LogEvent } from '../../log/fold';
import type { LogId } from '../../log/ids';
import { hasOldDoubt, readEvents, readLatestEvents } from '../../store/queries/events';
import { useStore } from '../../store/state';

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
  const [reading, setReading] = useState<Reading>({});
  useEffect(() => {
    let isWanted = true;
    async function read(): Promise<void> {
      // A doubt about the far past takes the whole log to explain, which nobody should wait for.
      if (latestOnly && (await hasOldDoubt(log))) {
        const latest = await readLatestEvents(log);
        if (isWanted) setReading(({ events = latest }) => ({ events, isPartial: true }));
      }
      const events = await readEvents(log, latestOnly);
      if (isWanted) setReading({ events });
    }
    read().catch(() => isWanted && setReading({ hasFailed: true }));
    return () => {
      isWanted = false;
    };
  }, [log, latestOnly, digest, isBorrowed]);
  return reading;
}
