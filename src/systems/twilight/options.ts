import { choice, group, type ValueOf } from '../../engine/fields';

export const houseRules = group('House rules', {
  bands: choice(
    'The multiples of base hit points are',
    { floors: 'Where a level starts', ceilings: 'Where a level ends' },
    {
      hint: 'Where it starts: Light begins at 1 × base, and less than that has no effect. Where it ends: one point is Light, Moderate is over 1 ×, Serious over 2 × and Critical over 3 ×, which is harsher. Deadly begins at 5 × either way.',
    },
  ),
});

export type Options = ValueOf<typeof houseRules>;
