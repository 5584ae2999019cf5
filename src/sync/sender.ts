/** What a packet says about the device that sends it: written for this one, and noted for others. */
import { cutTo } from '../engine/coerce';
import { fromOlderVersion } from '../input/refusal';
import { FORMAT, type Entry } from '../log/entry';
import type { LogId } from '../log/ids';
import { writeSetting } from '../store/commands/settings';
import { isGmOf, phonesOf } from '../store/queries/devices';
import { lacksAnyOf, sharedVersions } from '../store/queries/shared';
import { authorName, readSetting } from '../store/settings';
import { tableNow, useStore } from '../store/state';
import { clockLeads } from '../store/storage/settling';
import { partyRecordOrDeleted } from '../table/views';
import type { Packet } from './packet';
import { liveDevices, notePeer, peerOf } from './presence';

export function signature(): Pick<Packet, 'from' | 'author' | 'sentAt' | 'format'> {
  const author = cutTo(readSetting(authorName), 80) || undefined;
  return { from: useStore.getState().device, author, sentAt: Date.now(), format: FORMAT };
}

/** These entries, which must come from the allow-list, with the versions of all that is held here. */
export function packetOf(party: LogId, entries: Entry[]): Packet {
  return {
    party,
    title: partyRecordOrDeleted(tableNow(), party)?.name,
    ...signature(),
    versions: sharedVersions(party),
    ...(isGmOf(party) && aboutThePhones(party)),
    entries,
  };
}

/** Phones may hear only the GM, who therefore tells each about the others. */
function aboutThePhones(party: LogId): Pick<Packet, 'heard' | 'formats'> {
  const live = liveDevices(party);
  const heard: Record<string, number> = {};
  const formats: Record<string, number> = {};
  for (const device of phonesOf(party)) {
    const { heardAt, format } = peerOf(party, device);
    if (format) formats[device] = format;
    // Seconds ago and not a time, so that no device needs another's clock to be right.
    if (live.includes(device)) heard[device] = 0;
    else if (heardAt) heard[device] = Math.max(1, Math.round((Date.now() - heardAt) / 1000));
  }
  return { heard, formats };
}

/** How long a packet may take to arrive. Clocks that differ by less than this say nothing. */
const DELAYS_MS = { live: 3000, camera: 120_000 };

/**
 * For a sender that is there just now, and not for what one left in a file or on a relay. Refuses an
 * older format, and measures the sender's clock, which its entries need as soon as they are stored.
 */
export function meetSender(party: LogId, packet: Packet, way: keyof typeof DELAYS_MS): void {
  const { from, sentAt, format = 1 } = packet;
  if (format < FORMAT) {
    notePeer(party, from, { format });
    throw fromOlderVersion();
  }
  if (sentAt === undefined) return;
  const leads = readSetting(clockLeads);
  const known = Object.hasOwn(leads, from) ? (leads[from] as number) : 0;
  const lead = sentAt - Date.now();
  // A delay can only make a clock look slow.
  const isAsKnown = lead <= known + DELAYS_MS.live && lead >= known - DELAYS_MS[way];
  if (!isAsKnown) void writeSetting(clockLeads, { ...leads, [from]: lead });
}

/** Call once the packet's entries are stored. `madeAt` is by this device's clock. */
export function noteSender(party: LogId, packet: Packet, madeAt: number): void {
  const { from, versions, format = 1, publicKey, heard = {}, formats = {} } = packet;
  // A sheet that lacks some of their changes must not look freshly heard.
  const heardAt = versions && lacksAnyOf(versions) ? undefined : madeAt;
  notePeer(party, from, { heardAt, versions, format, publicKey });

  for (const [device, seconds] of Object.entries(heard)) {
    notePeer(party, device, { heardAt: madeAt - seconds * 1000, format: formats[device] });
  }
}
