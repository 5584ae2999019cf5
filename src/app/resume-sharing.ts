import { useStore } from '../store/state';
import { STANDBY_SETTINGS } from '../sync/link/standby-settings';
import { relayedParties } from '../sync/relay/state';

/** Reconnects at start-up, and loads the code for a link or a relay only if it has been used. */
export async function resumeSharing(): Promise<void> {
  const settings = Object.keys(useStore.getState().settings);
  await Promise.all([
    settings.some((key) => key.startsWith(STANDBY_SETTINGS)) &&
      import('../sync/link/links').then((links) => links.resumeLinks()),
    relayedParties().length > 0 && import('../sync/relay').then((relay) => relay.startRelays()),
  ]);
}
