/** Writes go one at a time, and the store shows a change only once it is on the disk. */
import type { NewEntry, Pending } from '../../table/entries';
import type { Table } from '../../table/table';
import { database } from './database';
import type { Entry } from '../../log/entry';
import type { LogId } from '../../log/ids';
import { commandOf } from '../command';
import { inTransaction, writeArrivals, writeCommand, type Written } from './ledger';
import { hasLoaded, load, open, reconnect } from './load';
import { showProgress, withProgress } from './progress';
import { upToDate } from './refold';
import { showSnapshots, tableNow, useStore } from '../state';
import { logsToSettle, settlingOf } from './settling';
import { isCurrent } from './snapshots';
import { tellOtherTabs } from './tabs';
import { undoablesAfter, type Command } from '../undoables';
import { keepUnsaved } from './unsaved';

/** `entries` is empty when the change was made in another tab. */
export type ChangeListener = (logs: LogId[], entries: Entry[]) => void;

/** A command that follows from entries which have arrived. */
export interface Sequel {
  command: Command;
  onSaved: () => void;
}

/** Gives the next, on the table as the entries and the sequels so far have left it. It must not throw. */
export type Follower = (table: Table, arrived: Entry[]) => Sequel | undefined;

const RETRY_MS = 3000;

const listeners = new Set<ChangeListener>();
let follower: Follower | undefined;
let lastWrite: Promise<unknown> = Promise.resolve();
let retryTimer: ReturnType<typeof setTimeout> | undefined;

/** Calls back after each stored change, and gives the function that stops it. */
export function onChange(listener: ChangeListener): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** What follows from an arrival is stored in its transaction, so that both are drawn at once. */
export function followArrivals(next: Follower | undefined): void {
  follower = next;
}

export function announce(logs: LogId[], entries: Entry[]): void {
  for (const listener of listeners) listener(logs, entries);
}

/** Runs after every write that was asked for before it. */
export function enqueue<Result>(task: () => Promise<Result>): Promise<Result> {
  const result = lastWrite.then(() => withProgress(task));
  lastWrite = result.catch(() => {});
  return result;
}

/** Says whether it was saved. If not, it waits in `unsaved` and nothing is lost. */
export function save(
  label: string,
  newEntries: NewEntry[],
  undo?: Command['undo'],
): Promise<boolean> {
  if (newEntries.length === 0) return Promise.resolve(true);
  return enqueue(() => saveNow(commandOf(label, newEntries, undo)));
}

/** For a task that is already in the write queue. */
export async function saveNow(command: Command): Promise<boolean> {
  if (hasLoaded() && useStore.getState().unsaved.length === 0) {
    try {
      if (!database.isOpen()) await open();
      await attempt(command, false);
      return true;
    } catch {
      // Often only a dropped connection, which the retry below mends before anyone is told.
    }
  }
  keepUnsaved(command);
  return flushUnsaved();
}

/** Says whether storage works and nothing waits. */
export function retryUnsaved(): Promise<boolean> {
  return enqueue(flushUnsaved);
}

/** Shows the failure, and has storage tried again in a while. */
export function noteFailure(error: unknown): void {
  useStore.setState({ storageError: error as Error });
  clearTimeout(retryTimer);
  retryTimer = setTimeout(() => void retryUnsaved(), RETRY_MS);
}

async function flushUnsaved(): Promise<boolean> {
  clearTimeout(retryTimer);
  try {
    reconnect();
    await (hasLoaded() ? open() : load());
    for (const command of useStore.getState().unsaved) {
      await attempt(command, true);
      useStore.setState(({ unsaved }) => ({ unsaved: unsaved.slice(1) }));
    }
  } catch (error) {
    noteFailure(error);
    return false;
  }
  useStore.setState({ storageError: undefined });
  return true;
}

async function attempt(command: Command, isRetry: boolean): Promise<void> {
  const written = await write(command, isRetry);
  spread([written, ...(await settleNow(command.pending.map(({ log }) => log)))]);
}

/** Writes commands within one transaction, and keeps the undo list that they leave. */
class Writer {
  undoables = useStore.getState().undoables;

