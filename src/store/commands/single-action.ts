import type { Data } from '../../engine/fields';
import type { LogId } from '../../log/ids';
import type { NewEntry } from '../command';
import type { Circumstances } from './actions';
import { defineBatch, entriesOf } from './runner';

export interface SingleAction extends Circumstances {
  action: string;
  input: Data;
  /** Above the title: whose sheet it is. */
  caption?: string;
  /** How the app rolled the location: "Location d10: 5". */
  locationRoll?: string;
  /** Saved in the same transaction, and undone with it. Only a command makes these. */
  alongside?: NewEntry[];
}

/** One action on one sheet. */
export const actionBatch = defineBatch(
  'action',
  function* (table, log: LogId, { alongside = [], ...step }: SingleAction) {
    const [entry] = entriesOf(yield* table.takeAll([{ ...step, log }]));
    return { label: entry?.content.summary ?? '', entries: entry ? [entry, ...alongside] : [] };
  },
);
