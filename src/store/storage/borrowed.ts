/**
 * Version 0.2.0 gave a new phone the GM's checkpoint of each long log, and sent the entries before
 * it afterwards. If some never came, the checkpoint is all that the phone has of them. Such a log
 * is folded from there, until the next meeting with the GM has filled the gap.
 */
import { coerce } from '../../engine/coerce';
import { sum } from '../../engine/numbers';
import { countIn, type Entry } from '../../log/entry';
import { fold, shapeOf } from '../../log/fold';
import { withTurnCounted } from '../../log/formats/old-turns';
import type { LogId } from '../../log/ids';
import { counting, type WholeFold } from '../../log/fold/snapshot';
import { database } from './database';
import { systemOf } from './logs';

/** Gives nothing for any other log, or once these entries are its whole history. */
export async function foldBorrowed(log: LogId, entries: Entry[]): Promise<WholeFold | undefined> {
  const isBorrowed = (await database.snapshots.get(log))?.lacking;
  const kept = isBorrowed && (await database.checkpoints.get(log));
  if (!kept) return undefined;
  const earlier = entries.filter(({ device, seq }) => seq <= countIn(kept.reached, device));
  const lacking = sum(Object.values(kept.reached)) - earlier.length;
  if (lacking <= 0) return undefined;

  const system = systemOf(log);
  const record = { ...kept.record, sheet: withTurnCounted(kept.record.sheet ?? null) };
  const checkpoint = { ...kept, doubts: 0, record: coerce(shapeOf(log, system), record) };
  const snapshot = { ...counting(log, entries, fold(log, system, entries, checkpoint)), lacking };
  return { snapshot, checkpoint };
}
