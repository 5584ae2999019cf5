/** Many actions on many sheets, played in order and saved as one transaction and one undo. */
import { isOpenTo } from '../../engine/action';
import type { Die } from '../../engine/dice';
import type { Data } from '../../engine/fields';
import type { Answers } from '../../engine/questions';
import { rolling, run, type Answerer, type Asking, type Result } from '../../engine/run';
import { actionOf } from '../../engine/system';
import type { LogId } from '../../log/ids';
import { commandOf, type NewEntry } from '../command';
import { requestOn, viewAfter, type Circumstances, type SheetRequest } from './actions';
import { enqueue, saveNow } from '../storage/save';
import { characterView, type CharacterView, isInCrowd } from '../views';

export interface Move extends Circumstances {
  log: LogId;
  action: string;
  input?: Data;
  /** The app rolls for this one, whoever rolls the rest. */
  isRolledByApp?: boolean;
  /** Asked when its turn comes, since a phone may have changed the sheet while dice were fetched. */
  isMoot?(view: CharacterView): boolean;
}

export interface Played {
  /** Its view is the sheet as the moves before it left it. */
  request: SheetRequest;
  result: Result;
}

export interface Batch {
  /** Names it for Undo. */
  label: string;
  moves: Move[];
  newEntries(played: Played[]): NewEntry[];
  /** Gives a batch to play in this one's place, with the same dice, if the results call for one. */
  revise?(played: Played[]): Batch | undefined;
}

/** The answers so far, for each move. */
export type Script = Answers[];

export interface Waiting {
  done: false;
  batch: Batch;
  script: Script;
  /** Which move is asking. */
  index: number;
  request: SheetRequest;
  asking: Asking;
}

export interface Finished {
  done: true;
  batch: Batch;
  played: Played[];
}

/** The app's dice, and whether they are used for every roll or only where a move says so. */
export interface Roller {
  die: Die;
  rollsAll: boolean;
}

export function mayTake(
  { system, character, rules }: CharacterView,
  { action: id }: { action: string },
): boolean {
  const action = actionOf(system, id);
  return action !== undefined && isOpenTo(action, character.sheet, rules.options);
}

/** Plays the moves up to the first question that someone at the table must answer. Saves nothing. */
export function playBatch(batch: Batch, given: Script, roller: Roller): Waiting | Finished {
  const script = [...given];
  const played: Played[] = [];
  const changed = new Map<LogId, Played>();

  for (const [index, move] of batch.moves.entries()) {
    const earlier = changed.get(move.log);
    const view = earlier
      ? viewAfter(earlier.request.view, earlier.result)
      : characterView(move.log);
    if (!view?.character.present || move.isMoot?.(view) || !mayTake(view, move)) continue;
    const request = requestOn(view, move.action, move.input, move);

    const answerer = answererFor(view, move, roller);
    const next = run(request.action, request.situation, request.input, script[index], answerer);
    script[index] = { ...script[index], ...next.answers };
    if (!next.done) return { done: false, batch, script, index, request, asking: next };
    played.push({ request, result: next });
    changed.set(move.log, { request, result: next });
  }

  const revised = batch.revise?.(played);
  return revised ? playBatch(revised, script, roller) : { done: true, batch, played };
}

function answererFor(view: CharacterView, move: Move, { die, rollsAll }: Roller): Answerer {
  return (question) => {
    if (question.kind === 'roll') {
      return rollsAll || move.isRolledByApp ? rolling(die)(question) : undefined;
    }
    return isInCrowd(view) && !question.aboutAttack ? question.options[0]?.value : undefined;
  };
}

export type Saved = Finished & { wasSaved: boolean };

/**
 * Plays a batch and, if nothing is left to ask, saves it. It is planned only when the writes before
 * it have landed, so two taps on End round end two rounds.
 */
export function attemptBatch(
  plan: () => Batch,
  script: Script,
  roller: Roller,
): Promise<Waiting | Saved> {
  return enqueue(async () => {
    const progress = playBatch(plan(), script, roller);
    if (!progress.done) return progress;
    const newEntries = progress.batch.newEntries(progress.played);
    const wasSaved =
      newEntries.length === 0 || (await saveNow(commandOf(progress.batch.label, newEntries)));
    return { ...progress, wasSaved };
  });
}
