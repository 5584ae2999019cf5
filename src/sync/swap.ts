/** Packets that people pass by hand: as a code to scan, as pasted text or as a file. */
import { damaged, Refusal } from '../input/refusal';
import type { Entry } from '../log/entry';
import { kindOf, systemIdOf, type LogId } from '../log/ids';
import { admit, comeBack, enrol, welcome } from '../store/commands/devices';
import { canJoin, isGmOf, isRemoved } from '../store/queries/devices';
import { entriesFor, historyOf, lacksAnyOf, versionsOf } from '../store/queries/shared';
import { tableNow, useStore } from '../store/state';
import { isKnownSystem, registry } from '../systems/registry';
import { partyRecordOrDeleted } from '../table/views';
import { refuseIfRemoved, takePacket, WAS_REMOVED } from './gate';
import type { Packet } from './packet';
import { peerOf } from './presence';
import { meetSender, noteSender, packetOf, signature } from './sender';

export const ANOTHER_PLAYER = 'That is another player’s code. Use the one on the GM’s device.';

/** What any of these devices lacks, as far as is known here. With none named, everything. */
export async function packetFor(party: LogId, devices: string[]): Promise<Packet> {
  const audience = devices.map((device) => peerOf(party, device).versions ?? {});
  const entries = new Map<string, Entry>();
  for (const versions of audience.length > 0 ? audience : [{}]) {
    for (const entry of await entriesFor(party, versions)) entries.set(entry.id, entry);
  }
  return packetOf(party, [...entries.values()]);
}

/** From a phone that is in no party yet: its character's history, or nothing if it will claim one. */
export async function askToJoin(sheet?: LogId): Promise<Packet> {
  const logs = sheet && kindOf(sheet) === 'sheet' ? [sheet] : [];
  const entries = (await Promise.all(logs.map(historyOf))).flat();
  return { ...signature(), versions: versionsOf(logs), entries };
}

export interface Taken {
  party: LogId;
  from: string;
  /** How many entries were new. */
  count: number;
  /** The sender has more, which it wrongly thought were here, as after a restore from a backup. */
  isIncomplete: boolean;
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
  const { device } = useStore.getState();
  if (packet.from === device) {
    throw new Refusal('That is this device’s own code. Use the other device’s.');
  }
  const target = party ?? packet.party;
  if (!target || (!packet.party && !isGmOf(target))) {
    throw new Refusal(ANOTHER_PLAYER);
  }
  if (isCurrent) meetSender(target, packet, 'camera');
  if (target === packet.party) {
    if (partyRecordOrDeleted(tableNow(), target)) await comeBack(target);
    else refuseIfPartial(target, packet);
  }

  const fresh = packet.party ? await takePacket(target, packet) : await takeJoiner(target, packet);
  if (isRemoved(target, device)) throw new Refusal(WAS_REMOVED);
  await (isGmOf(target) ? admit(target, packet.from, packet.author) : enrol(target));
  const now = Date.now();
  noteSender(target, packet, isCurrent ? now : Math.min(now, packet.sentAt ?? now));
  const isIncomplete = lacksAnyOf(packet.versions ?? {});
  return { party: target, from: packet.from, count: fresh.length, isIncomplete };
}

function refuseIfPartial(party: LogId, { entries, versions }: Packet): void {
  const starts = entries.filter(({ log, seq }) => log === party && seq === 1);
  const writers = Object.keys(versions?.[party]?.have ?? {});
  if (starts.length > 0 && starts.length >= writers.length) return;
  throw new Refusal(
    'That code has only the latest changes, for a phone that has already joined. Let the GM scan your code first.',
  );
}

async function takeJoiner(party: LogId, { from, entries }: Packet): Promise<Entry[]> {
  refuseIfRemoved(party, from);
  const sheet = entries[0]?.log;
  if (!sheet) return [];
  if (entries.some(({ log }) => log !== sheet || kindOf(log) !== 'sheet')) {
    throw damaged('it should hold one character');
  }
  if (!canJoin(party, sheet)) throw new Refusal(otherRules(party, sheet));
  return welcome(party, sheet, from, entries);
}

/** Why a character cannot join a party. */
export function otherRules(party: LogId, sheet: LogId, name = 'That character'): string {
  const [ours, theirs] = [party, sheet]
    .map(systemIdOf)
    .map((id) => (isKnownSystem(id) ? registry[id]?.name : 'rules from a newer Fleshwound'));
  return `${name} uses ${theirs}, but this party plays ${ours}.`;
}
