import { flag, group, type ValueOf } from '../../engine/fields';

export const houseRules = group('House rules', {
  deflection: flag('Armour can deflect', {
    initial: true,
    hint: 'The victim may give up an armour point at the location to avoid a Critical Wound. Off, every Critical Wound lands.',
  }),
});

export type Options = ValueOf<typeof houseRules>;
