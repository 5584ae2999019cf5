import { choice, group, integer } from '../../engine/fields';
import { commonFields, fearField } from '../../engine/fight';
import { defineFoes } from '../../engine/system';
import { listOf } from '../shared/bestiary';
import { HUMAN_SIZE, SIZE_WORDS, categoryName } from './data/terms';
import { covering } from './outfit';
import { OUT_AT_WORDS, sizeField, type Sheet } from './sheet';

const ELITE_OUT_AT = 4;
const rare = true;

export const foes = defineFoes({
  input: group('Foes', {
    bonus: integer('TB', { initial: 3, min: 1, max: 9 }),
    armour: integer('Armour', { max: 99 }),
    skill: integer('Attack skill', { initial: 30, max: 200, hint: '0 for no attack roll.' }),
    rank: choice('Rank', { mook: 'Mook', elite: 'Elite', master: 'Master' }),
    outAt: integer('Mooks are out at', {
      initial: 2,
      min: 1,
      max: 3,
      words: OUT_AT_WORDS,
      when: ({ rank }) => rank === 'mook',
    }),
    reaction: integer('Reaction skill', {
      min: -20,
      max: 99,
      hint: 'Their training in Dodge and Parry: −20 untrained, then 0 to 30.',
      when: ({ rank }) => rank !== 'mook',
    }),
    strength: integer('Strength Bonus', { initial: 3, max: 20, rare }),
    agility: integer('Agility', { initial: 30, max: 200, rare }),
    willpower: integer('Willpower', { initial: 30, max: 200, rare }),
    extraTB: integer('Unnatural Toughness', { max: 8, rare, hint: 'Added to TB.' }),
    fear: { ...fearField, rare },
    regeneration: integer('Regeneration', {
      max: 99,
      rare,
      hint: 'Healed by Toughness, each turn.',
    }),
    size: { ...sizeField, rare },
    nature: choice(
      'Nature',
      { mortal: 'Mortal', daemon: 'Daemon', khorne: 'Daemon of Khorne' },
      { rare },
    ),
    fourLegged: { ...commonFields.fourLegged, rare },
  }),
  build: ({ bonus, armour, rank, outAt, nature, skill, reaction, regeneration, ...rest }) => ({
    // The middle of the band, so that a first point of Toughness damage does not lower TB.
    T: bonus * 10 + 5,
    armour: covering(armour),
    CC: skill,
    RC: skill,
    S: rest.strength * 10,
    Ag: rest.agility,
    WP: rest.willpower,
    dodge: reaction,
    parry: reaction,
    extraTB: rest.extraTB,
    size: rest.size,
    fear: rest.fear,
    fourLegged: rest.fourLegged,
    traits: regeneration > 0 ? listOf({ name: 'Regeneration', kind: 'talent', regeneration }) : [],
    outAt: { mook: outAt, elite: ELITE_OUT_AT, master: 0 }[rank],
    daemonic: nature !== 'mortal',
    khorne: nature === 'khorne',
  }),
  describe({ outAt, daemonic, size, fear }: Sheet) {
    const rank = outAt === 0 ? 'Masters' : outAt === ELITE_OUT_AT ? 'Elites' : 'Mooks';
    return [
      rank,
      daemonic && 'daemonic',
      size !== HUMAN_SIZE && SIZE_WORDS[size],
      fear > 0 && `Fear ${fear}`,
      outAt > 0 && `out at ${categoryName(outAt)}`,
    ]
      .filter(Boolean)
      .join(', ');
  },
  promote: () => ({ outAt: 0 }),
});
