import { group, text, type ValueOf } from '../engine/fields';

/** What a party's private log folds to. It never leaves the GM's device, but in a backup. */
export const gmShape = group('GM', {
  notes: text('Notes', { maxLength: 20_000 }),
});

export type GmRecord = ValueOf<typeof gmShape>;
