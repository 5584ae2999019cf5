/** What the screens know of a relay. This loads without its client. */
import { create } from 'zustand';
import type { LogId } from '../../log/ids';
import type { Setting } from '../../store/settings';
import type { RelayAccess } from './keys';

export const RELAY_SETTINGS = 'relay:';

/** Kept on the device alone, so that no packet or backup holds a key. */
export interface StoredRelay {
  access?: RelayAccess;
  /** The devices that had been removed when the GM made this key. */
  shutOut?: string[];
  /** The GM's old keys, until the relay has confirmed that their rooms are closed. */
  retiring?: RelayAccess[];
}

export interface RelayStatus {
  phase: 'connecting' | 'catching-up' | 'in-step' | 'down' | 'retired';
  /** Written for the user. */
  problem?: string;
}

const NONE: StoredRelay = {};

export function relaySetting(party: LogId): Setting<StoredRelay> {
  return { key: RELAY_SETTINGS + party, initial: NONE };
}

export const useRelayStatus = create<Record<LogId, RelayStatus | undefined>>(() => ({}));
