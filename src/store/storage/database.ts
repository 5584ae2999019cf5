import { Dexie, type Table } from 'dexie';
import type { Checkpoint } from '../../log/checkpoint';
import type { Entry } from '../../log/entry';
import type { Head } from '../../log/snapshot';
import type { LogId } from '../../log/ids';

export interface StoredHead extends Head {
  /** The build that folded it. Another build folds again, since it may understand more. */
  build: string;
  /** Set for a foe who is on a party's board, so that a board loads only its own. */
  foeOf?: LogId;
}

/** One thing that was done on this device, as Undo and Redo see it. */
export interface Undoable {
  id: string;
  label: string;
  /** When it was done, or last undone or redone. */
  order: number;
  undone: boolean;
  /** The entry that it wrote in each slot, and the one that stood there before. */
  changes: { log: LogId; slot: string; wrote: string; replaced?: string }[];
}

export class Database extends Dexie {
  declare entries: Table<Entry, [log: LogId, order: number, id: string]>;
  declare heads: Table<StoredHead, LogId>;
  declare checkpoints: Table<Checkpoint & { log: LogId; build: string }, LogId>;
  declare undoables: Table<Undoable, string>;
  declare settings: Table<{ key: string; value: unknown }, string>;

  constructor() {
    // Without strict durability, a write that was shown as saved can be lost with the power.
    // Dexie's cache serves live queries, which the app does not use.
    super('fleshwound', { chromeTransactionDurability: 'strict', cache: 'disabled' });
    this.version(1).stores({
      entries: '[log+order+id], [log+slot]',
      heads: 'log, foeOf',
      checkpoints: 'log',
      undoables: 'id',
      settings: 'key',
    });
  }
}

export const database = new Database();
