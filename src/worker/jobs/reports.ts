/** Casualty reports, which read whole logs and work out odds. */
import type { Entry } from '../../log/entry';
import type { LogEvent } from '../../log/fold';
import { systemIdOf, type LogId } from '../../log/ids';
import type { FoesToll } from '../../log/records/report';
import { loadSystem } from '../../systems/registry';
import { partsIn, type PastFight, type Side } from '../../table/report/fights';
import { foesTollOf, type Roster } from '../../table/report/foes-toll';
import { reportOf, sidesOf, summaryOf } from '../../table/report/report';
import type { FightSummary, Report } from '../../table/report/report';
import { events } from './folds';

type WholeLog = [LogId, Entry[]];

function folded(logs: WholeLog[]): Promise<[LogId, LogEvent[]][]> {
  return Promise.all(logs.map(async ([log, entries]) => [log, await events(log, entries)]));
}

async function sides(party: WholeLog, members: WholeLog[]): Promise<Side[]> {
  const system = await loadSystem(systemIdOf(party[0]));
  return sidesOf(system, await events(...party), await folded(members));
}

/** Newest first. */
export async function campaign(party: WholeLog, members: WholeLog[]): Promise<FightSummary[]> {
  return (await sides(party, members)).map(summaryOf).toReversed();
}

export async function casualtyReport(
  party: WholeLog,
  members: WholeLog[],
  fight: string,
): Promise<Report | undefined> {
  const side = (await sides(party, members)).find((each) => each.fight.id === fight);
  return side && reportOf(side);
}

export async function foesToll(
  systemId: string,
  fight: PastFight,
  roster: Roster,
  foes: WholeLog[],
  members: string[],
): Promise<FoesToll> {
  const parts = (await folded(foes)).flatMap(([log, all]) => partsIn(log, all).get(fight.id) ?? []);
  return foesTollOf({ system: await loadSystem(systemId), fight, parts }, roster, members);
}
