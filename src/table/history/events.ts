/** What can be done to a past event from the log: removing it, restoring it, typing it again. */
import type { AnySheet } from '../../engine/action';
import { coerce } from '../../engine/coerce';
import type { Effect } from '../../engine/effects';
import type { Data } from '../../engine/fields';
import type { System } from '../../engine/system';
import { effectsByHand, requestOf, touchesSheet, type ActionRequest } from '../../log/content';
import { contentOf, isUnderstood, type Content } from '../../log/entry';
import { shapeOf, type LogEvent } from '../../log/fold';
import { valuesSeen } from '../../log/hand-edits';
import { isBelonging } from '../../log/meeting';
import { markAfter, revision, withSheetEffects } from '../revisions';
import type { Revision } from '../../log/revision';
import { stepName } from '../../log/records/time';
import type { NewEntry } from '../entries';
import { isRunHere, type CharacterView } from '../views';
import type { Table } from '../table';

/** The event, ready to run again on the sheet that is now before it. */
export function requestAgain(
  view: CharacterView,
  { entry, before }: LogEvent,
): ActionRequest | undefined {
  return requestOf(view.system, entry, before.sheet as AnySheet, view.rules.tableSets);
}

/** The copies that this device may undo or restore. A player cannot reach the GM's steps of time. */
function copiesInReach(table: Table, event: LogEvent): Revision[] {
  const isPlayersStep = stepName(event) !== undefined && !isRunHere(table, event.entry.log);
  return event.copies
    .filter(({ first }) => !(isPlayersStep && first.gmOf && first.device !== table.device))
    .map(({ standing }) => standing);
}

function copiesToUndo(table: Table, event: LogEvent): Revision[] {
  return copiesInReach(table, event).filter(({ undone }) => !undone);
}

/** The GM's copy if this device can reach it, since only that one keeps the party's time. */
export function copyToRestore(table: Table, event: LogEvent): Revision | undefined {
  const copies = copiesInReach(table, event);
  const byGm = event.copies.filter(({ first }) => first.gmOf).map(({ standing }) => standing);
  return copies.findLast((copy) => byGm.includes(copy)) ?? copies.at(-1);
}

export function canBeUndone(table: Table, event: LogEvent): boolean {
  const { entry } = event;
  if (!isUnderstood(entry) || isBelonging(entry) || entry.settles || entry.aside === 'absent')
    return false;
  return entry.undone
    ? copyToRestore(table, event) !== undefined
    : copiesToUndo(table, event).length > 0;
}

export function removalEntries(table: Table, event: LogEvent): NewEntry[] {
  return copiesToUndo(table, event).map((entry) =>
    revision(entry, { ...withoutMove(entry), undone: true, isRemoved: true }),
  );
}

/** Only a move may leave an event both undone and marked as moved. */
function withoutMove(entry: Revision): Content {
  const content = contentOf(entry);
  return entry.mark === 'moved' ? { ...content, mark: undefined, movedAs: undefined } : content;
}

export function restoringEntry(undone: Revision): NewEntry {
  return revision(undone, { ...withoutMove(undone), undone: false });
}

/** Whether the event is values that someone typed: a hand edit, or the character's creation. */
export function isTypedIn(entry: Revision): boolean {
  return isUnderstood(entry) && !entry.cause && entry.effects.some(touchesSheet);
}

/** Corrects an event that `isTypedIn`, so that it leaves `sheet` as it is given here. */
export function retypedEntry(
  system: System,
  { entry, before }: LogEvent,
  { sheet, note }: { sheet: Data; note: string },
): NewEntry {
  const typed: Effect[] = before.present
    ? effectsByHand(system, before.sheet as AnySheet, sheet)
    : [['set', ['sheet'], coerce(system.sheet, sheet)]];
  const effects = withSheetEffects(entry, typed);
  const content = {
    ...contentOf(entry),
    effects,
    was: entry.was && valuesSeen(shapeOf(entry.log, system), before, effects),
    note: note || undefined,
    mark: markAfter(entry, 'corrected'),
  };
  return revision(entry, content);
}

/** Time passes for everybody, so it is nobody's to move. */
export function canBeMoved(table: Table, event: LogEvent): boolean {
  const { entry, step } = event;
  return canBeUndone(table, event) && !step && (entry.cause !== undefined || isTypedIn(entry));
}
