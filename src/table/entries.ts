/** From what a batch or a command wants written to the entries that are stored. */
import { countIn, FORMAT, type Content, type Entry, type Lineage } from '../log/entry';
import { isCharacterLog, kindOf, partyOfGmLog, type LogId } from '../log/ids';
import type { Character } from '../log/records/character';
import { momentOf, partyMoment } from '../log/records/party';
import { reachWith, type Reach } from '../log/fold/snapshot';
import { standingIn } from '../log/fold';
import type { Table } from './table';
import { partyRecord } from './views';

/** An entry to be written. Where it gives no `when`, it is happening now. */
export interface NewEntry extends Omit<Lineage, 'gmOf'> {
  log: LogId;
  content: Content;
  /** Given where the rules have already used it to name list items, or other devices share it. */
  event?: string;
  /** For a revision, or an event that is put into the past. */
  place?: number;
  /** `once` is dropped if its event already stands. `final` is left out of its command's Undo. */
  mode?: 'once' | 'final';
}

/** All that is known of an entry before its transaction. Made first, so that a retry is harmless. */
export type Pending = Omit<Entry, 'device' | 'seq' | 'order' | 'place'> &
  Pick<NewEntry, 'mode' | 'place'>;

/** What makes one command's entries its own. */
export interface Stamp {
  /** Used by no other command, on any device. */
  id: string;
  time: number;
  author?: string;
}

export function pendingOf(table: Table, newEntries: NewEntry[], stamp: Stamp): Pending[] {
  const isGm = Object.values(table.snapshots).some(
    ({ record }) => record.present && record.gm === table.device,
  );
  const author = stamp.author || (isGm ? 'GM' : 'Player');
  return newEntries.map((newEntry, index): Pending => {
    const id = stamp.id + index.toString(36);
    const { content, event = id, ...lineage } = newEntry;
    // The fraction keeps one command's entries in order where several logs are shown as one.
    const time = stamp.time + index / 1024;
    const envelope = { v: FORMAT, id, time, author, slot: event, revision: 0 };
    const { when, gmOf } = standingOf(table, lineage.log);
    const entry = { ...content, ...lineage, ...envelope, when: lineage.when ?? when, gmOf };
    // Through JSON, so that what is stored is exactly what another device would receive.
    return JSON.parse(JSON.stringify(entry)) as Pending;
  });
}

/** Whether an entry is dropped, given those that its log holds for the same event. */
export function isNeedless({ mode, step }: Pending, rivals: Entry[]): boolean {
  // Every device keeps its own copy of a step of time, and the fold counts them as one.
  return mode === 'once' && !step && standingIn(rivals).length > 0;
}

/** When it is in this log, and whether this device writes there as the GM. */
function standingOf(table: Table, log: LogId): Pick<Lineage, 'when' | 'gmOf'> {
  const { snapshots, device } = table;
  const character = isCharacterLog(log) ? (snapshots[log]?.record as Character) : undefined;
  const partyLog = character ? character.party : partyOfGmLog(log);
  const party = partyRecord(table, partyLog);
  const isShared = kindOf(log) === 'sheet' || kindOf(log) === 'party';
  return {
    when: character ? momentOf(character, party) : party ? partyMoment(party) : { day: 0, date: 0 },
    gmOf: isShared && party?.gm === device ? partyLog : undefined,
  };
}

/** Numbers an entry that is to follow all that a snapshot holds, and `earlier` more of this device's. */
export function numbered(
  table: Table,
  { mode: _, ...pending }: Pending,
  { reached, highest }: Reach,
  earlier: number,
): Entry {
  const { device } = table;
  const { [device]: __, ...saw } = pending.saw ?? reached;
  const [seq, order] = [countIn(reached, device) + earlier + 1, highest + earlier + 1];
  return { ...pending, device, seq, order, place: pending.place ?? order, saw };
}

/** One log's entries, and then the pending ones, numbered to follow both them and what is `held`. */
export function followedBy(
  table: Table,
  entries: Entry[],
  pending: Pending[],
  held: Reach = { reached: {}, highest: 0 },
): Entry[] {
  if (pending.length === 0) return entries;
  const reach = reachWith(held, entries);
  return entries.concat(pending.map((each, index) => numbered(table, each, reach, index)));
}
