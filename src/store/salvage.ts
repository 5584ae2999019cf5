import type { Entry } from '../log/entry';
import { faultInEntry } from '../sync/entries';

/**
 * A stored entry in a form that is safe to show or pass on, or nothing. One whose explanation is
 * damaged still changes the sheet, so its effects are kept.
 */
export function salvaged(entry: Entry): Entry[] {
  if (!faultInEntry(entry)) return [entry];
  const { v, id, log, device, seq, order, slot, revision, place, effects } = entry;
  const words = { time: 0, author: '', summary: 'A damaged event', undone: Boolean(entry.undone) };
  const bare = { v, id, log, device, seq, order, slot, revision, place, effects, ...words };
  return faultInEntry(bare) ? [] : [bare];
}
