import { flag, group, type ValueOf } from '../../engine/fields';

export const houseRules = group('House rules', {
  injuryLimit: flag('Injuries run out', {
    initial: true,
    hint: 'In one fight, the second Injury of a kind spares less damage and the third kills. Off, every Injury counts as a first.',
  }),
});

export type Options = ValueOf<typeof houseRules>;
