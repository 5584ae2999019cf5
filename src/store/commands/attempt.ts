import type { OpenBatch } from '../../table/batch';
import {
  playBatch,
  type Answer,
  type Finished,
  type Roller,
  type Waiting,
} from '../../table/play-batch';
import type { Table } from '../../table/table';
import { commandOf } from '../command';
import { tableNow } from '../state';
import { saveNow } from '../storage/save';
import { inPlaceOf, rewound, type Retake } from './reroll';
import { writtenBy } from './undo';

export interface Saved extends Finished {
  /** The batch's, and so that of its place on the undo list. */
  id: string;
  wasSaved: boolean;
  /** What a second chance would play again, and how. */
  batch: OpenBatch;
  retake: Retake;
}

interface AttemptOptions {
  /** Plays the batch in place of its own earlier result. */
  retake?: Retake;
  /** Leaves a batch that needs nothing more unsaved, while its dice wait for Apply. */
  isHeld?: (finished: Finished) => boolean;
}

/** Plays a batch and, if nothing is left to ask, saves it. For a task in the write queue. */
export async function attemptNow(
  batch: OpenBatch,
  given: Answer[],
  roller: Roller,
  { retake, isHeld }: AttemptOptions = {},
): Promise<Waiting | Finished | Saved> {
  const [table, playing] = retake ? rewound(tableNow(), batch, retake) : [tableNow(), batch];
  const progress = playBatch(table, playing, given, roller);
  if (!progress.done || isHeld?.(progress)) return progress;

  const { id } = playing;
  const entries = retake ? inPlaceOf(await writtenBy(id), progress.entries) : progress.entries;
  const command = {
    ...commandOf(progress.label, entries, retake && { joins: id }),
    id: batch.id,
    home: batch.args[0],
  };
  const wasSaved = entries.length === 0 || (await saveNow(command));
  return { ...savedOn(table, playing, progress, retake?.payers), wasSaved, batch };
}

/** `table` is the one that the batch was played on. */
export function savedOn(
  table: Table,
  batch: OpenBatch,
  finished: Finished,
  payers: Retake['payers'] = [],
): Saved {
  const retake = { of: batch.id, before: touchedBy(finished, table), payers };
  return { ...finished, id: batch.id, wasSaved: true, batch, retake };
}

function touchedBy({ played, entries }: Finished, { snapshots }: Table): Table['snapshots'] {
  // The party is among them, since it says which round this was.
  const sheets = played.flatMap(({ request: { view } }) => [view.log, view.character.party]);
  const logs = [...sheets, ...entries.map(({ log }) => log)];
  return Object.fromEntries(logs.flatMap((log) => (snapshots[log] ? [[log, snapshots[log]]] : [])));
}
