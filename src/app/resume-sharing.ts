import { useStore } from '../store/state';
import { STANDBY_SETTINGS } from '../sync/presence';
import { RELAY_SETTINGS } from '../sync/relay/state';

function hasSettings(prefix: string): boolean {
  return Object.keys(useStore.getState().settings).some((key) => key.startsWith(prefix));
}

/** Reconnects at start-up, and loads only the ways of travel that this device has used. */
export async function resumeSharing(): Promise<void> {
  await Promise.all([
    hasSettings(STANDBY_SETTINGS) &&
      import('../sync/link/links').then((links) => links.resumeLinks()),
    hasSettings(RELAY_SETTINGS) && import('../sync/relay').then((relay) => relay.startRelays()),
  ]);
}
