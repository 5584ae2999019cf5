import { choice, flag, group, integer, list, opaque, optional, text } from '../../engine/fields';
import { nameField } from './character';
import { MOST_COUNTED } from './time';

/** All that a phone knows of one foe in a group that is shown. Its id is the foe's handle. */
export const shownFoeList = list('Foes', {
  number: integer('Number', { max: 99_999 }),
  size: optional(integer('Size', { min: -99 })),
  state: choice('State', { up: 'Up', hurt: 'Hurt', down: 'Down' }),
});

/** Empty and 0 where there is no fight. */
const roundFields = { fight: text('Fight'), round: integer('Round', { max: MOST_COUNTED }) };

const blowList = list('Blows', {
  /** A member's log, or a foe's handle. Empty for a hit that was typed. */
  attacker: text('Attacker'),
  by: group('By', { attacker: nameField, weapon: nameField }),
  /** Each target, and what is coming at them. It is cleared by the answer. */
  aimed: opaque('Aimed'),
  passesOn: flag('Passes on'),
  isBlast: flag('Blast'),
  /** When it was struck, and the place whose turn it was. */
  ...roundFields,
  turn: text('Turn'),
});

/** Each has the id of its blow. One whose blow is gone has yet to be taken back. */
const answerList = list('Answers', {
  /** "Cultists 2: down". */
  outcome: text('Outcome', { maxLength: 500 }),
  /** What it wrote on the sheets, each by a member's log or a foe's handle. */
  events: list('Events', { target: text('Target'), event: text('Event') }),
});

/** Blows that cross from one device to another, in the party's record. */
export const blowFields = { blows: blowList, answers: answerList };

/** The GM's own notes on attacks. */
export const gmBlowFields = {
  /** Each id is an attacker's log or, for a typed hit, names its target. */
  attacked: list('Attacked', roundFields),
};
