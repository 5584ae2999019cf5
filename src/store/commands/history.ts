/** Changing the past: undoing, correcting and moving an event. */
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
import { markAfter, revision, withSheetEffects } from '../../table/revisions';
import type { Revision } from '../../log/revision';
import { stepName } from '../../log/records/time';
import type { NewEntry } from '../../table/entries';
import { isRunHere, type CharacterView } from '../../table/views';
import { tableNow, useStore } from '../state';
import { save } from '../storage/save';

/** The event, ready to run again on the sheet that is now before it. */
export function requestAgain(
  view: CharacterView,
  { entry, before }: LogEvent,
): ActionRequest | undefined {
  const request = requestOf(view.system, entry, before.sheet as AnySheet);
  return (
    request && { ...request, situation: { ...request.situation, tableSets: view.rules.tableSets } }
  );
}

/** The copies that this device may undo or restore. A player cannot reach the GM's steps of time. */
function copiesInReach(event: LogEvent): Revision[] {
  const { device } = useStore.getState();
  const isPlayersStep = stepName(event) !== undefined && !isRunHere(tableNow(), event.entry.log);
  return event.copies
    .filter(({ first }) => !(isPlayersStep && first.gmOf && first.device !== device))
    .map(({ standing }) => standing);
}

function copiesToUndo(event: LogEvent): Revision[] {
  return copiesInReach(event).filter(({ undone }) => !undone);
}

/** The GM's copy if this device can reach it, since only that one keeps the party's time. */
export function copyToRestore(event: LogEvent): Revision | undefined {
  const copies = copiesInReach(event);
  const byGm = event.copies.filter(({ first }) => first.gmOf).map(({ standing }) => standing);
  return copies.findLast((copy) => byGm.includes(copy)) ?? copies.at(-1);
}

export function canBeUndone(event: LogEvent): boolean {
  const { entry } = event;
  if (!isUnderstood(entry) || isBelonging(entry) || entry.settles || entry.aside === 'absent')
    return false;
  return entry.undone ? copyToRestore(event) !== undefined : copiesToUndo(event).length > 0;
}

function undoingEntries(event: LogEvent): NewEntry[] {
  return copiesToUndo(event).map((entry) =>
    revision(entry, { ...withoutMove(entry), undone: true, isRemoved: true }),
  );
}

/** Only a move may leave an event both undone and marked as moved. */
export function withoutMove(entry: Revision): Content {
  const content = contentOf(entry);
  return entry.mark === 'moved' ? { ...content, mark: undefined, movedAs: undefined } : content;
}

export function removeEvent(event: LogEvent): Promise<boolean> {
  return save(`Remove: ${event.entry.summary}`, undoingEntries(event));
}

/** Whether the event is values that someone typed: a hand edit, or the character's creation. */
export function isTypedIn(entry: Revision): boolean {
  return isUnderstood(entry) && !entry.cause && entry.effects.some(touchesSheet);
}

/** Corrects an event that `isTypedIn`, so that it leaves `sheet` as it is given here. */
export function retype(
  system: System,
  { entry, before }: LogEvent,
  { sheet, note }: { sheet: Data; note: string },
): Promise<boolean> {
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
  return save(`Change: ${entry.summary}`, [revision(entry, content)]);
}

/** Time passes for everybody, so it is nobody's to move. */
export function canBeMoved(event: LogEvent): boolean {
  const { entry, step } = event;
  return canBeUndone(event) && !step && (entry.cause !== undefined || isTypedIn(entry));
}
