/** What this device knows of the others: who is live, when each was last heard, and what it held. */
import { create } from 'zustand';
import type { LogId } from '../log/ids';
import { readSetting, type Setting } from '../store/settings';
import { writeSetting } from '../store/commands/settings';
import type { Versions } from '../log/versions';

export interface Peer {
  /** By this device's clock. */
  heardAt?: number;
  /** What it held when it last said. */
  versions?: Versions;
}

interface Presence {
  /** For each party, the devices that each way of travel has live just now. */
  live: Record<LogId, Record<string, string[]>>;
  /** The parties whose relay holds all of this device's news. */
  relayed: Record<LogId, boolean>;
}

export const usePresence = create<Presence>(() => ({ live: {}, relayed: {} }));

export const STANDBY_SETTINGS = 'standby:';

const UNKNOWN: Peer = {};

export function peerSetting(party: LogId, device: string): Setting<Peer> {
  return { key: `peer:${party}:${device}`, initial: UNKNOWN };
}

export function notePeer(party: LogId, device: string, news: Peer): void {
  const setting = peerSetting(party, device);
  const known = readSetting(setting);
  // A time in the future was noted before this device's clock was put right.
  const times = [known.heardAt, news.heardAt].filter((time) => time !== undefined);
  const past = times.filter((time) => time <= Date.now());
  const heardAt = past.length > 0 ? Math.max(...past) : undefined;
  // If this is not stored, the only cost is that more is sent next time.
  void writeSetting(setting, { heardAt, versions: news.versions ?? known.versions });
}

export function liveDevices(party: LogId, { live }: Presence = usePresence.getState()): string[] {
  return [...new Set(Object.values(live[party] ?? {}).flat())];
}

/** How often "heard" is renewed for a live device. */
const RENEWAL_MS = 30_000;
const renewals = new Map<string, ReturnType<typeof setInterval>>();

/** Replaces the list of devices that are live by one way of travel. */
export function setLive(party: LogId, way: string, devices: string[]): void {
  const { live } = usePresence.getState();
  if ((live[party]?.[way] ?? []).join() === devices.join()) return;
  usePresence.setState({ live: { ...live, [party]: { ...live[party], [way]: devices } } });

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

export function setRelayed(party: LogId, isRelayed: boolean): void {
  usePresence.setState(({ relayed }) => ({ relayed: { ...relayed, [party]: isRelayed } }));
}
