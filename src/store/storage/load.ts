/** Reads from the database what the store shows. */
import { database } from './database';
import type { Effect } from '../../engine/effects';
import type { LogId } from '../../log/ids';
import type { Command } from '../command';
import { upToDate } from './refold';
import { showSnapshots, useStore, type StoredSnapshot } from '../state';

/** Safari has been known never to answer. */
const OPENING_MS = 10_000;

/** Foes can be thousands, so each board reads its own when it opens. */
export const KINDS_READ_AT_START = ['gm:', 'party:', 'sheet:'];

let isLoaded = false;

export function hasLoaded(): boolean {
  return isLoaded;
}

/** The next read or write opens a new connection. Nothing stored is touched. */
export function reconnect(): void {
  database.close({ disableAutoOpen: false });
}

function open(): Promise<unknown> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error('The database does not answer.')), OPENING_MS);
    void database
      .open()
      .then(resolve, reject)
      .finally(() => clearTimeout(timer));
  });
}

export async function load(): Promise<void> {
  await open();
  const [snapshots, undoables, rows] = await database.transaction('r', database.tables, () =>
    Promise.all([
      Promise.all(
        KINDS_READ_AT_START.map((kind) =>
          database.snapshots.where('log').startsWith(kind).toArray(),
        ),
      ),
      database.undoables.toArray(),
      database.settings.toArray(),
    ]),
  );
  const stored = Object.fromEntries(rows.map(({ key, value }) => [key, value]));
  const standIn = useStore.getState().device;
  const device = (stored.device as string | undefined) ?? (await nameThisDevice(standIn));
  // A foe's sheet, or a half-entered hit on a foe, must be there after a reload.
  const foes = await readFoes(typeof stored.lastPlace === 'string' ? stored.lastPlace : '');
  const shown = showSnapshots([...(await upToDate(snapshots.flat())), ...foes]);
  useStore.setState(({ settings, unsaved }) => ({
    ...shown,
    device,
    undoables,
    settings: { ...stored, ...settings },
    unsaved: unsaved.map((command) => withDeviceNamed(command, standIn, device)),
  }));
  isLoaded = true;
}

/** Work done before the database would open names a stand-in as its GM or its player. */
function withDeviceNamed(command: Command, standIn: string, device: string): Command {
  const named = (effect: Effect): Effect =>
    effect[0] === 'set' && effect[2] === standIn ? ['set', effect[1], device] : effect;
  const pending = command.pending.map((each) => ({ ...each, effects: each.effects.map(named) }));
  return { ...command, pending };
}

export async function readFoes(party: LogId): Promise<StoredSnapshot[]> {
  return party ? upToDate(await database.snapshots.where('foeOf').equals(party).toArray()) : [];
}

/** In a transaction, so that two tabs opened together agree. */
function nameThisDevice(name: string): Promise<string> {
  return database.transaction('rw', database.settings, async () => {
    const value = (await database.settings.get('device'))?.value ?? name;
    await database.settings.put({ key: 'device', value });
    return value as string;
  });
}
