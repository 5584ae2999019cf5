/** The answers to each question that a merge or a changed past can raise, but for Recalculate. */
import type { AnySheet } from '../../engine/action';
import type { Effect } from '../../engine/effects';
import type { Data } from '../../engine/fields';
import type { System } from '../../engine/system';
import { branchesOf, type Copy } from '../../log/copies';
import { contentOf, takesEffect, type Content } from '../../log/entry';
import { fold, shapeOf, type LogEvent } from '../../log/fold';
import { mergeValues, valuesSeen, type Clash } from '../../log/hand-edits';
import { stateHashOf } from '../../log/hash';
import type { LogId } from '../../log/ids';
import type { OpenQuestion } from '../../log/questions';
import type { Revision } from '../../log/revision';
import type { Moment } from '../../log/records/time';
import { followedBy, type NewEntry } from '../../table/entries';
import { commandOf } from '../command';
import { tableNow, useStore } from '../state';
import { systemOf } from '../storage/logs';
import { save } from '../storage/save';
import { readRecently } from '../storage/snapshots';
import { confirmedIn, markAfter, revision, undoingEntries } from './history';
import { recallingEntries } from './move';

/** One answer, ready to be previewed or saved. */
export interface Answer {
  log: LogId;
  /** Names it for Undo. */
  label: string;
  entries: NewEntry[];
}

export function giveAnswer({ label, entries }: Answer): Promise<boolean> {
  return save(label, entries);
}

/** The record that an answer would leave. Nothing is saved. */
export async function recordIfAnswered({ log, entries }: Answer): Promise<Data> {
  const held = await readRecently(log);
  const own = entries.filter((entry) => entry.log === log);
  const { pending } = commandOf('', own);
  const added = followedBy(tableNow(), [], pending, useStore.getState().snapshots[log]);
  const all = [...held.entries, ...added];
  return fold(log, systemOf(log), all, held.start).record;
}

function answer(verb: string, { entry }: LogEvent, entries: NewEntry[]): Answer {
  return { log: entry.log, label: `${verb}: ${entry.summary}`, entries };
}

function confirming(entry: Revision, changes?: Partial<Content>): NewEntry {
  return revision(entry, { ...contentOf(entry), ...confirmedIn(entry.log), ...changes });
}

/** Lets an event that was asked about stand as it is, whether it counts or is removed. */
export function leaving(event: LogEvent): Answer {
  return answer('Keep', event, [confirming(event.entry)]);
}

export function removing(event: LogEvent): Answer {
  return answer('Remove', event, undoingEntries(event));
}

export function restoring(event: LogEvent): Answer {
  return answer('Restore', event, [confirming(event.entry, { undone: false })]);
}

/** Lets the events stand as they were played, though the sheet before them has changed. */
export function keeping(system: System, { event, affected }: OpenQuestion): Answer {
  const stale = affected.filter(({ review }) => review?.kind === 'stale');
  const entries = stale.map(({ entry, before }) => {
    const stateHash = stateHashOf(system, before.sheet as AnySheet);
    return confirming(entry, { stateHash, mark: markAfter(entry, 'kept') });
  });
  return answer('Keep as played', event, entries);
}

/** Gives nothing where another branch moved the event to a sheet that this device cannot change. */
export async function choosingBranch(
  event: LogEvent,
  copy: Copy,
  branch: Revision,
): Promise<Answer | undefined> {
  const entries = [revision(branch, contentOf(branch), copy.latest)];
  for (const other of branchesOf(copy).filter((each) => each !== branch)) {
    const recalling = await recallingEntries(other);
    if (!recalling) return undefined;
    entries.push(...recalling);
  }
  return answer('Choose', event, entries);
}

/** Takes one device's copy of each step that is in doubt for this cause. */
export function choosingCopies({ event, since }: OpenQuestion, device: string): Answer {
  const end = since.findIndex(({ after }) => !after.isInDoubt);
  const entries = (end < 0 ? since : since.slice(0, end)).flatMap(({ copies }) => {
    const live = copies.filter(({ standing }) => takesEffect(standing));
    const chosen = live.length > 1 && live.find(({ first }) => first.device === device);
    return chosen ? [confirming(chosen.standing)] : [];
  });
  return answer('Choose', event, entries);
}

export type ClashChoice = 'mine' | 'theirs' | 'both';

/** The edit is written again as it was merged, with the clashing values as they are chosen. */
export function settlingClash(event: LogEvent, clashes: Clash[], choice: ClashChoice): Answer {
  const effects = event.effects.flatMap((effect, index): Effect[] => {
    const clash = clashes.find((each) => each.index === index);
    if (!clash) return [effect];
    const { was, mine, theirs } = clash;
    if (theirs === null) return choice === 'mine' ? [['set', effect[1], mine]] : [];
    if (choice === 'mine') return [effect];
    if (choice === 'both') return [['add', effect[1], Number(mine) - Number(was)]];
    return [['set', effect[1], mergeValues(was, theirs, mine).value]];
  });
  const was = valuesSeen(
    shapeOf(event.entry.log, systemOf(event.entry.log)),
    event.before,
    effects,
  );
  return answer('Choose', event, [confirming(event.entry, { effects, was })]);
}

export function retiming(event: LogEvent, { standing, latest }: Copy, retimed: Moment): Answer {
  const entry = revision(standing, { ...contentOf(standing), retimed }, latest);
  return { log: event.entry.log, label: 'Say when the fight was', entries: [entry] };
}
