import { choice, group, type ValueOf } from '../../engine/fields';

export const houseRules = group('House rules', {
  extremes: choice(
    '+4 and −4 in a test mean',
    { dice: 'The dice themselves', margin: 'The margin' },
    {
      hint: 'By the dice, each comes once in 81 Death or Consciousness Tests, whatever the total. By the margin, they are beating or missing the difficulty by 4 or more, so a Critical wound often kills outright.',
    },
  ),
});

export type Options = ValueOf<typeof houseRules>;
