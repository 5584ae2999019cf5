import { create } from 'zustand';
import type { StoredHead, Undoable } from './storage/database';
import type { LogId } from '../log/ids';
import type { Command } from './command';

export interface State {
  /** False until the database has been read, or has failed to open. */
  ready: boolean;
  /** This device's name in the logs. A wiped device gets a new one. */
  device: string;
  /** Only ever what is on disk. Foes are here once their board has been opened. */
  heads: Record<LogId, StoredHead>;
  undoables: Undoable[];
  settings: Record<string, unknown>;
  /** Commands that storage refused, oldest first. They are tried again until it takes them. */
  unsaved: Command[];
  /** Why storage last failed, while it is still failing. */
  storageError?: Error;
}

export const useStore = create<State>(() => ({
  ready: false,
  device: '',
  heads: {},
  undoables: [],
  settings: {},
  unsaved: [],
}));

export function showHeads(changed: StoredHead[]): Pick<State, 'heads'> {
  const heads = { ...useStore.getState().heads };
  for (const head of changed) heads[head.log] = head;
  return { heads };
}
