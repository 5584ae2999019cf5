import { choice, group, mapValues, integer, type Data } from '../../engine/fields';
import { defineFoes } from '../../engine/system';
import { LOCATION_NAMES, categoryName } from './data/terms';
import { OUT_AT_WORDS, type Sheet } from './sheet';

const ELITE_OUT_AT = 4;

/** The same DV everywhere, against everything but Warp. */
export function evenArmour(value: number): Data {
  return mapValues(LOCATION_NAMES, () => ({ E: value, I: value, R: value, X: value }));
}

export const foes = defineFoes({
  input: group('Foes', {
    bonus: integer('TB', { initial: 3, min: 1, max: 9 }),
    armour: integer('Armour', { max: 99 }),
    rank: choice('Rank', { mook: 'Mook', elite: 'Elite', master: 'Master' }),
    outAt: integer('Mooks are out at', { initial: 2, min: 1, max: 3, words: OUT_AT_WORDS }),
    nature: choice('Nature', { mortal: 'Mortal', daemon: 'Daemon', khorne: 'Daemon of Khorne' }),
  }),
  build: ({ bonus, armour, rank, outAt, nature }) => ({
    // The middle of the band, so that a first point of Toughness damage does not lower TB.
    T: bonus * 10 + 5,
    armour: evenArmour(armour),
    outAt: { mook: outAt, elite: ELITE_OUT_AT, master: 0 }[rank],
    daemonic: nature !== 'mortal',
    khorne: nature === 'khorne',
  }),
  describe({ outAt, daemonic }: Sheet) {
    const rank = outAt === 0 ? 'Masters' : outAt === ELITE_OUT_AT ? 'Elites' : 'Mooks';
    return [rank, daemonic && 'daemonic', outAt > 0 && `out at ${categoryName(outAt)}`]
      .filter(Boolean)
      .join(', ');
  },
  promote: () => ({ outAt: 0 }),
});
