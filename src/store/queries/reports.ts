/** Reading the logs that casualty reports are made from. */
import type { Entry } from '../../log/entry';
import type { LogEvent } from '../../log/fold';
import { gmLogOf, systemIdOf, type LogId } from '../../log/ids';
import type { Character } from '../../log/records/character';
import type { FoesToll } from '../../log/records/report';
import { fightsIn, type PastFight } from '../../table/report/fights';
import { rosterOf } from '../../table/report/foes-toll';
import type { FightSummary, Report } from '../../table/report/report';
import type { Table } from '../../table/table';
import { snapshotsOf } from '../../table/views';
import { inWorker } from '../../worker/thread';
import { tableNow } from '../state';
import { database } from '../storage/database';
import { readLog } from '../storage/logs';
import { readEvents } from './events';

type WholeLog = [LogId, Entry[]];

/** The dead and the retired too, and any who have left a party and may have fought in this one. */
export function veteransOf(table: Table, party: LogId): LogId[] {
  return snapshotsOf<Character>(table, 'sheet')
    .filter(({ record }) => record.party === party || (!record.party && record.clock.partyFight))
    .map(({ log }) => log)
    .toSorted();
}

async function whole(log: LogId): Promise<WholeLog> {
  return [log, await readLog(log)];
}

function readSide(party: LogId): Promise<[WholeLog, WholeLog[]]> {
  return Promise.all([whole(party), Promise.all(veteransOf(tableNow(), party).map(whole))]);
}

export async function readCampaign(party: LogId): Promise<FightSummary[]> {
  return inWorker('campaign', await readSide(party));
}

export async function readReport(party: LogId, fight: string): Promise<Report | undefined> {
  return inWorker('casualtyReport', [...(await readSide(party)), fight]);
}

/** A fight that has only just ended is found without reading the whole campaign. */
export async function readFight(party: LogId, id: string): Promise<PastFight | undefined> {
  const find = (events: LogEvent[]): PastFight | undefined =>
    fightsIn(events).find((fight) => fight.id === id);
  return find(await readEvents(party, 'latest')) ?? find(await readEvents(party));
}

/** For the GM's device, which alone holds the foes' logs. */
export async function readFoesTolls(party: LogId, fights: PastFight[]): Promise<FoesToll[]> {
  const gmEvents = await readEvents(gmLogOf(party));
  const table = tableNow();
  const members = veteransOf(table, party).map(
    (log) => table.snapshots[log]?.record.name as string,
  );
  const tolls: FoesToll[] = [];
  for (const fight of fights) {
    const roster = rosterOf(party, gmEvents, fight.id);
    const prefixes = roster.groups.map(({ prefix }) => prefix);
    const crowd = await database.snapshots.where('log').startsWithAnyOf(prefixes).primaryKeys();
    const foes = await Promise.all([...new Set([...crowd, ...roster.promoted])].map(whole));
    tolls.push(await inWorker('foesToll', [systemIdOf(party), fight, roster, foes, members]));
  }
  return tolls;
}
