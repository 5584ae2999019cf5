import type { Entry } from '../../log/entry';
import { useStore } from '../state';
import { onChange } from '../storage/save';

/** Calls back whenever entries that other devices wrote have been stored here. */
export function onArrivals(listener: (entries: Entry[]) => void): void {
  onChange((_logs, entries) => {
    const arrivals = entries.filter(({ device }) => device !== useStore.getState().device);
    if (arrivals.length > 0) listener(arrivals);
  });
}
