/** Every packet that has been read is checked whole against the party here, and then stored. */
import { damaged, Refusal } from '../input/refusal';
import type { Entry } from '../log/entry';
import { kindOf, systemIdOf, type LogId } from '../log/ids';
import { receiveFromParty } from '../store/commands/devices';
import { isOutside, isRemoved } from '../store/queries/devices';
import { isAbout, isShareable, partySetBy } from '../store/queries/shared';
import { tableNow, useStore } from '../store/state';
import { readLog } from '../store/storage/logs';
import { partyRecordOrDeleted } from '../table/views';
import type { Packet } from './packet';

export const REMOVED =
  'That device was removed from this party. The GM can let it back in on the Connect screen.';
export const WAS_REMOVED = 'The GM has removed this device from the party.';

/** Stores a packet of this party, and gives the entries that were new. Throws a `Refusal`. */
export async function takePacket(party: LogId, packet: Packet): Promise<Entry[]> {
  if (packet.party !== party) throw fromOtherParty(party, packet);
  refuseIfRemoved(party, packet.from);

  const logs = new Set(packet.entries.map(({ log }) => log));
  for (const log of logs) {
    if (kindOf(log) === 'foe' || kindOf(log) === 'gm')
      throw damaged('it holds a GM’s private notes');
    if (!isShareable(log) || log === party) continue;
    const fits = kindOf(log) === 'sheet' && systemIdOf(log) === systemIdOf(party);
    if (!fits || !(await isOpenToParty(party, log, packet.entries))) {
      throw new Refusal('This would change something outside the party, so none of it was taken.');
    }
  }

  const entries = packet.entries.filter(({ log }) => isShareable(log));
  // A device that is outside the party takes only the entries that say so, or that let it back in.
  const { device } = useStore.getState();
  const aboutUs = partyRecordOrDeleted(tableNow(), party)
    ? await receiveFromParty(
        party,
        entries.filter((entry) => isAbout(entry, party, device)),
      )
    : [];
  return isOutside(party) ? aboutUs : [...aboutUs, ...(await receiveFromParty(party, entries))];
}

export function refuseIfRemoved(party: LogId, device: string): void {
  if (isRemoved(party, device)) throw new Refusal(REMOVED);
}

/** A party may change any character, except one of this device's own who has never been in it. */
async function isOpenToParty(party: LogId, sheet: LogId, arrivals: Entry[]): Promise<boolean> {
  const { snapshots, device } = useStore.getState();
  if (!snapshots[sheet] || snapshots[sheet].record.party === party) return true;
  const held = await readLog(sheet);
  const joins = (entry: Entry): boolean => entry.log === sheet && partySetBy(entry) === party;
  if (arrivals.some(joins) || held.some(joins)) return true;

  // A long history comes in parts, and the early ones come before the joining.
  const ids = new Set(held.map(({ id }) => id));
  const changesNothing = arrivals.every(({ log, id }) => log !== sheet || ids.has(id));
  return changesNothing || held.every((entry) => entry.device !== device);
}

function fromOtherParty(party: LogId, { title }: Packet): Refusal {
  const theirs = title ? `another party, “${title}”` : 'another party';
  const ours = partyRecordOrDeleted(tableNow(), party)?.name;
  return new Refusal(
    `This belongs to ${theirs}${ours ? `, not to “${ours}”` : ''}. Nothing was changed.`,
  );
}
