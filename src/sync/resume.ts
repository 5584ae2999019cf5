import { useStore } from '../store/state';
import { STANDBY_SETTINGS } from './presence';

function hasSettings(prefix: string): boolean {
  return Object.keys(useStore.getState().settings).some((key) => key.startsWith(prefix));
}

/** Reconnects at start-up, and loads only the ways of travel that this device has used. */
export async function resumeSharing(): Promise<void> {
  if (hasSettings(STANDBY_SETTINGS)) (await import('./links')).resumeLinks();
}
