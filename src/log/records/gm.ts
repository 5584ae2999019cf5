import { flag, group, list, opaque, text, type ValueOf } from '../../engine/fields';
import { nameField } from './character';
import { storedEncounters, storedFoes } from './encounters';
import { initiativeFields } from './party';

export const MOST_NOTES = 20_000;

/** What a party's private log folds to. It never leaves the GM's device, but in a backup. */
export const gmShape = group('GM', {
  notes: text('Notes', { maxLength: MOST_NOTES }),
  /** The order of the cards. Each id is a character's log. */
  seats: list('Seats', {}),
  groups: list('Groups of foes', { name: nameField, shown: flag('Shown to the players') }),
  /** For each of the foes' places in the turn order. The phones are told only the positions. */
  initiatives: list('Initiatives', initiativeFields),
  templates: list('Templates', storedFoes),
  encounters: storedEncounters,
  /** The name of the encounter that is being fought, and its foes who have yet to come in. */
  encounter: nameField,
  reserve: list('In reserve', storedFoes),
  /** Weapons that nobody holds. Each `input` has the fields of one of the system's weapons. */
  attacks: list('Saved attacks', { name: nameField, input: opaque('Attack') }),
  /** The promoted foes who were on the board when the last fight ended. */
  promotedAtEnd: list('Promoted foes', {}),
  /** The tests that witnesses have taken or been spared. */
  witnessed: list('Witnessed', {}),
});

export type GmRecord = ValueOf<typeof gmShape>;
