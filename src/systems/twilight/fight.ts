/** Weapons and turn order. */
import { formulaInWords } from '../../engine/amount';
import type { Attacks } from '../../engine/attacks';
import type { Initiative } from '../../engine/fight';
import { incapacitatedBy } from '../shared/incapacity';
import { LOCATION_NAMES, type Location } from './data/terms';
import type { Options } from './options';
import { initiative as initiativePenalty, isDeadlyWounded, natural } from './rules/character';
import type { Sheet } from './sheet';

export const attacks: Attacks<Sheet, Options, Sheet['weapons'][number]> = {
  describe: ({ damage, stun }) => `${damage}${stun ? ' stun' : ''}`,
  hitWith: ({ damage, stun }) => ({ damage, stun }),
  hitInWords: ({ location = 'chest', damage = 0, stun }) =>
    `${LOCATION_NAMES[location as Location]}: ${formulaInWords(damage as number | string)} ${stun ? 'stun' : 'damage'}`,
  whyNot(sheet, options) {
    const isSpent = isDeadlyWounded(sheet, options) && sheet.lastAction !== 'allowed';
    return incapacitatedBy(sheet) ?? (isSpent ? 'A Deadly wound allows no actions' : undefined);
  },
};

export const initiative: Initiative<Sheet, Options> = {
  hint: 'The Initiative rating. The wound or stun level comes off it each round',
  base: 'typed',
  value: (rating, sheet, options) => rating + initiativePenalty(sheet, options),
  tieBreak: (sheet) => natural(sheet, 'AGL'),
  changesEachRound: true,
};
