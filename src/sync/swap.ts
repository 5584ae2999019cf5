/** Packets as this device writes and notes them, and the exchange of them by code, file or paste. */
import type { Entry } from '../log/entry';
import { kindOf, systemIdOf, type LogId } from '../log/ids';
import { salvaged } from '../log/validity';
import { readLog } from '../store/storage/logs';
import { receive, save } from '../store/storage/save';
import { authorName, readSetting } from '../store/settings';
import { useStore } from '../store/state';
import { isKnownSystem, registry } from '../systems/registry';
import { entriesFor, versionsOf, partySetBy, sharedLogs } from '../store/queries/shared';
import { refuseIfRemoved, takePacket } from './gate';
import { canJoin, enrol, enrolment, isGmOf, joining } from '../store/commands/devices';
import { partyRecordOrDeleted } from '../store/views';
import type { Packet } from './packet';
import { liveDevices, notePeer, peerSetting } from './presence';
import { damaged, Refusal } from '../input/refusal';

/** Ages are shown in minutes, and a write for every device at every hit would slow the hit. */
const WORTH_NOTING_MS = 20_000;

export const ANOTHER_PLAYER = 'That is another player’s code. Use the one on the GM’s device.';

function sender(): Pick<Packet, 'from' | 'author' | 'sentAt'> {
  const author = readSetting(authorName).slice(0, 80) || undefined;
  return { from: useStore.getState().device, author, sentAt: Date.now() };
}

/** These entries, which must come from the allow-list, with a summary of all that is held here. */
export function packetOf(party: LogId, entries: Entry[]): Packet {
  return {
    party,
    title: partyRecordOrDeleted(party)?.name,
    ...sender(),
    versions: versionsOf(sharedLogs(party)),
    heard: isGmOf(party) ? silences(party) : undefined,
    entries,
  };
}

/** As spans and not times, so that no device needs another's clock to be right. */
function silences(party: LogId): Record<string, number> {
  const live = liveDevices(party);
  const spans = (partyRecordOrDeleted(party)?.devices ?? []).flatMap(
    ({ id }): [string, number][] => {
      const { heardAt } = readSetting(peerSetting(party, id));
      if (live.includes(id)) return [[id, 0]];
      return heardAt ? [[id, Math.max(1, Math.round((Date.now() - heardAt) / 1000))]] : [];
    },
  );
  return Object.fromEntries(spans);
}

/** Remembers what the sender holds, and who was heard when. `madeAt` is by this device's clock. */
export function noteSender(party: LogId, packet: Packet, madeAt: number): void {
  notePeer(party, packet.from, { heardAt: madeAt, versions: packet.versions });
  for (const [device, seconds] of Object.entries(packet.heard ?? {})) {
    const heardAt = madeAt - seconds * 1000;
    const known = readSetting(peerSetting(party, device)).heardAt ?? -Infinity;
    if (heardAt - known > WORTH_NOTING_MS) notePeer(party, device, { heardAt });
  }
}

/** What any of these devices lacks, as far as is known here. With none named, everything. */
export async function packetFor(party: LogId, devices: string[]): Promise<Packet> {
  const audience = devices.map((device) => readSetting(peerSetting(party, device)).versions ?? {});
  const entries = new Map<string, Entry>();
  for (const versions of audience.length > 0 ? audience : [{}]) {
    for (const entry of await entriesFor(party, versions)) entries.set(entry.id, entry);
  }
  return packetOf(party, [...entries.values()]);
}

/** From a phone that is in no party yet: its character's history, or nothing if it will claim one. */
export async function askToJoin(sheet?: LogId): Promise<Packet> {
  const logs = sheet && kindOf(sheet) === 'sheet' ? [sheet] : [];
  const entries = (await Promise.all(logs.map(readLog))).flat().flatMap(salvaged);
  return { ...sender(), versions: versionsOf(logs), entries };
}

export interface Taken {
  party: LogId;
  from: string;
  /** How many entries were new. */
  count: number;
}

/**
 * Takes a packet that the user scanned, pasted or opened, which is their consent to its sender.
 * `party` is the one on screen, if any. A scanned code is current, but a file is as old as it says.
 */
export async function takeSwapped(
  party: LogId | undefined,
  packet: Packet,
  isCurrent: boolean,
): Promise<Taken> {
  if (packet.from === useStore.getState().device) {
    throw new Refusal('wrong-step', 'That is this device’s own code. Use the other device’s.');
  }
  const target = party ?? packet.party;
  if (!target || (!packet.party && !isGmOf(target))) {
    throw new Refusal('wrong-step', ANOTHER_PLAYER);
  }
  if (target === packet.party && !partyRecordOrDeleted(target)) refuseIfPartial(target, packet);

  const fresh = packet.party ? await takePacket(target, packet) : await takeJoiner(target, packet);
  if (isGmOf(target)) await admit(target, packet);
  else await enrol(target);
  const now = Date.now();
  noteSender(target, packet, isCurrent ? now : Math.min(now, packet.sentAt ?? now));
  return { party: target, from: packet.from, count: fresh.length };
}

export function admit(party: LogId, { from, author = '' }: Packet): Promise<boolean> {
  return save('Join', enrolment(party, from, author), 'none');
}

function refuseIfPartial(party: LogId, { entries, versions }: Packet): void {
  const starts = entries.filter(({ log, seq }) => log === party && seq === 1);
  const writers = Object.keys(versions?.[party]?.have ?? {});
  if (starts.length > 0 && starts.length >= writers.length) return;
  throw new Refusal(
    'wrong-step',
    'That code has only the latest news, for a phone that has already joined. Let the GM scan your code first.',
  );
}

async function takeJoiner(party: LogId, packet: Packet): Promise<Entry[]> {
  refuseIfRemoved(party, packet.from);
  const sheet = packet.entries[0]?.log;
  if (!sheet) return [];
  if (packet.entries.some(({ log }) => log !== sheet || kindOf(log) !== 'sheet')) {
    throw damaged('it should hold one character');
  }
  if (!canJoin(party, sheet)) throw new Refusal('other-party', otherRules(party, sheet));

  const fresh = await receive(packet.entries);
  // An old request, seen again, must not undo what the GM has done with the character since.
  const theyKnow = new Set(packet.entries.map(({ id }) => id));
  const moves = (await readLog(sheet)).filter((entry) => partySetBy(entry) !== undefined);
  if (moves.every(({ id }) => theyKnow.has(id))) {
    await save('Join', [joining(party, sheet, packet.from)], 'none');
  }
  return fresh;
}

export function otherRules(party: LogId, sheet: LogId): string {
  const [ours, theirs] = [party, sheet]
    .map(systemIdOf)
    .map((id) => (isKnownSystem(id) ? registry[id]?.name : 'rules from a newer Fleshwound'));
  return `That character uses ${theirs}, but this party plays ${ours}.`;
}
