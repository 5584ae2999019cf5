import { flag, group, integer, type ValueOf } from '../../engine/fields';

export const houseRules = group('House rules', {
  deflection: flag('Armour can deflect', {
    initial: true,
    hint: 'The victim may give up an armour point at the location to avoid a Critical Wound. Off, every Critical Wound lands.',
  }),
  countsAdvantage: flag('Advantage counts itself', {
    initial: true,
    hint: 'Off, it is raised and lowered by hand, and only the end of a fight clears it.',
  }),
  mostAdvantage: integer('Most Advantage', { max: 99, hint: 'With 0 there is no limit.' }),
});

export type Options = ValueOf<typeof houseRules>;
