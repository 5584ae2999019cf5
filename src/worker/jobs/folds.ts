/** Folds of logs that are too long to fold on the page. */
import type { Data } from '../../engine/fields';
import type { System } from '../../engine/system';
import type { Entry } from '../../log/entry';
import { fold, type LogEvent } from '../../log/fold';
import { systemIdOf, type LogId } from '../../log/ids';
import { foldWhole, type WholeFold } from '../../log/snapshot';
import { salvaged } from '../../log/validity';
import { isKnownSystem, loadSystem, withSystem } from '../../systems/registry';
import { scarsIn, type Scar } from '../../table/scars';

async function systemOf(log: LogId): Promise<System | undefined> {
  const id = systemIdOf(log);
  return isKnownSystem(id) ? loadSystem(id) : undefined;
}

export async function snapshot(log: LogId, entries: Entry[]): Promise<WholeFold> {
  return foldWhole(log, await systemOf(log), entries);
}

export async function events(log: LogId, entries: Entry[]): Promise<LogEvent[]> {
  return fold(log, await systemOf(log), entries.flatMap(salvaged)).events;
}

/** Without its rules, the fold skips the sheet and is many times quicker. */
export async function record(log: LogId, entries: Entry[], withRules: boolean): Promise<Data> {
  return fold(log, withRules ? await systemOf(log) : undefined, entries).record;
}

export async function scars(log: LogId, entries: Entry[], options: Data): Promise<Scar[]> {
  const { system } = await withSystem({ system: systemIdOf(log), options });
  return scarsIn(await events(log, entries), system, options);
}
