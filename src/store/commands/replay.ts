/** Running a past event again: to correct it, to recalculate it, or to move it to another sheet. */
import type { Data } from '../../engine/fields';
import type { Answers } from '../../engine/questions';
import type { Situation } from '../../engine/run';
import type { ActionRequest } from '../../log/content';
import type { Entry, Mark } from '../../log/entry';
import type { LogEvent } from '../../log/fold';
import type { LogId } from '../../log/ids';
import { characterView, type CharacterView } from '../views';
import { requestOn, type SheetRequest } from './actions';
import { movingEntries, requestAgain, rewritten } from './history';
import { defineBatch, stepName, type Answer, type Batch } from './runner';
import { showRun } from './runs';

export interface Replay {
  entry: Entry;
  action: string;
  /** The sheet and the rules as they were at the time. */
  situation: Omit<Situation, 'shape'>;
  input: Data;
  /** The event's dice and choices, less those that the user wants to give again. */
  kept: Answers;
  /** How the new result is marked in the log or, for a move, where the event comes from. */
  purpose: { mark: Mark } | { from: LogId; place?: number };
}

export type ReplayBatch = Batch<[LogId, Replay]>;

export function requestIn(view: CharacterView, { action, situation, input }: Replay): SheetRequest {
  return {
    ...requestOn(view, action, input),
    situation: { ...situation, shape: view.system.sheet },
  };
}

export const replayBatch = defineBatch('replay', function* (table, log: LogId, replay: Replay) {
  const { entry, purpose } = replay;
  const view = characterView(log) as CharacterView;
  const played = yield* table.play(requestIn(view, replay));
  if ('mark' in purpose) {
    const entries = [rewritten(entry, played.request, played.result, purpose.mark)];
    return { label: `Change: ${entry.summary}`, entries };
  }
  const from = characterView(purpose.from) as CharacterView;
  const entries = movingEntries(from, entry, { view, place: purpose.place }, played);
  return { label: `Move: ${entry.summary}`, entries };
});

/** `request` is the event set on the sheet of `log` as that was at the time. */
export function replayOf(
  log: LogId,
  entry: Entry,
  { actionId, input, situation: { shape, ...situation } }: ActionRequest,
  purpose: Replay['purpose'],
): ReplayBatch {
  // The dice go with a moved event. Its choices are the new character's to make.
  const kept = Object.entries(entry.cause?.answers ?? {}).filter(
    ([, answer]) => 'mark' in purpose || typeof answer === 'number',
  );
  const replay = { entry, action: actionId, situation, input, purpose };
  return replayBatch(log, { ...replay, kept: Object.fromEntries(kept) });
}

/** These dice, as the runner takes them. */
export function answersFor({ args: [log, { action }] }: ReplayBatch, kept: Answers): Answer[] {
  return Object.entries(kept).map(([key, value]) => ({ step: stepName(log, action), key, value }));
}

/** Plays an event again as it was entered, and asks only what its old answers leave open. */
export async function recalculate(view: CharacterView, event: LogEvent): Promise<void> {
  const request = requestAgain(view, event);
  if (!request) return;
  const batch = replayOf(view.log, event.entry, request, { mark: 'recalculated' });
  await showRun(batch, 'mine', answersFor(batch, batch.args[1].kept));
}
