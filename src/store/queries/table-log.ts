/** The table's one log, merged from the latest events of every log on the board. */
import type { Copy } from '../../log/copies';
import type { Revision } from '../../log/revision';
import type { Snapshot } from '../../log/snapshot';
import { gmLogOf, isCharacterLog, kindOf, type LogId } from '../../log/ids';
import { readRecent } from './events';
import { useStore, type State } from '../state';

/** The party's own logs and those of everyone in it, the last changed first. */
export function tableSnapshots(party: LogId, state: State = useStore.getState()): Snapshot[] {
  const snapshots: Snapshot[] = Object.values(state.snapshots);
  return snapshots
    .filter(({ log, record, count }) =>
      isCharacterLog(log)
        ? record.party === party && record.present && count > 1
        : log === party || log === gmLogOf(party),
    )
    .toSorted((one, other) => other.touched - one.touched);
}

/** Leaves out bookkeeping, and turns and rounds in which nothing happened. */
function isWorthTelling({ standing: entry }: Copy): boolean {
  const { log, effects, cause, gains = [], outcome } = entry;
  if (kindOf(log) === 'gm') return effects.some(([, [field]]) => field === 'groups');
  if (effects.some(([, [field]]) => field === 'present')) return false;
  if (isCharacterLog(log) && !cause && entry.summary === 'Fight started') return false;
  const isRoutine = ['endTurn', 'endRound', 'endFight'].includes(cause?.action ?? '');
  return !isRoutine || gains.length > 0 || outcome?.severity !== undefined;
}

/** A snapshot is replaced whenever its log changes, so only changed logs are read again. */
const lastRead = new WeakMap<Snapshot, { count: number; entries: Promise<Copy[]> }>();

function latestOf(snapshot: Snapshot, count: number): Promise<Copy[]> {
  const known = lastRead.get(snapshot);
  if (known?.count === count) return known.entries;
  const entries = readRecent(snapshot.log, count);
  lastRead.set(snapshot, { count, entries });
  return entries;
}

export interface TableLog {
  /** Newest first. */
  entries: Revision[];
  hasMore: boolean;
}

/** Reads no more than `depth` events of `depth` logs, however long the campaign or large the horde. */
export async function readTableLog(snapshots: Snapshot[], depth: number): Promise<TableLog> {
  const latest = await Promise.all(
    snapshots.slice(0, depth).map((snapshot) => latestOf(snapshot, depth)),
  );
  const told = latest
    .flat()
    .filter(isWorthTelling)
    .toSorted((one, other) => other.first.time - one.first.time)
    .map(({ standing }) => standing);
  const isCut = snapshots.length > depth || snapshots.some(({ count }) => count > depth);
  return { entries: told.slice(0, depth), hasMore: isCut || told.length > depth };
}