  write(command: Command, isRetry = false): Promise<Written> {
    return writeCommand(command, isRetry, (changes) => {
      const { all, put, dropped } = undoablesAfter(this.undoables, command, changes);
      this.undoables = all;
      const { undoables: table } = database;
      return Promise.all([put && table.put(put), dropped.length > 0 && table.bulkDelete(dropped)]);
    });
  }
}

async function write(command: Command, isRetry: boolean): Promise<Written> {
  const writer = new Writer();
  const written = await inTransaction(command.pending, () => writer.write(command, isRetry));
  const undoables = isRetry ? await database.undoables.toArray() : writer.undoables;
  const snapshots = await upToDate(written.snapshots);
  useStore.setState({ ...showSnapshots(snapshots), undoables });
  return written;
}

/**
 * Settles each log that needs it, before anyone is told of the change that unsettled it. One that
 * fails stays marked, and is tried again after the next change.
 */
async function settleNow(changedHere: LogId[]): Promise<Written[]> {
  const written: Written[] = [];
  try {
    const quiet: NewEntry[][] = [];
    for (const log of logsToSettle(changedHere)) {
      const { entries, line, isMeeting } = await settlingOf(log);
      // Each line that a meeting gives has an Undo of its own.
      if (isMeeting && line) written.push(await write(commandOf('Play again', entries), false));
      else quiet.push(entries);
    }
    const command = quiet.flat().length > 0 && commandOf('Play again', quiet.flat(), 'none');
    if (command) written.push(await write(command, false));
  } catch (error) {
    noteFailure(error);
  }
  return written;
}

/** For a start, since an update or a crash can leave a log unsettled. For a task in the write queue. */
export async function settleWhatWasLeft(): Promise<void> {
  const written = await settleNow(Object.keys(useStore.getState().snapshots));
  if (written.length > 0) spread(written);
}

/**
 * Stores validated entries from another device or a file, and gives those that were new.
 * Rejects if storage fails. The sender still holds them, and giving them again is harmless.
 * `pending` are this device's own, to be stored after them in the same transaction.
 */
export function receive(
  entries: Entry[],
  pending: Pending[] = [],
  onProgress = showProgress,
): Promise<Entry[]> {
  return enqueue(async () => {
    if (!hasLoaded()) await load();
    const writer = new Writer();
    const sequels: Sequel[] = [];
    const { arrived, written } = await inTransaction([...entries, ...pending], async () => {
      const first = await writeArrivals(entries, pending, onProgress);
      let all = first;
      for (let next; (next = sequelTo(all, first.entries));) {
        const more = await writer.write(next.command);
        if (more.entries.length === 0) break;
        sequels.push(next);
        all = together([all, more]);
      }
      return { arrived: first.entries, written: all };
    }).catch((error: unknown) => {
      reconnect();
      throw error;
    });
    if (written.snapshots.length === 0) return arrived;

    const snapshots = await upToDate(written.snapshots, written.entries);
    useStore.setState({ ...showSnapshots(snapshots), undoables: writer.undoables });
    for (const { onSaved } of sequels) onSaved();
    spread([written, ...(await settleNow([]))]);
    return arrived;
  });
}

/** A log that has yet to be folded or settled is no ground to play on. */
function sequelTo({ snapshots }: Written, arrived: Entry[]): Sequel | undefined {
  if (snapshots.some((each) => each.unsettled ?? !isCurrent(each))) return undefined;
  return follower?.({ ...tableNow(), ...showSnapshots(snapshots) }, arrived);
}

/** With the latest snapshot of each log. */
function together(written: Written[]): Written {
  const byLog = new Map(
    written.flatMap(({ snapshots }) => snapshots.map((each) => [each.log, each])),
  );
  return { entries: written.flatMap(({ entries }) => entries), snapshots: [...byLog.values()] };
}

function spread(written: Written[]): void {
  const { snapshots, entries } = together(written);
  const logs = snapshots.map(({ log }) => log);
  tellOtherTabs({ logs });
  announce(logs, entries);
}

/** Takes a command off the undo list, so that Undo reaches the one before it. */
export async function forgetUndoable(id: string): Promise<void> {
  useStore.setState(({ undoables }) => ({ undoables: undoables.filter((each) => each.id !== id) }));
  await database.undoables.delete(id).catch(noteFailure);
}
