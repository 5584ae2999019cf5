/** Reads from the database what the store shows. */
import type { Command } from '../undoables';
import { database } from './database';
import type { Effect } from '../../engine/effects';
import { kindOf } from '../../log/ids';
import { madeWhole } from './library-items';
import { upToDate } from './refold';
import { showSnapshots, useStore } from '../state';

/** Safari has been known never to answer. */
const OPENING_MS = 10_000;

let isLoaded = false;

export function hasLoaded(): boolean {
  return isLoaded;
}

/** The next read or write opens a new connection. Nothing stored is touched. */
export function reconnect(): void {
  database.close({ disableAutoOpen: false });
}

/** Dexie would open by itself, but with no limit on the time. */
export async function open(): Promise<void> {
  await database.open().timeout(OPENING_MS, 'The database does not answer.');
}

/** Foes can be thousands, so each board reads its own when it opens. */
export const KINDS_READ_AT_START = ['gm:', 'party:', 'sheet:'];

export async function load(): Promise<void> {
  await open();
  const tables = [database.snapshots, database.libraryItems, database.undoables, database.settings];
  const { snapshots, undoables, stored } = await database.transaction('r', tables, async () => {
    const [rows, undoables, ...kinds] = await Promise.all([
      database.settings.toArray(),
      database.undoables.toArray(),
      ...KINDS_READ_AT_START.map((kind) =>
        database.snapshots.where('log').startsWith(kind).toArray(),
      ),
    ]);
    const stored = Object.fromEntries(rows.map(({ key, value }) => [key, value]));
    // A board opens with its foes, and a half-entered hit on one must be there after a reload.
    const place = typeof stored.lastPlace === 'string' ? stored.lastPlace : '';
    const foes =
      kindOf(place) === 'party' ? await database.snapshots.where({ foeOf: place }).toArray() : [];
    return { snapshots: await madeWhole([...kinds.flat(), ...foes]), undoables, stored };
  });
  const standIn = useStore.getState().device;
  const device = (stored.device as string | undefined) ?? (await nameThisDevice(standIn));
  // A sheet is folded as this device sees it.
  useStore.setState({ device });
  const shown = showSnapshots(await upToDate(snapshots));
  useStore.setState(({ settings, unsaved }) => ({
    ...shown,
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

/** In a transaction, so that two tabs opened together agree. */
function nameThisDevice(name: string): Promise<string> {
  return database.transaction('rw', database.settings, async () => {
    const value = (await database.settings.get('device'))?.value ?? name;
    await database.settings.put({ key: 'device', value });
    return value as string;
  });
}
