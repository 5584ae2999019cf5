/** A party, its seats, and what only its GM sees. */
import type { Effect } from '../engine/effects';
import { gmLogOf, kindOf, type LogId } from '../log/ids';
import { gmShape, type GmRecord } from '../log/records/gm';
import { amendment } from './changes';
import type { NewEntry } from './entries';
import type { Table } from './table';
import { membersOf } from './views';

export function partyCreationEntry(table: Table, party: LogId, name: string): NewEntry {
  return amendment(party, 'Party created', { present: true, name, gm: table.device });
}

const NOTHING_PRIVATE = gmShape(undefined).initial;

export function gmRecord(table: Table, party: LogId): GmRecord {
  const snapshot = kindOf(party) === 'party' ? table.snapshots[gmLogOf(party)] : undefined;
  return (snapshot?.record as GmRecord | undefined) ?? NOTHING_PRIVATE;
}

/** A change to what only the GM sees. */
export function gmEntry(party: LogId, summary: string, effects: Effect[]): NewEntry {
  return { log: gmLogOf(party), content: { summary, effects } };
}

/** The members in the GM's order, and then any who have no seat yet. */
export function seatedMembers(table: Table, party: LogId): LogId[] {
  const unseated = new Set(membersOf(table, party).toSorted());
  const seated = gmRecord(table, party).seats.filter(({ id }) => unseated.delete(id));
  return [...seated.map(({ id }) => id), ...unseated];
}

export function seatingEntry(party: LogId, members: LogId[]): NewEntry {
  return gmEntry(party, 'Cards arranged', [['set', ['seats'], members.map((id) => ({ id }))]]);
}

/** Whether a log is on this party's board, and so within reach of its Undo. */
export function isOnBoard(table: Table, party: LogId, log: LogId): boolean {
  const isOwn = log === party || log === gmLogOf(party);
  return isOwn || table.snapshots[log]?.record.party === party;
}
