import { choice, group, integer } from '../../engine/fields';
import { defineFoes } from '../../engine/system';
import { categoryName } from './data/terms';
import { covering } from './outfit';
import { OUT_AT_WORDS, type Sheet } from './sheet';

const ELITE_OUT_AT = 4;

export const foes = defineFoes({
  input: group('Foes', {
    bonus: integer('TB', { initial: 3, min: 1, max: 9 }),
    armour: integer('Armour', { max: 99 }),
    skill: integer('Attack skill', { initial: 30, max: 200, hint: '0 for no attack roll.' }),
    strength: integer('Strength Bonus', { initial: 3, max: 20, rare: true }),
    agility: integer('Agility', { initial: 30, max: 200, rare: true }),
    rank: choice('Rank', { mook: 'Mook', elite: 'Elite', master: 'Master' }),
    outAt: integer('Mooks are out at', { initial: 2, min: 1, max: 3, words: OUT_AT_WORDS }),
    nature: choice('Nature', { mortal: 'Mortal', daemon: 'Daemon', khorne: 'Daemon of Khorne' }),
  }),
  build: ({ bonus, armour, rank, outAt, nature, skill, strength, agility }) => ({
    // The middle of the band, so that a first point of Toughness damage does not lower TB.
    T: bonus * 10 + 5,
    armour: covering(armour),
    CC: skill,
    RC: skill,
    S: strength * 10,
    Ag: agility,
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
