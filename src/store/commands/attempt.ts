import type { OpenBatch } from '../../table/batch';
import {
  playBatch,
  type Answer,
  type Finished,
  type Roller,
  type Waiting,
} from '../../table/runner';
import { commandOf } from '../command';
import { tableNow } from '../state';
import { saveNow } from '../storage/save';

export interface Saved extends Finished {
  /** The batch's, and so the command's. */
  id: string;
  wasSaved: boolean;
}

/** Plays a batch and, if nothing is left to ask, saves it. For a task in the write queue. */
export async function attemptNow(
  batch: OpenBatch,
  given: Answer[],
  roller: Roller,
): Promise<Waiting | Saved> {
  const progress = playBatch(tableNow(), batch, given, roller);
  if (!progress.done) return progress;
  const { id } = batch;
  const { label, entries } = progress;
  const command = { ...commandOf(label, entries), id };
  const wasSaved = entries.length === 0 || (await saveNow(command));
  return { ...progress, id, wasSaved };
}
