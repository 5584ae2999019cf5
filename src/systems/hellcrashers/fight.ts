import { keysOf } from '../../engine/fields';
import type { Attacks } from '../../engine/attacks';
import { coerce } from '../../engine/coerce';
import { counted } from '../../engine/words';
import { incapacitatedBy } from '../shared/incapacity';
import { WEAPONS } from './data/terms';
import { diceInWords } from './data/words';
import type { Options } from './options';
import { hitInput } from './rules/hit';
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
  hitInWords(given) {
    const { successes, rating, firearm, damage } = coerce(hitInput, given);
    const force =
      successes > 0
        ? `${counted(successes, 'success', 'successes')}, rating ${rating}`
        : `${damage} damage`;
    return firearm ? `${force}, firearm` : force;
  },
  veiled: (blow) => ({
    ...blow,
    hits: blow.hits.map((given) => {
      const { successes, rating, firearm, calledShot } = coerce(hitInput, given);
      return { weapon: 'other', damage: rating * successes, firearm, calledShot };
    }),
  }),
  whyNot: (sheet) => incapacitatedBy(sheet) ?? (sheet.outOfAction ? 'Out of action' : undefined),
  modes: ({ pool }) =>
    pool > 0
      ? [
          {
            id: 'attack',
            label: 'Attack',
            action: 'rollDice',
            input: { pool, kind: 'hands', isAttack: true },
          },
        ]
      : [],
};
