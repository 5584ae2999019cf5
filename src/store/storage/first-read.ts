/**
 * What the store shows at a start. It is read without Dexie, so that the page can begin on it
 * before the app's main script has arrived: see src/head-start.ts.
 */
import type { LogId } from '../../log/ids';
import type { StoredSnapshot } from '../state';
import type { Undoable } from '../undoables';

export const DATABASE_NAME = 'fleshwound';
export const DATABASE_VERSION = 1;

/** The table keeps the name that it was first stored under. */
export const SNAPSHOTS_TABLE = 'heads';

/** Foes can be thousands, so each board reads its own when it opens. */
export const KINDS_READ_AT_START = ['gm:', 'party:', 'sheet:'];

export interface FirstRead {
  snapshots: StoredSnapshot[];
  undoables: Undoable[];
  settings: Record<string, unknown>;
}

function answerTo<Answer>(request: IDBRequest<Answer>): Promise<Answer> {
  return new Promise((resolve, reject) => {
    request.addEventListener('success', () => resolve(request.result));
    request.addEventListener('error', () => reject(request.error));
  });
}

export async function readFirst(connection: IDBDatabase): Promise<FirstRead> {
  const reading = connection.transaction([SNAPSHOTS_TABLE, 'undoables', 'settings']);
  const table = reading.objectStore(SNAPSHOTS_TABLE);
  const [rows, undoables, ...kinds] = await Promise.all([
    answerTo<{ key: string; value: unknown }[]>(reading.objectStore('settings').getAll()),
    answerTo<Undoable[]>(reading.objectStore('undoables').getAll()),
    ...KINDS_READ_AT_START.map((kind) =>
      answerTo<StoredSnapshot[]>(table.getAll(IDBKeyRange.bound(kind, `${kind}\uffff`))),
    ),
  ]);
  const settings = Object.fromEntries(rows.map(({ key, value }) => [key, value]));
  // A board opens with its foes, and a half-entered hit on one must be there after a reload.
  const place: LogId = typeof settings.lastPlace === 'string' ? settings.lastPlace : '';
  const foes = place.startsWith('party:')
    ? await answerTo<StoredSnapshot[]>(table.index('foeOf').getAll(place))
    : [];
  return { snapshots: [...kinds.flat(), ...foes], undoables, settings };
}

/** Rejects where the database is yet to be made or upgraded, which is left to Dexie. */
export async function readFirstIfReady(): Promise<FirstRead> {
  // Dexie stores its version numbers ten times as large.
  const opening = indexedDB.open(DATABASE_NAME, DATABASE_VERSION * 10);
  opening.addEventListener('upgradeneeded', () => opening.transaction?.abort());
  const connection = await answerTo(opening);
  return readFirst(connection).finally(() => connection.close());
}
