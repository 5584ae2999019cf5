/** Gathers what goes into a backup, or a copy for players. */
import { followedBy, type Pending } from '../../../table/entries';
import { partyRecord } from '../../../table/views';
import { database } from '../../storage/database';
import type { Data } from '../../../engine/fields';
import type { System } from '../../../engine/system';
import type { Backup } from '../../../files/backup';
import type { Character } from '../../../log/records/character';
import { FORMAT, type Entry } from '../../../log/entry';
import { fold } from '../../../log/fold';
import type { Snapshot } from '../../../log/fold/snapshot';
import { gmLogOf, kindOf, type LogId } from '../../../log/ids';
import { salvaged } from '../../../log/validity';
import { sharedEntries, sharedLogs } from '../../queries/shared';
import { setting } from '../../../engine/effects';
import { newId } from '../../command';
import { readLog } from '../../storage/logs';
import { storedLogs } from '../../storage/repair';
import { SHORT } from '../../storage/snapshots';
import { inWorker } from '../../../worker/thread';
import { enqueue } from '../../storage/save';
import { tableNow, useStore } from '../../state';

export interface Gathered {
  backup: Backup;
  /** Entries too damaged to go in. */
  leftOut: number;
  /** False if storage could not be read, so that the file holds only what was in memory. */
  isWhole: boolean;
}

/** Everything on this device, or one party with all that is the GM's, or one character. */
export function gatherBackup(only?: LogId): Promise<Gathered> {
  return enqueue(async () => {
    const { snapshots, unsaved, device } = useStore.getState();
    const waiting = unsaved.flatMap(({ pending }) => pending);
    const stored = await storedLogs().catch(() => undefined);
    const logs = new Set([
      ...(stored ?? []),
      ...Object.keys(snapshots),
      ...waiting.map(({ log }) => log),
    ]);
    const backup = emptyBackup('backup');
    const gathered = { backup, leftOut: 0, isWhole: stored !== undefined };

    for (const log of logs) {
      if (only && !(await mayBelongTo(only, log))) continue;
      const snapshot = snapshots[log];
      // Part of a history would restore to a wrong sheet, so a borrowed log is saved as it is shown.
      let found = 0;
      const sift = (page: Entry[]): Entry[] => {
        found += page.length;
        return page.flatMap(salvaged);
      };
      const held = await (snapshot?.lacking ? Promise.resolve([]) : readLog(log, sift)).catch(
        () => {
          gathered.isWhole = false;
          found = 0;
          return [];
        },
      );
      const standIns = found === 0 && snapshot ? [entryFromSnapshot(snapshot)] : [];
      const entries = withPending(
        held,
        waiting.filter((each) => each.log === log),
        snapshot,
      );
      const record = await recordOf(log, [...standIns, ...entries]);
      if (only && log !== only && log !== gmLogOf(only) && record.party !== only) continue;

      if (record.gm === device || record.player === device) backup.own.push(log);
      backup.snapshots.push(...standIns);
      for (const entry of entries) backup.entries.push(entry);
      gathered.leftOut += found - held.length;
      gathered.isWhole &&= standIns.length === 0;
    }
    if (only) backup.rules = rulesLeftBehind(only);
    return gathered;
  });
}

/** Only what the allow-list lets the party see. */
export function gatherCopyForPlayers(party: LogId): Promise<Gathered> {
  return enqueue(async () => {
    const lists = await Promise.all(sharedLogs(party).map((log) => sharedEntries(party, log)));
    const backup = { ...emptyBackup('players'), entries: lists.flat() };
    return { backup, leftOut: 0, isWhole: true };
  });
}

function emptyBackup(kind: Backup['kind']): Backup {
  return { kind, madeAt: Date.now(), own: [], rules: {}, snapshots: [], entries: [] };
}

/** Spares reading the logs whose snapshots already say that they belong elsewhere. */
async function mayBelongTo(only: LogId, log: LogId): Promise<boolean> {
  if (log === only || log === gmLogOf(only)) return true;
  if (kindOf(only) !== 'party') return false;
  const snapshot = await database.snapshots.get(log).catch(() => undefined);
  return !snapshot?.record || snapshot.record.party === only;
}

function rulesLeftBehind(log: LogId): Record<LogId, Data> {
  const character = useStore.getState().snapshots[log]?.record as Character | undefined;
  const party = character && partyRecord(tableNow(), character.party);
  return party ? { [log]: party.rules } : {};
}

/** Comes after all that the snapshot had seen, and before any unsaved work. */
function entryFromSnapshot({ log, record, highest }: Snapshot): Entry {
  const [id, order] = [newId(), highest + 0.5];
  const { clock, ...fields } = record as Character;
  const stamp = { v: FORMAT, id, log, device: id, seq: 1, order, time: Date.now(), author: '' };
  const content = { summary: 'Rescued without its history', effects: setting(fields) };
  const when = clock && { day: clock.day, date: clock.day };
  return { ...stamp, slot: id, revision: 0, place: order, pinned: true, when, ...content };
}

/** Without its rules, the fold skips the sheet and is many times quicker. */
export async function recordOf(log: LogId, entries: Entry[], system?: System): Promise<Data> {
  const here = (): Data => fold(log, system, entries).record;
  return entries.length > SHORT ? inWorker('record', [log, entries, !!system]).catch(here) : here();
}

/** One log's entries, and after them the pending ones, numbered as the ledger would store them. */
function withPending(held: Entry[], pending: Pending[], snapshot?: Snapshot): Entry[] {
  if (pending.length === 0) return held;
  const ids = new Set(held.map(({ id }) => id));
  const fresh = pending.filter(({ id }) => !ids.has(id));
  return followedBy(tableNow(), held, fresh, held.length === 0 ? snapshot : undefined);
}
