import { Dexie, type Table } from 'dexie/dist/modern/dexie.mjs';
import type { Checkpoint } from '../../log/checkpoint';
import type { Entry } from '../../log/entry';
import type { LogId } from '../../log/ids';
import type { StoredSnapshot } from '../state';
import type { Undoable } from '../undoables';

export class Database extends Dexie {
  declare entries: Table<Entry, [log: LogId, order: number, id: string]>;
  declare snapshots: Table<StoredSnapshot, LogId>;
  declare checkpoints: Table<Checkpoint & { log: LogId; build: string }, LogId>;
  declare undoables: Table<Undoable, string>;
  declare settings: Table<{ key: string; value: unknown }, string>;

  constructor() {
    // Without strict durability, a write that was shown as saved can be lost with the power.
    super('fleshwound', { chromeTransactionDurability: 'strict', cache: 'disabled' });
    // Dexie's cache and its Observability layer serve live queries, which the app does not use.
    this.unuse({ stack: 'dbcore', name: 'Observability' });
    this.version(1).stores({
      entries: '[log+order+id], [log+slot]',
      heads: 'log, foeOf',
      checkpoints: 'log',
      undoables: 'id',
      settings: 'key',
    });
    // The table keeps the name that it was first stored under.
    this.snapshots = this.table('heads');
  }
}

export const database = new Database();
