/** The table's one log, merged from the latest events of every log on the board. */
import { creditEventOf } from '../../table/attacks/credit';
import type { Copy } from '../../log/copies';
import type { Snapshot } from '../../log/fold/snapshot';
import { gmLogOf, isCharacterLog, kindOf, type LogId } from '../../log/ids';
import { readRecent } from './events';
import { useStore, type State } from '../state';

/** The party's own logs and those of everyone in it, the last changed first, then cleared foes'. */
export function tableSnapshots(party: LogId, state: State = useStore.getState()): Snapshot[] {
  const snapshots: Snapshot[] = Object.values(state.snapshots);
  return snapshots
    .filter((snapshot) =>
      isCharacterLog(snapshot.log)
        ? snapshot.record.party === party && hasStory(snapshot)
        : snapshot.log === party || snapshot.log === gmLogOf(party),
    )
    .toSorted(
      (one, other) =>
        Number(other.record.present) - Number(one.record.present) || other.touched - one.touched,
    );
}

/** Whether the log holds more than their coming and going. Cleared foes stay part of the story. */
function hasStory({ log, record, count }: Snapshot): boolean {
  return record.present ? count > 1 : kindOf(log) === 'foe' && count > 2;
}

/** Leaves out bookkeeping, and turns, rounds and days in which nothing happened. */
function isWorthTelling({ standing, step }: Copy): boolean {
  const { log, effects, cause, gains = [], outcome } = standing;
  const fields = effects.map(([, path]) => path.slice(0, 2).join(' '));
  if (kindOf(log) === 'gm')
    return effects.some(([, path]) => path[0] === 'groups' && path.length === 2);
  if (standing.settles) return standing.summary !== '';
  if (fields.includes('present') || outcome?.id === 'nothing') return false;
  if (!isCharacterLog(log)) {
    if (fields.some((field) => field.startsWith('calls'))) return false;
    // The headings say which round it is, and the strip whose turn.
    return (
      !step && !fields.some((field) => /^(fight \w|shownFoes|blows|foesToll|fightName)/.test(field))
    );
  }
  // The party's own log tells of a change to the house rules.
  if (fields.includes('rules options') || (step && !cause)) return false;
  if (!cause)
    return (
      fields.some((field) => !/^sheet (turnCounted|minutesToday)$/.test(field)) ||
      standing.note !== undefined
    );
  if (step === 'day' || step === 'rest') return outcome?.id === 'healed' || outcome?.severity === 6;
  const isRoutine = step !== undefined || cause.action === 'startTurn';
  return !isRoutine || gains.length > 0 || outcome?.severity !== undefined;
}

/** A snapshot is replaced whenever its log changes, so only changed logs are read again. */
const lastRead = new WeakMap<Snapshot, { count: number; entries: Promise<Copy[]> }>();

function latestOf(snapshot: Snapshot, count: number): Promise<Copy[]> {
  const known = lastRead.get(snapshot);
  if (known && known.count >= Math.min(count, snapshot.count)) return known.entries;
  const entries = readRecent(snapshot.log, count);
  lastRead.set(snapshot, { count, entries });
  return entries;
}

export interface TableLog {
  /** Newest first. */
  events: Copy[];
  hasMore: boolean;
}

/** How much further back a log is read, where bookkeeping and Undo fill its latest entries. */
const DEEPER = 5;

/** Reads a bounded number of entries of `depth` logs, however long the campaign or large the horde. */
export async function readTableLog(snapshots: Snapshot[], depth: number): Promise<TableLog> {
  const logs = snapshots.slice(0, depth);
  const latest = await Promise.all(logs.map((snapshot) => latestOf(snapshot, depth)));
  const since = toldOf(latest.flat())[depth - 1]?.time ?? 0;
  // A log that was not read as far back as the last line would leave a hole above it.
  const counts = latest.map((copies) =>
    copies.some(({ time }) => time < since) ? depth : depth * DEEPER,
  );
  const read = await Promise.all(logs.map((log, nth) => latestOf(log, counts[nth] as number)));
  const told = toldOf(read.flat());
  const isCut =
    snapshots.length > depth || logs.some(({ count }, nth) => count > (counts[nth] as number));
  return {
    events: withSecretCredits(told.slice(0, depth), read.flat()),
    hasMore: isCut || told.length > depth,
  };
}

function toldOf(copies: Copy[]): Copy[] {
  return copies.filter(isWorthTelling).toSorted(latestFirst(copies));
}

/** A character's log says only "A foe", but the GM is told which, and with what. */
function withSecretCredits(events: Copy[], all: Copy[]): Copy[] {
  const credits = new Map(all.map(({ standing }) => [standing.event, standing.by]));
  return events.map((copy) => {
    const by = credits.get(creditEventOf(copy.standing.event));
    return by ? { ...copy, standing: { ...copy.standing, by } } : copy;
  });
}

/** A fight's events stay together and in their rounds, whatever a phone's clock said of them. */
function latestFirst(all: Copy[]): (one: Copy, other: Copy) => number {
  const began = new Map<string | undefined, number>();
  const byGm = all.filter(({ first }) => first.gmOf || kindOf(first.log) !== 'sheet');
  for (const { when, time } of [...all, ...byGm.toSorted((one, other) => other.time - one.time)]) {
    began.set(when.fight, time);
  }
  const sceneTime = ({ when, time }: Copy): number => (when.fight && began.get(when.fight)) || time;
  const roundOf = ({ when }: Copy): number => when.round ?? 0;
  return (one, other) =>
    sceneTime(other) - sceneTime(one) || roundOf(other) - roundOf(one) || other.time - one.time;
}
