import { inputFrom } from '../engine/action';
import type { Data } from '../engine/fields';
import { actionOf } from '../engine/system';
import type { LogId } from '../log/ids';
import { defineBatch, entriesOf } from './batch';
import type { NewEntry } from './entries';
import type { Circumstances } from './requests';
import { newTryEntries } from './rescue-tries';
import { turnEndedEntries } from './turn-order';
import type { CharacterView } from './views';

export interface SingleAction extends Circumstances {
  action: string;
  /** Only what has been set: see `inputFrom`. */
  input: Data;
  /** Saved in the same transaction, and undone with it. Only a command makes these. */
  alongside?: NewEntry[];
  /** The id of the GM's call for a test that it answers. */
  call?: string;
}

/** As the pad shows it, and as it is played. */
export function wholeInput(
  { system, character }: CharacterView,
  { action: id, input }: SingleAction,
): Data {
  const action = actionOf(system, id);
  return action ? inputFrom(action, character.sheet, input) : input;
}

/** One action on one sheet. */
export const actionBatch = defineBatch(
  'action',
  function* (table, log: LogId, { alongside = [], ...step }: SingleAction) {
    const view = table.view(log);
    const input = view && wholeInput(view, step);
    const [entry] = entriesOf(yield* table.takeAll([{ ...step, log, input }]));
    if (!view || !entry) return { label: '', entries: [] };
    const entries = [
      entry,
      ...turnEndedEntries(view, entry),
      ...newTryEntries(table, view, entry),
      ...alongside,
    ];
    return { label: entry.content.summary, entries };
  },
);
