import { nanoid } from 'nanoid';
import type { Character } from '../log/records/character';
import { countIn, FORMAT, type Content, type Entry, type Lineage } from '../log/entry';
import { isCharacterLog, kindOf, partyOfGmLog, type LogId } from '../log/ids';
import { momentOf, partyMoment } from '../log/records/party';
import { reachWith, type Reach } from '../log/snapshot';
import { authorName, readSetting } from './settings';
import { useStore } from './state';
import { partyRecord } from './views';

/** An entry to be written. Where it gives no `when`, it is happening now. */
export interface NewEntry extends Omit<Lineage, 'gmOf'> {
  log: LogId;
  content: Content;
  /** Given where the rules have already used it to name list items, or other devices share it. */
  event?: string;
  /** For a revision, or an event that is put into the past. */
  place?: number;
  /**
   * `once` is dropped if its event already stands. `again` is this device's copy of a step that
   * the sheet has been through, and is filled in from the copy that stands.
   */
  mode?: 'once' | 'again';
}

/** All that is known of an entry before its transaction. Made first, so that a retry is harmless. */
export type Pending = Omit<Entry, 'device' | 'seq' | 'order' | 'place'> &
  Pick<NewEntry, 'mode' | 'place'>;

/** One transaction, and one undo, however many sheets it touches. */
export interface Command {
  id: string;
  /** "Hit to the torso", as in "Undo: Hit to the torso". */
  label: string;
  pending: Pending[];
  /**
   * `none` keeps it off the undo list, and `tables` leaves it to the Tables screen's Undo. With
   * `of`, it is itself the Undo or Redo of that command.
   */
  undo?: 'none' | 'tables' | { of: string; undone: boolean };
}

/** 72 random bits. */
export function newId(): string {
  return nanoid(12);
}

export function commandOf(label: string, newEntries: NewEntry[], undo?: Command['undo']): Command {
  const { snapshots, device } = useStore.getState();
  const isGm = Object.values(snapshots).some(
    ({ record }) => record.present && record.gm === device,
  );
  const author = readSetting(authorName).trim() || (isGm ? 'GM' : 'Player');
  const now = Date.now();

  const pending = newEntries.map((newEntry, index): Pending => {
    const { content, event = newId(), ...lineage } = newEntry;
    // The fraction keeps one command's entries in order where several logs are shown as one.
    const time = now + index / 1024;
    const stamp = { v: FORMAT, id: newId(), time, author, slot: event, revision: 0 };
    const { when, gmOf } = standingOf(lineage.log);
    const entry = { ...content, ...lineage, ...stamp, when: lineage.when ?? when, gmOf };
    // Through JSON, so that what is stored is exactly what another device would receive.
    return JSON.parse(JSON.stringify(entry)) as Pending;
  });
  return { id: newId(), label, pending, undo };
}

/** When it is in this log, and whether this device writes there as the GM. */
function standingOf(log: LogId): Pick<Lineage, 'when' | 'gmOf'> {
  const { snapshots, device } = useStore.getState();
  const character = isCharacterLog(log) ? (snapshots[log]?.record as Character) : undefined;
  const partyLog = character ? character.party : partyOfGmLog(log);
  const party = partyRecord(partyLog);
  const isShared = kindOf(log) === 'sheet' || kindOf(log) === 'party';
  return {
    when: character ? momentOf(character, party) : party ? partyMoment(party) : { day: 0, date: 0 },
    gmOf: isShared && party?.gm === device ? partyLog : undefined,
  };
}

/** Numbers an entry that is to follow all that a snapshot holds, and `earlier` more of this device's. */
export function numbered(
  { mode: _, ...pending }: Pending,
  { reached, highest }: Reach,
  earlier: number,
): Entry {
  const { device } = useStore.getState();
  const { [device]: __, ...saw } = pending.saw ?? reached;
  const [seq, order] = [countIn(reached, device) + earlier + 1, highest + earlier + 1];
  return { ...pending, device, seq, order, place: pending.place ?? order, saw };
}

/** One log's entries, and then the pending ones, numbered to follow both them and what is `held`. */
export function followedBy(
  entries: Entry[],
  pending: Pending[],
  held: Reach = { reached: {}, highest: 0 },
): Entry[] {
  if (pending.length === 0) return entries;
  const reach = reachWith(held, entries);
  return entries.concat(pending.map((each, index) => numbered(each, reach, index)));
}
