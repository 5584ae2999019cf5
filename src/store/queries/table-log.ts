/** The table's one log, merged from the latest events of every log on the board. */
import type { Entry } from '../../log/entry';
import { takesEffect } from '../../log/fold';
import type { Head } from '../../log/snapshot';
import { gmLogOf, isCharacterLog, kindOf, type LogId } from '../../log/ids';
import { readRecent } from './events';
import { useStore, type State } from '../state';

/** The party's own logs and those of everyone in it, the last changed first. */
export function tableHeads(party: LogId, state: State = useStore.getState()): Head[] {
  const heads: Head[] = Object.values(state.heads);
  return heads
    .filter(({ log, record, count }) =>
      isCharacterLog(log)
        ? record.party === party && record.present && count > 1
        : log === party || log === gmLogOf(party),
    )
    .toSorted((one, other) => other.highest - one.highest);
}

/** Leaves out bookkeeping, and turns and rounds in which nothing happened. */
function isWorthTelling(entry: Entry): boolean {
  if (!takesEffect(entry)) return false;
  const { log, effects, cause, gains = [], outcome } = entry;
  if (kindOf(log) === 'gm') return effects.some(([, [field]]) => field === 'groups');
  if (effects.some(([, [field]]) => field === 'present')) return false;
  const isRoutine = ['endTurn', 'endRound', 'endFight'].includes(cause?.action ?? '');
  return !isRoutine || gains.length > 0 || outcome?.severity !== undefined;
}

/** A head is replaced whenever its log changes, so only changed logs are read again. */
const lastRead = new WeakMap<Head, { count: number; entries: Promise<Entry[]> }>();

function latestOf(head: Head, count: number): Promise<Entry[]> {
  const known = lastRead.get(head);
  if (known?.count === count) return known.entries;
  const entries = readRecent(head.log, count);
  lastRead.set(head, { count, entries });
  return entries;
}

export interface TableLog {
  /** Newest first. */
  entries: Entry[];
  hasMore: boolean;
}

/** Reads no more than `depth` events of `depth` logs, however long the campaign or large the horde. */
export async function readTableLog(heads: Head[], depth: number): Promise<TableLog> {
  const latest = await Promise.all(heads.slice(0, depth).map((head) => latestOf(head, depth)));
  const told = latest
    .flat()
    .filter(isWorthTelling)
    .toSorted((one, other) => other.place - one.place);
  const isCut = heads.length > depth || heads.some(({ count }) => count > depth);
  return { entries: told.slice(0, depth), hasMore: isCut || told.length > depth };
}
