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

interface Presence {
  /** For each party, the devices that each link or relay has live just now. */
  live: Record<LogId, Record<string, string[]>>;
}

export const usePresence = create<Presence>(() => ({ live: {} }));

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

export function liveDevices(party: LogId, { live }: Presence = usePresence.getState()): string[] {
  return [...new Set(Object.values(live[party] ?? {}).flat())];
}

/** The store keeps this for the rules of time, since the GM's device keeps time for a live phone. */
function showLiveWithGm(party: LogId): void {
  const { liveWithGm } = useStore.getState();
  const isLive =
    !isGmOf(party) && liveDevices(party).includes(partyRecord(tableNow(), party)?.gm ?? '');
  if (isLive === liveWithGm.includes(party)) return;
  const others = liveWithGm.filter((each) => each !== party);
  useStore.setState({ liveWithGm: isLive ? [...others, party] : others });
}

/** How often "heard" is renewed for a live device. */
const RENEWAL_MS = 30_000;
const renewals = new Map<string, ReturnType<typeof setInterval>>();

/** Replaces the list of devices that are live by one link, or by the relay. */
export function setLive(party: LogId, way: string, devices: string[]): void {
  const { live } = usePresence.getState();
  if ((live[party]?.[way] ?? []).join() === devices.join()) return;
  usePresence.setState({ live: { ...live, [party]: { ...live[party], [way]: devices } } });
  showLiveWithGm(party);

  clearInterval(renewals.get(party + way));
  if (devices.length === 0) return;
  let checkedAt = Date.now();
  const renew = (): void => {
    // On waking, a link seems live for a moment though nothing was heard during the sleep.
    const hasSlept = Date.now() - checkedAt > 2 * RENEWAL_MS;
    checkedAt = Date.now();
    if (!hasSlept) for (const device of devices) notePeer(party, device, { heardAt: checkedAt });
  };
  renew();
  renewals.set(party + way, setInterval(renew, RENEWAL_MS));
}
