import { useEffect, useState } from 'react';
import type { LogId } from '../../log/ids';
import { readScars } from '../../store/queries/events';
import type { Scar } from '../../table/scars';
import { tableNow, useStore } from '../../store/state';
import { characterView } from '../../table/views';

/** Scars need the whole log, which is slow to read in a long campaign, so the last reading is kept. */
let last: { log: LogId; digest: number | undefined; scars: Scar[] } | undefined;

/** Nothing until the log has been read. An earlier reading stays while the next is made. */
export function useScars(log: LogId): Scar[] | undefined {
  const digest = useStore(({ snapshots }) => snapshots[log]?.digest);
  // Part of a history would tell only some of the scars.
  const isArriving = useStore(({ snapshots }) => Boolean(snapshots[log]?.lacking));
  const [reading, setReading] = useState(last);
  const isCurrent = reading?.log === log && reading.digest === digest;
  useEffect(() => {
    const view = characterView(tableNow(), log);
    if (isCurrent || isArriving || !view) return undefined;
    let isWanted = true;
    // If storage fails, the banner says so.
    readScars(view).then(
      (scars) => isWanted && setReading((last = { log, digest, scars })),
      () => {},
    );
    return () => void (isWanted = false);
  }, [log, digest, isCurrent, isArriving]);
  return reading?.log === log ? reading.scars : undefined;
}
