import { Dexie, type Table } from 'dexie/dist/modern/dexie.mjs';
import type { Checkpoint } from '../../log/fold/checkpoint';
import type { Entry } from '../../log/entry';
import type { LogId } from '../../log/ids';
import type { LibraryItem } from '../../log/records/library';
import type { StoredSnapshot } from '../state';
import type { Undoable } from '../undoables';

/** A later version has upgraded the database from another tab, so this one must not write to it. */
class OutdatedTab extends Error {
  override name = 'OutdatedTab';
  override message = this.name;
}

/** A snapshot or a checkpoint on the disk, where library-items.ts keeps its library apart. */
export type Row<Whole> = Whole & { libraryKeys?: Record<string, string[]> };

export class Database extends Dexie {
  declare entries: Table<Entry, [log: LogId, order: number, id: string]>;
  declare snapshots: Table<Row<StoredSnapshot>, LogId>;
  declare checkpoints: Table<Row<Checkpoint & { log: LogId; build: string }>, LogId>;
  declare libraryItems: Table<LibraryItem, string>;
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
    this.version(2)
      .stores({ snapshots: 'log, foeOf', heads: null })
      .upgrade(async (upgrading) => {
        await upgrading.table('snapshots').bulkAdd(await upgrading.table('heads').toArray());
      });
    // A tab that still runs 0.1 or 0.2 opens a newer database without complaint, and could rewind
    // the fight. Each of its writes stores a row in `heads`, which fails with this key.
    this.version(3).stores({ heads: 'closed', libraryItems: '' });
    this.on('ready', () => this.refuseIfNewer(), true);
  }

  private refuseIfNewer(): void {
    // Dexie stores its version numbers ten times as large.
    if (Math.floor(this.backendDB().version / 10) > this.verno) throw new OutdatedTab();
  }
}

export const database = new Database();
