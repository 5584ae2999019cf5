/** Reading a log's events, and changing the past. */
import type { AnySheet } from '../engine/action';
import type { Result } from '../engine/run';
import { contentOf, type Content, type Entry, type Mark } from '../log/entry';
import { fold, standingEntries, type LogEvent } from '../log/fold';
import { contentOfResult, touchesSheet, type Deed } from '../log/happening';
import { basisOf } from '../log/hash';
import { systemIdOf, type LogId } from '../log/ids';
import { deedOf } from '../log/review';
import { loadedSystem } from '../systems/registry';
import type { Draft } from './command';
import { loadSystemsOf, readLatest, readLog } from './ledger';
import { save } from './save';
import type { CharacterView } from './views';

/** Every event of a log, oldest first, each with the record before it. */
export async function readEvents(log: LogId): Promise<LogEvent[]> {
  await loadSystemsOf([log]);
  return fold(log, loadedSystem(systemIdOf(log)), await readLog(log)).events;
}

/** The last few events, oldest first, without reading the whole log. */
export async function readRecent(log: LogId, count: number): Promise<Entry[]> {
  return standingEntries(await readLatest(log, count));
}

function revision({ log, slot, place }: Entry, content: Content): Draft {
  return { log, slot, place, mode: 'revise', content };
}

/** The event, ready to run again on the sheet that is now before it. */
export function deedAgain(view: CharacterView, { entry, before }: LogEvent): Deed | undefined {
  const deed = deedOf(view.system, entry, before.sheet as AnySheet);
  return deed && { ...deed, situation: { ...deed.situation, tableSets: view.rules.tableSets } };
}

export function setUndone(entry: Entry, undone: boolean): Promise<boolean> {
  const draft = revision(entry, { ...contentOf(entry), undone });
  return save(`${undone ? 'Remove' : 'Restore'}: ${entry.summary}`, [draft]);
}

/** Replaces an event with a new run of its action. */
export function rewrite(entry: Entry, deed: Deed, result: Result, mark: Mark): Promise<boolean> {
  const content = contentOfResult(deed, result);
  const effects = [...content.effects, ...entry.effects.filter((effect) => !touchesSheet(effect))];
  return save(`Change: ${entry.summary}`, [revision(entry, { ...content, effects, mark })]);
}

/** Answers reviews by letting the events stand as they were played. */
export function keep({ system }: CharacterView, events: LogEvent[]): Promise<boolean> {
  const drafts = events.map(({ entry, before }) => {
    const basis = basisOf(system, before.sheet as AnySheet);
    return revision(entry, { ...contentOf(entry), basis, saw: undefined, mark: 'kept' });
  });
  return save('Keep as played', drafts);
}

/** The sheet that `log` had when `entry` happened, on which a moved event is run. */
export async function sheetAtTimeOf(
  entry: Entry,
  view: CharacterView,
): Promise<{ sheet: AnySheet; place?: number }> {
  const events = await readEvents(view.log);
  const next = events.find((event) => event.entry.place > entry.place);
  // A character made since then takes it as their latest event.
  return next?.before.present
    ? { sheet: next.before.sheet as AnySheet, place: entry.place }
    : { sheet: view.character.sheet };
}

/** Takes an event off one sheet and puts its new run on another, as one undo. */
export function move(
  entry: Entry,
  to: { log: LogId; place?: number },
  deed: Deed,
  result: Result,
): Promise<boolean> {
  return save(`Move: ${entry.summary}`, [
    revision(entry, { ...contentOf(entry), undone: true, mark: 'moved' }),
    {
      ...to,
      slot: deed.situation.eventId,
      content: { ...contentOfResult(deed, result), mark: 'moved' },
    },
  ]);
}
