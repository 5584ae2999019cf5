import { create } from 'zustand';
import type { Snapshot } from '../log/fold/snapshot';
import type { Table } from '../table/table';
import type { Command, Undoable } from './undoables';
import type { LogId } from '../log/ids';

export interface StoredSnapshot extends Snapshot {
  /** The version of the code that folded it, or '' where entries have been stored since. */
  build: string;
  /** Set for a foe who is on a party's board, so that a board loads only its own. */
  foeOf?: LogId;
  /** Not 0 while the start of its history has yet to come: see storage/borrowed.ts. */
  lacking?: number;
}

export interface State extends Table {
  /** Only ever what is on disk. Foes are here once their board has been opened. */
  snapshots: Record<LogId, StoredSnapshot>;
  undoables: Undoable[];
  settings: Record<string, unknown>;
  /** Commands that storage refused, oldest first. They are tried again until it takes them. */
  unsaved: Command[];
  /** Why storage last failed, while it is still failing. */
  storageError?: Error;
}

export const useStore = create<State>(() => ({
  device: '',
  snapshots: {},
  undoables: [],
  settings: {},
  liveWithGm: [],
  unsaved: [],
}));

export function tableNow(): Table {
  return useStore.getState();
}

export function showSnapshots(changed: StoredSnapshot[]): Pick<State, 'snapshots'> {
  const snapshots = { ...useStore.getState().snapshots };
  for (const snapshot of changed) snapshots[snapshot.log] = snapshot;
  return { snapshots };
}
