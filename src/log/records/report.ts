/**
 * What a casualty report needs that the characters' own logs do not hold. A party's record keeps
 * only the latest of each, so that it does not grow. Those of earlier fights are read from its log.
 */
import { flag, group, integer, list, optional, text, type ValueOf } from '../../engine/fields';
import { nameField } from './character';
import { MOST_COUNTED } from './time';

const count = integer('Count', { max: MOST_COUNTED });

/** A text is empty where it is not known. */
const toldHit = group('Hit', {
  attacker: nameField,
  weapon: nameField,
  damage: count,
  /** Empty for a foe whom the players were not shown. */
  target: nameField,
  place: text('Place'),
});

/** All that the players are told of the foes of one fight. */
const foesToll = group('Foes', {
  fight: text('Fight'),
  shown: list('Groups shown', { name: nameField }),
  down: count,
  surrendered: count,
  /** A name is empty for a foe whom the players were not shown. */
  fled: list('Fled', { name: nameField, isHurt: flag('Hurt') }),
  lastRound: count,
  hardestHit: optional(toldHit),
});

export const reportFields = {
  foesToll: optional(foesToll),
  fightName: optional(group('Name of a fight', { fight: text('Fight'), name: nameField })),
};

export type ToldHit = ValueOf<typeof toldHit>;
export type FoesToll = ValueOf<typeof foesToll>;
