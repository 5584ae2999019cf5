/** Changing the past: undoing, correcting and moving an event. */
import type { AnySheet } from '../../engine/action';
import { coerce } from '../../engine/coerce';
import type { Effect } from '../../engine/effects';
import type { Data } from '../../engine/fields';
import type { Result } from '../../engine/run';
import type { System } from '../../engine/system';
import {
  contentOfResult,
  effectsByHand,
  touchesSheet,
  type ActionRequest,
} from '../../log/content';
import { contentOf, isUnderstood, takesEffect, type Content, type Mark } from '../../log/entry';
import { shapeOf, type LogEvent } from '../../log/fold';
import { valuesSeen } from '../../log/hand-edits';
import type { LogId } from '../../log/ids';
import { requestOf } from '../../log/review';
import type { Revision } from '../../log/revision';
import { stepName } from '../../log/records/time';
import { revision, type NewEntry } from '../../table/entries';
import { isRunHere, type CharacterView } from '../../table/views';
import { tableNow, useStore } from '../state';
import { save } from '../storage/save';

export { revision };

/** Says that whoever writes this content has let it stand, knowing of all that the log now holds. */
export function confirmedIn(log: LogId): Pick<Content, 'confirmed'> {
  return { confirmed: useStore.getState().snapshots[log]?.reached };
}

/** An overruling stays marked as one, whatever is done to it later. */
export function markAfter(content: Content, mark?: Mark): Mark | undefined {
  return content.mark === 'overruled' ? content.mark : mark;
}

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

const BELONGING = new Set(['present', 'party', 'player', 'retired', 'group']);

/** Being created, deleted or in a party is changed where it was set, and not in the log. */
function isBelonging({ effects }: Revision): boolean {
  return effects.some(([, [field = '']]) => BELONGING.has(field));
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
  return copiesInReach(event).filter(takesEffect);
}

/** The GM's copy if this device can reach it, since only that one keeps the party's time. */
export function copyToRestore(event: LogEvent): Revision | undefined {
  const copies = copiesInReach(event);
  const byGm = event.copies.filter(({ first }) => first.gmOf).map(({ standing }) => standing);
  return copies.findLast((copy) => byGm.includes(copy)) ?? copies.at(-1);
}

export function canBeUndone(event: LogEvent): boolean {
  const { entry, isVoid } = event;
  if (!isUnderstood(entry) || isBelonging(entry) || isVoid) return false;
  return entry.undone ? copyToRestore(event) !== undefined : copiesToUndo(event).length > 0;
}

export function undoingEntries(event: LogEvent): NewEntry[] {
  return copiesToUndo(event).map((entry) =>
    revision(entry, { ...withoutMove(entry), undone: true }),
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

function withSheetEffects(entry: Revision, effects: Effect[]): Effect[] {
  return [...effects, ...entry.effects.filter((effect) => !touchesSheet(effect))];
}

/** The content of a new run of an event. It keeps every die of the old runs, used or not. */
export function contentAgain(entry: Revision, request: ActionRequest, result: Result): Content {
  const content = contentOfResult(request, result);
  const answers = { ...entry.cause?.answers, ...result.answers };
  return { ...content, by: entry.by, cause: content.cause && { ...content.cause, answers } };
}

export function rewritten(
  entry: Revision,
  request: ActionRequest,
  result: Result,
  mark?: Mark,
): NewEntry {
  const content = contentAgain(entry, request, result);
  // Whoever corrects or rerolls a step of time has chosen it over any other device's copy.
  const { confirmed } = mark !== 'recalculated' && stepName(entry) ? confirmedIn(entry.log) : entry;
  return revision(entry, {
    ...content,
    effects: withSheetEffects(entry, content.effects),
    mark: markAfter(content, mark),
    note: entry.note,
    retimed: entry.retimed,
    confirmed,
  });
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
