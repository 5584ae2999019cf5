import { group, integer } from '../../engine/fields';
import { commonFields } from '../../engine/fight';
import { defineFoes } from '../../engine/system';
import { DEADLY, LEVEL_NAMES, SERIOUS, type Level } from './data/terms';
import { MOST_ATTRIBUTE, OUT_AT_WORDS, type Sheet } from './sheet';

const attribute = { initial: 5, min: 1, max: MOST_ATTRIBUTE };

export const foes = defineFoes({
  input: group('Foes', {
    CON: integer('CON', attribute),
    STR: integer('STR', attribute),
    AGL: integer('AGL', { ...attribute, rare: true }),
    WILL: integer('WILL', attribute),
    outAt: integer('Out of the fight at', { initial: SERIOUS, max: DEADLY, words: OUT_AT_WORDS }),
    fourLegged: { ...commonFields.fourLegged, rare: true },
  }),
  build: (input) => input,
  describe: ({ outAt }: Sheet) =>
    outAt > 0 ? `Out at ${LEVEL_NAMES[outAt as Level]}` : 'Fight to the end',
  promote: () => ({ outAt: 0 }),
});
