import type { LogId } from '../../log/ids';
import { readScars } from '../../store/queries/events';
import type { Scar } from '../../table/scars';
import { tableNow, useStore } from '../../store/state';
import { characterView } from '../../table/views';
import { useAsync } from '../../ui/use-async';

/** Scars need the whole log, which is slow to read in a long campaign, so the last reading is kept. */
let last: { log: LogId; digest: number | undefined; scars: Scar[] } | undefined;

/** Nothing until the log has been read. An earlier reading stays while the next is made. */
export function useScars(log: LogId): Scar[] | undefined {
  const digest = useStore(({ snapshots }) => snapshots[log]?.digest);
  // Part of a history would tell only some of the scars.
  const isArriving = useStore(({ snapshots }) => Boolean(snapshots[log]?.lacking));
  const view = characterView(tableNow(), log);
  const isKnown = last?.log === log && last.digest === digest;
  // If storage fails, the banner says so.
  const { value = last } = useAsync(
    view && !isKnown && !isArriving
      ? async () => (last = { log, digest, scars: await readScars(view) })
      : undefined,
    [log, digest, isArriving],
  );
  return value?.log === log ? value.scars : undefined;
}
