/** Folds of logs that are too long to fold on the page. */
import type { Data } from '../../engine/fields';
import type { System } from '../../engine/system';
import type { Entry } from '../../log/entry';
import { fold, type LogEvent } from '../../log/fold';
import type { Checkpoint } from '../../log/fold/checkpoint';
import { systemIdOf, type LogId } from '../../log/ids';
import { foldWhole, type WholeFold } from '../../log/fold/snapshot';
import { salvaged } from '../../log/validity';
import { isKnownSystem, loadSystem, withSystem } from '../../systems/registry';
import type { NewEntry } from '../../table/entries';
import { settle, type Meeting, type Settled } from '../../table/settle';
import { ifAnswered } from '../../table/settle/answers';
import type { Table } from '../../table/table';
import { scarsIn, type Scar } from '../../table/scars';

async function systemOf(log: LogId): Promise<System | undefined> {
  const id = systemIdOf(log);
  return isKnownSystem(id) ? loadSystem(id) : undefined;
}

export async function snapshot(log: LogId, entries: Entry[], viewer: string): Promise<WholeFold> {
  return foldWhole(log, await systemOf(log), entries, viewer);
}

export async function events(
  log: LogId,
  entries: Entry[],
  viewer?: string,
  start?: Checkpoint,
): Promise<LogEvent[]> {
  return fold(log, await systemOf(log), entries.flatMap(salvaged), start, viewer).events;
}

/** Without its rules, the fold skips the sheet and is many times quicker. */
export async function record(log: LogId, entries: Entry[], withRules: boolean): Promise<Data> {
  return fold(log, withRules ? await systemOf(log) : undefined, entries).record;
}

export async function scars(log: LogId, entries: Entry[], options: Data): Promise<Scar[]> {
  const { system } = await withSystem({ system: systemIdOf(log), options });
  return scarsIn(await events(log, entries), system, options);
}

export async function settling(meeting: Meeting): Promise<Settled> {
  await systemOf(meeting.log);
  return settle(meeting);
}

export async function answering(
  table: Table,
  meeting: Meeting,
  answer: NewEntry[],
): Promise<ReturnType<typeof ifAnswered>> {
  await systemOf(meeting.log);
  return ifAnswered(table, meeting, answer);
}
