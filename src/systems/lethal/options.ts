import { choice, flag, group, integer, type ValueOf } from '../../engine/fields';

export const houseRules = group('House rules', {
  words: choice(
    'Words',
    { author: 'CC and RC', sheet: 'WS and BS' },
    {
      hint: 'The author writes Close Combat, Ranged Combat and Action Points. Most players’ sheets have Weapon Skill, Ballistic Skill and actions. No rule changes.',
    },
  ),
  degrees: choice(
    'Degrees of Success',
    { tens: '2nd edition', marginPlusOne: 'Only War', margin: '1st edition' },
    {
      hint: '2nd edition: 1, plus the tens of the target, less the tens of the roll. Only War: 1, plus one for each full 10 under the target. 1st edition: one for each full 10 under, so a bare pass resists nothing.',
    },
  ),
  armourAidsResist: flag('Armour helps to resist', {
    initial: true,
    hint: 'The armour, shield and cover that met the hit add to the Resist Injury Test. Off, armour only takes away damage.',
  }),
  penaltyOnResist: flag('Penalties hinder resisting', {
    initial: true,
    hint: 'Dazed and Fatigue count against the Resist Injury Test. Off, the hurt spiral down more slowly.',
  }),
  armourWear: flag('Armour wears down', {
    initial: true,
    hint: 'A bad hit strips DV from its location, against its damage type. Off, armour never needs repair.',
  }),
  effectsFrom: choice(
    'Effects come from',
    { status: 'The new status', hit: 'The hit alone' },
    {
      hint: 'By the new status, a light hit on someone badly hurt can take off a limb. By the hit alone, the track still climbs but a light hit has light effects.',
    },
  ),
  stackingKills: flag('Stacked injuries kill', {
    initial: true,
    hint: 'Injuries that add up to 6 are death. Off, they stop at Crippling, and it takes one Lethal hit or Fatigue to kill.',
  }),
  damageLowersTB: flag('Toughness damage lowers TB', {
    initial: true,
    hint: 'Toughness Bonus follows current Toughness. Off, it stays what it was when unhurt.',
  }),
  everyDeathShocks: flag('Every death calls for a test', {
    hint: 'Witnesses test Willpower when a character or a master dies. On, they do for a mook or an elite too.',
  }),
  minimumHeal: integer('A passed healing test restores', {
    max: 1,
    words: { 0: 'What the sum gives', 1: 'At least 1' },
    hint: 'By the sum, a bad injury can eat a whole success. With at least 1, every pass helps a little.',
  }),
});

export type Options = ValueOf<typeof houseRules>;
