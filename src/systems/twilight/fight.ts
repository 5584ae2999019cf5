/** Weapons and turn order. */
import type { Attacks, Initiative } from '../../engine/fight';
import type { Options } from './options';
import { initiative as initiativePenalty, natural } from './rules/character';
import type { Sheet } from './sheet';

export const attacks: Attacks<Sheet, Options, Sheet['weapons'][number]> = {
  describe: ({ damage, stun }) => `${damage}${stun ? ' stun' : ''}`,
  hitWith: ({ damage, stun }) => ({ damage, stun }),
};

export const initiative: Initiative<Sheet, Options> = {
  hint: 'The Initiative rating. The wound or stun level comes off it each round',
  base: 'typed',
  value: (rating, sheet, options) => rating + initiativePenalty(sheet, options),
  tieBreak: (sheet) => natural(sheet, 'AGL'),
  changesEachRound: true,
};
