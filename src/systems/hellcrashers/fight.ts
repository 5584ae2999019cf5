import type { Attacks } from '../../engine/fight';
import { diceInWords } from './data/words';
import type { Options } from './options';
import type { Sheet } from './sheet';

export const attacks: Attacks<Sheet, Options, Sheet['weapons'][number]> = {
  describe: ({ rating, firearm, pool }) =>
    [`Rating ${rating}`, firearm && 'firearm', pool > 0 && diceInWords(pool)]
      .filter(Boolean)
      .join(' · '),
  hitWith: ({ rating, firearm, successes }) => ({ weapon: 'other', rating, firearm, successes }),
  modes: ({ pool }) =>
    pool > 0 ? [{ label: 'Attack', action: 'rollDice', input: { pool, kind: 'hands' } }] : [],
};
