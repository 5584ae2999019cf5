import { keysOf } from '../../engine/fields';
import type { Attacks } from '../../engine/fight';
import { WEAPONS } from './data/terms';
import { diceInWords } from './data/words';
import type { Options } from './options';
import type { Sheet } from './sheet';

export const attacks: Attacks<Sheet, Options, Sheet['weapons'][number]> = {
  describe: ({ rating, firearm, pool }) =>
    [`Rating ${rating}`, firearm && 'firearm', pool > 0 && diceInWords(pool)]
      .filter(Boolean)
      .join(' · '),
  hitWith({ name, rating, firearm, successes }) {
    const usual = keysOf(WEAPONS).find(
      (key) => WEAPONS[key].name === name && WEAPONS[key].rating === rating,
    );
    return { weapon: usual ?? 'other', rating, firearm, successes };
  },
  modes: ({ pool }) =>
    pool > 0
      ? [{ label: 'Attack', action: 'rollDice', input: { pool, kind: 'hands', isAttack: true } }]
      : [],
};
