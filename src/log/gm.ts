import { group, list, opaque, text, integer, type ValueOf } from '../engine/fields';
import { nameField } from './character';

export const MOST_FOES = 1000;
export const MOST_NOTES = 20_000;

/** What a party's private log folds to. It never leaves the GM's device, but in a backup. */
export const gmShape = group('GM', {
  notes: text('Notes', { maxLength: MOST_NOTES }),
  /** The order of the cards. Each id is a character's log. */
  seats: list('Seats', {}),
  groups: list('Groups of foes', { name: nameField }),
  /** Each `input` is for the system's foe form. */
  templates: list('Templates', {
    name: nameField,
    count: integer('How many', { min: 1, max: MOST_FOES }),
    input: opaque('Foes'),
  }),
  /** Each `input` is for the system's hit, without a location. */
  attacks: list('Saved attacks', { name: nameField, input: opaque('Attack') }),
  /** The tests that witnesses have taken or been spared. */
  witnessed: list('Witnessed', {}),
});

export type GmRecord = ValueOf<typeof gmShape>;
