/** What a row of a Critical Wound table can do. */
import { amount, choice, flag, group, mapValues, text, whole } from '../../../engine/fields';
import type { ValueOf } from '../../../engine/fields';
import { rowHeading } from '../../../engine/tables';
import { CONDITION_NAMES, TEST_NAMES } from './terms';

/** The part of a row that stays with the Critical Wound. */
export const lastingFields = {
  penalty: whole('Penalty', { max: 100, hint: 'Taken off tests until it heals.' }),
  tests: choice('Tests affected', TEST_NAMES),
  surgery: flag('Needs surgery', { hint: 'Its days do not start until then.' }),
  permanent: flag('Permanent', { hint: 'The penalty stays after it has healed.' }),
};

export const criticalRow = group('Critical Wound', {
  ...rowHeading('Value'),
  wounds: whole('Wounds', { max: 99 }),
  ...mapValues(CONDITION_NAMES, (name) => whole(name, { max: 99 })),
  other: text('Other condition', { maxLength: 40, hint: 'Gives one stack of it.' }),
  prone: flag('Prone'),
  unconscious: flag('Unconscious'),
  days: amount('Days to heal'),
  ...lastingFields,
  kills: flag('Kills'),
});

export type CriticalRow = ValueOf<typeof criticalRow>;
