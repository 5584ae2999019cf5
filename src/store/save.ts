/** Writes go one at a time, and the store shows a change only once it is on the disk. */
import { database, type Undoable } from '../device/database';
import type { Entry } from '../log/entry';
import type { LogId } from '../log/ids';
import { commandOf, type Command, type Draft } from './command';
import { writeArrivals, writeCommand, type Written } from './ledger';
import { showHeads, useStore } from './state';
import { tellOtherTabs } from './tabs';
import { undoablesAfter } from './undoables';

/** `entries` is empty when the change was made in another tab. */
export type ChangeListener = (logs: LogId[], entries: Entry[]) => void;

const listeners = new Set<ChangeListener>();
let lastWrite: Promise<unknown> = Promise.resolve();

/** Calls back after each stored change, and gives the function that stops it. */
export function onChange(listener: ChangeListener): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function announce(logs: LogId[], entries: Entry[]): void {
  for (const listener of listeners) listener(logs, entries);
}

/** Runs after every write that was asked for before it. */
export function inTurn<Result>(job: () => Promise<Result>): Promise<Result> {
  const result = lastWrite.then(job);
  lastWrite = result.catch(() => {});
  return result;
}

/** Says whether it was saved. If not, it waits in `unsaved` and nothing is lost. */
export function save(label: string, drafts: Draft[], undo?: Command['undo']): Promise<boolean> {
  if (drafts.length === 0) return Promise.resolve(true);
  return inTurn(() => saveNow(commandOf(label, drafts, undo)));
}

/** For a job that is already `inTurn`. */
export async function saveNow(command: Command): Promise<boolean> {
  const wasSaved = (await flushUnsaved()) && (await attempt(command, false));
  if (!wasSaved) useStore.setState(({ unsaved }) => ({ unsaved: [...unsaved, command] }));
  return wasSaved;
}

export function retryUnsaved(): Promise<boolean> {
  return inTurn(flushUnsaved);
}

async function flushUnsaved(): Promise<boolean> {
  for (const command of useStore.getState().unsaved) {
    if (!(await attempt(command, true))) return false;
    useStore.setState(({ unsaved }) => ({ unsaved: unsaved.filter((other) => other !== command) }));
  }
  return true;
}

async function attempt(command: Command, isRetry: boolean): Promise<boolean> {
  let undoables = useStore.getState().undoables;
  const keepForUndo = (changes: Undoable['changes']): Promise<unknown> => {
    const { all, put, dropped } = undoablesAfter(undoables, command, changes);
    undoables = all;
    const { undoables: table } = database;
    return Promise.all([put && table.put(put), dropped.length > 0 && table.bulkDelete(dropped)]);
  };

  let written: Written;
  try {
    written = await writeCommand(command, isRetry, keepForUndo);
    if (isRetry) undoables = await database.undoables.toArray();
  } catch (error) {
    useStore.setState({ storageError: error as Error });
    return false;
  }
  useStore.setState({ ...showHeads(written.heads), undoables, storageError: undefined });
  spread(written);
  return true;
}

/**
 * Stores validated entries from another device or a file, and gives those that were new.
 * Rejects, having stored nothing, if storage fails: the sender still holds them.
 */
export function receive(entries: Entry[], onProgress?: (share: number) => void): Promise<Entry[]> {
  return inTurn(async () => {
    const written = await writeArrivals(entries, onProgress);
    if (written.entries.length > 0) {
      useStore.setState(showHeads(written.heads));
      spread(written);
    }
    return written.entries;
  });
}

function spread({ heads, entries }: Written): void {
  const logs = heads.map(({ log }) => log);
  tellOtherTabs({ logs });
  announce(logs, entries);
}
