import { useEffect, useState } from 'react';
import type { LogEvent } from '../../log/fold';
import type { LogId } from '../../log/ids';
import { readEvents } from '../../store/queries/events';
import { useStore } from '../../store/state';

/** The last reading stays on screen while the next is made. */
export function useEvents(
  log: LogId,
  latestOnly: boolean,
): { events?: LogEvent[]; hasFailed?: boolean } {
  const digest = useStore(({ snapshots }) => snapshots[log]?.digest);
  const [reading, setReading] = useState<ReturnType<typeof useEvents>>({});
  useEffect(() => {
    let isWanted = true;
    readEvents(log, latestOnly).then(
      (events) => isWanted && setReading({ events }),
      () => isWanted && setReading({ hasFailed: true }),
    );
    return () => {
      isWanted = false;
    };
  }, [log, latestOnly, digest]);
  return reading;
}
