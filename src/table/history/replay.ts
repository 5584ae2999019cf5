/** Running a past event again: to correct it, or to move it to another sheet. */
import type { Action } from '../../engine/action';
import { coerce } from '../../engine/coerce';
import type { Situation } from '../../engine/play-action';
import { actionOf } from '../../engine/system';
import { mapValues, type Data } from '../../engine/fields';
import type { Answers } from '../../engine/questions';
import type { ActionRequest } from '../../log/content';
import type { Mark } from '../../log/entry';
import type { Revision } from '../../log/revision';
import type { LogId } from '../../log/ids';
import { defineBatch, type Batch, type OpenBatch } from '../batch';
import { stepName, type Answer } from '../play-batch';
import { requestOn, type SheetRequest } from '../requests';
import { characterView, type CharacterView } from '../views';
import type { Table } from '../table';
import { rewritten } from '../revisions';
import { movingEntries, type Past } from './move';

export interface Replay {
  entry: Revision;
  action: string;
  /** The sheet and the rules as they were at the time. */
  situation: Omit<Situation, 'shape'>;
  input: Data;
  /** The event's dice and choices, less those that the user wants to give again. */
  kept: Answers;
  /** How the new result is marked in the log or, for a move, where the event comes from. */
  purpose: { mark: Mark | undefined } | { from: LogId; past?: Past };
}

export type ReplayBatch = OpenBatch<[LogId, Replay]>;

/**
 * A correction cannot change how long a day or some hours were, since the calendar would not move
 * with it. A rest from version 0.1 is one event of any length, and can still be given another.
 */
function withFixedLength(action: Action, { step, cause }: Revision): Action {
  if (step !== 'day' && cause?.action !== 'passHours') return action;
  const fields = mapValues(action.input.fields, (field, name) =>
    ['days', 'untilHealed', 'minutes'].includes(name) ? { ...field, hidden: true } : field,
  );
  return { ...action, input: { ...action.input, fields } };
}

export function requestIn(
  table: Table,
  view: CharacterView,
  { entry, action, situation, input }: Replay,
): SheetRequest {
  const shape = view.system.sheet;
  return {
    ...requestOn(table, view, action, input),
    // A past turn or day is one that the sheet has been through, and must still be run in full.
    action: withFixedLength(actionOf(view.system, action) as Action, entry),
    // A half-entered correction can outlive an update, and so hold a sheet of an older shape.
    situation: { ...situation, shape, sheet: coerce(shape, situation.sheet) },
  };
}

export const replayBatch = defineBatch('replay', function* (table, log: LogId, replay: Replay) {
  const { entry, purpose } = replay;
  const view = characterView(table, log) as CharacterView;
  const played = yield* table.play(requestIn(table, view, replay));
  if ('mark' in purpose) {
    const entries = [rewritten(entry, played.request, played.result, purpose.mark)];
    return { label: `Change: ${entry.summary}`, entries };
  }
  const from = characterView(table, purpose.from) as CharacterView;
  const landing = { view, event: replay.situation.eventId as string, past: purpose.past };
  const entries = movingEntries(from, entry, landing, played);
  return { label: `Move: ${entry.summary}`, entries };
});

/** `request` is the event set on the sheet of `log` as that was at the time. */
export function replayOf(
  log: LogId,
  entry: Revision,
  { actionId, input, situation: { shape, ...situation } }: ActionRequest,
  purpose: Replay['purpose'],
): Batch<[LogId, Replay]> {
  // The dice go with a moved event. Its choices are the new character's to make.
  const kept = Object.entries(entry.cause?.answers ?? {}).filter(
    ([, answer]) => 'mark' in purpose || typeof answer === 'number',
  );
  const replay = { entry, action: actionId, situation, input, purpose };
  return replayBatch(log, { ...replay, kept: Object.fromEntries(kept) });
}

/** These dice, as `playBatch` takes them. */
export function answersFor(
  { args: [log, { action }] }: Batch<[LogId, Replay]>,
  kept: Answers,
): Answer[] {
  return Object.entries(kept).map(([key, value]) => ({ step: stepName(log, action), key, value }));
}
