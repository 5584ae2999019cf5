/** This device's list of what Undo and Redo can reach. Anything older is undone from the log. */
import { rescuerIn } from '../engine/system/rescue';
import type { LogId } from '../log/ids';
import type { Pending } from '../table/entries';

/** One thing that was done on this device, as Undo and Redo see it. */
export interface Undoable {
  id: string;
  label: string;
  /** Rises with each thing done, undone or redone. */
  order: number;
  undone: boolean;
  /** A change to the injury tables, which only the Tables screen takes back. */
  isOfTables?: boolean;
  /** Later commands that have become a part of it, such as a reroll. */
  joined?: string[];
  /** Members who did it to someone else, as a medic or an attacker does. It is undone from their own sheets too. */
  doers?: LogId[];
  /** The id of each entry that it wrote. */
  changes: { log: LogId; wrote: string }[];
}

const MOST_KEPT = 100;

/** What an Undo button looks after: the logs of one sheet or a whole board, or one log's tables. */
export type Scope = ((log: LogId) => boolean) | { tablesOf: LogId };

interface UndoablesChange {
  all: Undoable[];
  put?: Undoable;
  dropped: string[];
}

export function undoablesAfter(
  before: Undoable[],
  { id, label, undo, home, pending }: Command,
  changes: Undoable['changes'],
): UndoablesChange {
  if (undo === 'none' || changes.length === 0) return { all: before, dropped: [] };
  const order = Math.max(0, ...before.map((each) => each.order)) + 1;

  if (typeof undo === 'object') {
    const earlier = before.find((each) => each.id === ('of' in undo ? undo.of : undo.joins));
    if (!earlier) return { all: before, dropped: [] };
    const change =
      'of' in undo
        ? { undone: undo.undone }
        : { changes: [...earlier.changes, ...changes], joined: [...(earlier.joined ?? []), id] };
    const put = { ...earlier, ...change, order };
    return { all: before.map((each) => (each === earlier ? put : each)), put, dropped: [] };
  }

  // Doing something new to a sheet ends what could be redone on it.
  const touched = new Set(changes.map(({ log }) => log));
  const rescuers = pending.flatMap(
    ({ cause, step }) => (cause && !step && rescuerIn(cause.input)) || [],
  );
  const doers = home ? [home, ...rescuers] : rescuers;
  const put = { id, label, order, undone: false, changes, doers, isOfTables: undo === 'tables' };
  const kept = before.filter(
    (each) => !(each.undone && each.changes.some(({ log }) => touched.has(log))),
  );
  const all = [...kept.toSorted(byOrder), put].slice(-MOST_KEPT);
  return { all, put, dropped: before.filter((each) => !all.includes(each)).map((each) => each.id) };
}

/** The next to undo or, with `undone`, to redo. */
export function nextIn(undoables: Undoable[], scope: Scope, undone: boolean): Undoable | undefined {
  return undoables
    .filter((each) => each.undone === undone && isIn(scope, each))
    .toSorted(byOrder)
    .at(-1);
}

function isIn(scope: Scope, { changes, doers = [], isOfTables = false }: Undoable): boolean {
  return typeof scope === 'function'
    ? !isOfTables && (changes.some(({ log }) => scope(log)) || doers.some(scope))
    : isOfTables && changes.some(({ log }) => log === scope.tablesOf);
}

function byOrder(one: Undoable, other: Undoable): number {
  return one.order - other.order;
}

/** One transaction, and one undo, however many sheets it touches. */
export interface Command {
  id: string;
  /** "Hit to the torso", as in "Undo: Hit to the torso". */
  label: string;
  pending: Pending[];
  /** The sheet or the board on which it was done. Its Undo reaches it, whatever logs it wrote to. */
  home?: LogId;
  /**
   * `none` keeps it off the undo list, and `tables` leaves it to the Tables screen's Undo. With
   * `of`, it is itself the Undo or Redo of that command. With `joins`, it is undone and redone as
   * a part of that one.
   */
  undo?: 'none' | 'tables' | { of: string; undone: boolean } | { joins: string };
}
