import { useMemo } from 'react';
import { useShallow } from 'zustand/react/shallow';
import type { LogId } from '../../log/ids';
import { tableNow, useStore } from '../../store/state';
import type { Table } from '../../table/table';
import { characterView } from '../../table/views';

/** As much of the table as the worker needs to play on these sheets. It is new when one changes. */
export function useTableOf(logs: LogId[]): Table {
  const snapshots = useStore(
    useShallow((table) =>
      logs
        .flatMap((log) => [log, characterView(table, log)?.character.party ?? ''])
        .flatMap((log) => table.snapshots[log] ?? []),
    ),
  );
  return useMemo(() => {
    const { device, liveWithGm } = tableNow();
    const byLog = Object.fromEntries(snapshots.map((snapshot) => [snapshot.log, snapshot]));
    return { device, liveWithGm, snapshots: byLog };
  }, [snapshots]);
}
