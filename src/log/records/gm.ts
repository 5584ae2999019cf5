import { flag, group, list, text, type GroupField, type ValueOf } from '../../engine/fields';
import type { System } from '../../engine/system';
import { gmBlowFields } from './blows';
import { nameField } from './character';
import { libraryList, libraryShape, type Library, type LibraryItem } from './library';
import { initiativeFields } from './party';

export const MOST_NOTES = 20_000;

const about = group('GM', {
  notes: text('Notes', { maxLength: MOST_NOTES }),
  /** The order of the cards. Each id is a character's log. */
  seats: list('Seats', {}),
  groups: list('Groups of foes', { name: nameField, shown: flag('Shown to the players') }),
  /** For each of the foes' places in the turn order. The phones are told only the positions. */
  initiatives: list('Initiatives', initiativeFields),
  /** The name of the encounter that is being fought. */
  encounter: nameField,
  /** The promoted foes who were on the board when the last fight ended. */
  promotedAtEnd: list('Promoted foes', {}),
  /** The sights for which the witnesses have been called on. */
  witnessed: list('Witnessed', {}),
  ...gmBlowFields,
});

/** What a party's private log folds to. It never leaves the GM's device, but in a backup. */
export type GmRecord = ValueOf<typeof about> & {
  library: Library;
  /** The foes of the encounter who have yet to come in. */
  reserve: (LibraryItem & { count?: number })[];
};

export function gmShape(system: System | undefined): GroupField<GmRecord> {
  const reserve = libraryList(system, 'foes');
  return group('GM', {
    ...about.fields,
    library: libraryShape(system),
    reserve,
  }) as GroupField<GmRecord>;
}
