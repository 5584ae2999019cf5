import { group, whole } from '../../engine/fields';
import { defineFoes } from '../../engine/system';
import { DEADLY, LEVEL_NAMES, SERIOUS, type Level } from './data/terms';
import { MOST_ATTRIBUTE, OUT_AT_WORDS, type Sheet } from './sheet';

const attribute = { initial: 5, min: 1, max: MOST_ATTRIBUTE };

export const foes = defineFoes({
  input: group('Foes', {
    CON: whole('CON', attribute),
    STR: whole('STR', attribute),
    AGL: whole('AGL', { ...attribute, rare: true }),
    WILL: whole('WILL', attribute),
    outAt: whole('Out of the fight at', { initial: SERIOUS, max: DEADLY, words: OUT_AT_WORDS }),
  }),
  build: (input) => input,
  describe: ({ outAt }: Sheet) =>
    outAt > 0 ? `Out at ${LEVEL_NAMES[outAt as Level]}` : 'Fight to the end',
  promote: () => ({ outAt: 0 }),
});
