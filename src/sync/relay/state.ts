/** What the screens know of a relay. This loads without its client. */
import { create } from 'zustand';
import type { LogId } from '../../log/ids';
import { writeSetting } from '../../store/commands/settings';
import type { Setting } from '../../store/settings';
import { useStore, type State } from '../../store/state';
import type { RelayAccess } from './keys';

const RELAY_SETTINGS = 'relay:';

/** Kept on the device alone, so that no packet or backup holds a key. */
export interface StoredRelay {
  access?: RelayAccess;
  /** The devices that had been removed when the GM made this key. */
  shutOut?: string[];
  /** The GM's old keys, until the relay has confirmed that their rooms are closed. */
  retiring?: RelayAccess[];
}

export interface RelayStatus {
  /** `connected` means that the relay holds all that this device does. It says nothing of the GM. */
  phase: 'connecting' | 'catching-up' | 'connected' | 'down' | 'retired';
  /** Written for the user. */
  problem?: string;
}

const NONE: StoredRelay = {};

export function relaySetting(party: LogId): Setting<StoredRelay> {
  return { key: RELAY_SETTINGS + party, initial: NONE };
}

/** The parties for which this device has used a relay, whether or not it holds them yet. */
export function relayedParties({ settings }: State = useStore.getState()): LogId[] {
  const keys = Object.keys(settings).filter((key) => key.startsWith(RELAY_SETTINGS));
  return keys.map((key) => key.slice(RELAY_SETTINGS.length));
}

/** For a party that never arrived, of which this device holds nothing else. */
export function forgetInvitation(party: LogId): Promise<boolean> {
  return writeSetting(relaySetting(party), undefined);
}

export const useRelayStatus = create<Record<LogId, RelayStatus | undefined>>(() => ({}));
