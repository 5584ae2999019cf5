/** What this device knows of the others: who is live, when each was last heard, and what it held. */
import { dequal } from 'dequal/lite';
import { create } from 'zustand';
import type { LogId } from '../log/ids';
import type { Versions } from '../log/fold/versions';
import { writeSetting } from '../store/commands/settings';
import { isGmOf } from '../store/queries/devices';
import { tableNow, useStore, type State } from '../store/state';
import { partyRecord } from '../table/views';

export interface Peer {
  /** When this device last had all that the peer had, by this device's clock. */
  heardAt?: number;
  /** What it held when it last said. */
  versions?: Versions;
  /** The newest stored format that it is known to read. */
  format?: number;
  /** What the GM seals a relay's new key to. */
  publicKey?: string;
}

/** As a setting holds it. The first release named the versions `holdings`, and noted no format. */
type StoredPeer = Omit<Peer, 'versions'> & { holdings?: Versions };

/** For each party, the devices that are live just now. */
export type Presence = Record<LogId, string[]>;

export const usePresence = create<Presence>(() => ({}));

/** How much of a long history has come from another device, from 0 to 1, while it is coming. */
export const useArrival = create<{ share?: number }>(() => ({}));

/** By party: a live link was lost to a reload, and this browser cannot mend it without a new scan. */
export const useMustScan = create<Record<LogId, boolean>>(() => ({}));

/** Ages are shown in minutes, and a write for every device at every hit would slow the hit. */
const WORTH_NOTING_MS = 20_000;

function peerKey(party: LogId, device: string): string {
  return `peer:${party}:${device}`;
}

export function peerOf(party: LogId, device: string, state: State = useStore.getState()): Peer {
  const { holdings, ...peer } = (state.settings[peerKey(party, device)] ?? {}) as StoredPeer;
  return { ...peer, versions: holdings, format: peer.format ?? (holdings && 1) };
}

function laterOf(known: number | undefined, heard: number | undefined): number | undefined {
  // A time in the future was noted before this device's clock was put right.
  if (known === undefined || known > Date.now()) return heard;
  return heard !== undefined && heard - known > WORTH_NOTING_MS ? heard : known;
}

export function notePeer(party: LogId, device: string, heard: Peer): void {
  const known = peerOf(party, device);
  const key = peerKey(party, device);
  const next: StoredPeer = {
    heardAt: laterOf(known.heardAt, heard.heardAt),
    holdings: heard.versions ?? known.versions,
    format: Math.max(known.format ?? 0, heard.format ?? 0) || undefined,
    // The first key stands, so that no other member can later have this device's mail sent to them.
    publicKey: known.publicKey ?? heard.publicKey,
  };
  if (dequal(next, useStore.getState().settings[key])) return;
  // If this is not stored, the only cost is that more is sent next time.
  void writeSetting({ key, initial: next }, next);
}

const NOBODY: string[] = [];

export function liveDevices(party: LogId, presence = usePresence.getState()): string[] {
  return presence[party] ?? NOBODY;
}

export function showLive(party: LogId, devices: string[]): void {
  if (liveDevices(party).join() === devices.join()) return;
  usePresence.setState({ [party]: devices });

  // The store keeps this for the rules of time, since the GM's device keeps time for a live phone.
  const { liveWithGm } = useStore.getState();
  const isLive = !isGmOf(party) && devices.includes(partyRecord(tableNow(), party)?.gm ?? '');
  if (isLive === liveWithGm.includes(party)) return;
  const others = liveWithGm.filter((each) => each !== party);
  useStore.setState({ liveWithGm: isLive ? [...others, party] : others });
}
