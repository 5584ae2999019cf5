/** Runs a session for each relay in this device's settings. Importing this loads the relay's client. */
import type { LogId } from '../../log/ids';
import { readSetting } from '../../store/settings';
import { writeSetting } from '../../store/commands/settings';
import { useStore } from '../../store/state';
import { comeBack } from '../../store/commands/devices';
import { isGmOf, isOutside, removedDevices } from '../../store/queries/devices';
import { Refusal } from '../../input/refusal';
import { RelayConnection } from './connection';
import { writeFarewell } from './handover';
import type { Invitation } from './invitation';
import { createAccess, type RelayAccess } from './keys';
import { DENIAL_MESSAGES } from './protocol';
import { RelaySession } from './session';
import { relayedParties, relaySetting, type StoredRelay } from './state';

const sessions = new Map<LogId, RelaySession>();
/** The connections that are closing old rooms, by each room's key. */
const farewells = new Map<string, RelayConnection>();
let isWatching = false;

/** Connects now, and from then on follows the settings, whichever tab changes them. */
export function startRelays(): void {
  if (isWatching) return;
  isWatching = true;
  useStore.subscribe(followSettings);
  window.addEventListener('online', wake);
  document.addEventListener('visibilitychange', wake);
  followSettings();
}

function wake(): void {
  if (!document.hidden) for (const session of sessions.values()) session.wake();
}

/** The GM's first key for a party, on a relay that has answered. Throws a `Refusal`. */
export async function hostParty(party: LogId, url: string): Promise<void> {
  const access = createAccess(url);
  await reach(access);
  await replaceAccess(party, access);
}

/** The party moves to a new room. The old one is emptied, and sends on the devices that stay. */
export async function changeKey(party: LogId): Promise<void> {
  const { access } = readSetting(relaySetting(party));
  if (access) await replaceAccess(party, createAccess(access.url));
}

/** On the GM's device, this also erases the party from the relay. */
export function leaveRelay(party: LogId): Promise<void> {
  return replaceAccess(party, undefined);
}

/** Throws a `Refusal`. */
export async function acceptInvitation({ party, access }: Invitation): Promise<void> {
  const current = readSetting(relaySetting(party)).access;
  await comeBack(party);
  if (current?.key === access.key) return startRelays();
  if (isGmOf(party)) {
    throw new Refusal('This is not the party’s current invitation, and you are its GM.');
  }
  // An old invitation must not displace one that works.
  if (current) await reach(access);
  await replaceAccess(party, access);
}

async function replaceAccess(party: LogId, access: RelayAccess | undefined): Promise<void> {
  const { access: old, retiring = [] } = readSetting(relaySetting(party));
  const wasSaved = await store(party, {
    access,
    shutOut: removedDevices(party),
    retiring: old?.ownerSecret ? [...retiring, old] : retiring,
  });
  startRelays();
  if (!wasSaved) {
    throw new Refusal(
      'This device could not save the change, so it lasts only until the app is closed.',
    );
  }
}

function store(party: LogId, relay: StoredRelay): Promise<boolean> {
  const isEmpty = !relay.access && !relay.retiring?.length;
  return writeSetting(relaySetting(party), isEmpty ? undefined : relay);
}

function followSettings(): void {
  for (const party of relayedParties()) follow(party);
}

function follow(party: LogId): void {
  const relay = readSetting(relaySetting(party));
  const { access, shutOut = [], retiring = [] } = relay;

  if (access?.ownerSecret) {
    const removed = removedDevices(party);
    // A removed device would otherwise go on reading. If the change is not saved, it is made again.
    if (removed.some((id) => !shutOut.includes(id))) return void changeKey(party).catch(() => {});
    // One that was let back in may be given this key.
    if (removed.length < shutOut.length) return void store(party, { ...relay, shutOut: removed });
  }

  const session = sessions.get(party);
  if (session?.access.key !== access?.key || (session && session.isOutside !== isOutside(party))) {
    sessions.delete(party);
    session?.close();
    // If this is not saved, the old room sends the device on again.
    const moveOn = (next?: RelayAccess): void => void replaceAccess(party, next).catch(() => {});
    if (access) sessions.set(party, new RelaySession(party, access, moveOn));
  }
  for (const old of retiring) if (!farewells.has(old.key)) retire(party, old);
}

/** Keeps trying, across restarts of the app, until the relay confirms. */
function retire(party: LogId, old: RelayAccess): void {
  const connection: RelayConnection = new RelayConnection(old, {
    onEntered() {
      const { access } = readSetting(relaySetting(party));
      writeFarewell(party, access?.url === old.url ? access : undefined).then(
        (farewell) => connection.retire(farewell),
        // Storage has failed. The room stays on the list, and is closed at the next start.
        () => connection.close(),
      );
    },
    onLost(denial) {
      if (denial !== 'retired') return;
      const relay = readSetting(relaySetting(party));
      void store(party, {
        ...relay,
        retiring: relay.retiring?.filter(({ key }) => key !== old.key),
      });
    },
  });
  farewells.set(old.key, connection);
}

function reach(access: RelayAccess): Promise<void> {
  const silence = `No Fleshwound server answered at ${new URL(access.url).host}. Check the address, and that it is running.`;
  return new Promise((resolve, reject) => {
    const connection: RelayConnection = new RelayConnection(access, {
      onEntered() {
        connection.close();
        resolve();
      },
      onLost(denial) {
        connection.close();
        reject(new Refusal(denial ? DENIAL_MESSAGES[denial] : silence));
      },
    });
  });
}
