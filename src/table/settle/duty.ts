/** Which device settles a log, and what it must know to do so. */
import { isCharacterLog, type LogId } from '../../log/ids';
import type { Character } from '../../log/records/character';
import type { Table } from '../table';
import { isRunHere, mayChange, partyRecord, snapshotsOf } from '../views';
import type { Meeting } from './draft';

/**
 * The GM settles all that is in their party, and a character in no party is settled by whoever
 * plays them. A player in a party settles only the corrections that were made on their own phone.
 * What an update left open comes out the same everywhere, so every device settles that at once.
 */
export function isOursToSettle(table: Table, log: LogId, isOwnChange: boolean): boolean {
  const { unsettled, record } = table.snapshots[log] ?? {};
  if (!unsettled || !record) return false;
  if (isRunHere(table, log) || unsettled === 'update') return true;
  if (!isCharacterLog(log) || !mayChange(table, record as Character)) return false;
  const isAlone = !partyRecord(table, record.party as LogId);
  return unsettled === 'change' ? isAlone || isOwnChange : unsettled === 'meeting' && isAlone;
}

export function meetingOn(
  table: Table,
  log: LogId,
  known: Pick<Meeting, 'entries' | 'start' | 'clockLeads' | 'now'>,
): Meeting {
  const { party: partyLog = log } = (table.snapshots[log]?.record ?? {}) as Partial<Character>;
  const party = isCharacterLog(log) ? partyRecord(table, partyLog) : undefined;
  const phones = snapshotsOf<Character>(table, 'sheet')
    .filter(({ record }) => record.present && record.player !== '' && record.party === partyLog)
    .toSorted((one, other) => Number(one.log === log) - Number(other.log === log))
    .map(({ record }) => [record.player, `${record.name}’s phone`]);
  const names = Object.fromEntries(phones) as Meeting['names'];
  return { log, ...known, device: table.device, party, names };
}
