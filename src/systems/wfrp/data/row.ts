/** What a row of a Critical Wound table can do. */
import {
  amount,
  choice,
  flag,
  group,
  keysOf,
  mapValues,
  text,
  integer,
} from '../../../engine/fields';
import type { ValueOf } from '../../../engine/fields';
import { rowHeading } from '../../../engine/system/tables';
import { counted } from '../../../engine/words';
import { TEST_NAMES, WOUND_CONDITION_NAMES, stacksInWords, type Stacks } from './terms';

/** Groups' spreadsheets hold these words, so they must not change. */
const TESTS_AFFECTED = {
  all: 'All tests',
  moving: 'Moving',
  hands: 'Using that arm',
  effort: 'Hard effort',
  senses: 'Noticing',
  talking: 'Talking',
};

/** The part of a row that stays with the Critical Wound. */
export const lastingFields = {
  penalty: integer('Penalty', { max: 100, hint: 'Taken off tests until it heals.' }),
  tests: choice('Tests affected', TESTS_AFFECTED),
  surgery: flag('Needs surgery', { hint: 'Its days do not start until then.' }),
  permanent: flag('Permanent', { hint: 'The penalty stays after it has healed.' }),
};

export const criticalRow = group('Critical Wound', {
  ...rowHeading('Value'),
  wounds: integer('Wounds', { max: 99 }),
  ...mapValues(WOUND_CONDITION_NAMES, (name) => integer(name, { max: 99 })),
  other: text('Other condition', { maxLength: 40, hint: 'Gives one stack of it.' }),
  prone: flag('Prone'),
  unconscious: flag('Unconscious'),
  days: amount('Days to heal'),
  ...lastingFields,
  kills: flag('Kills'),
});

export type CriticalRow = ValueOf<typeof criticalRow>;

export function conditionsOf(row: CriticalRow): Stacks[] {
  return [
    ...keysOf(WOUND_CONDITION_NAMES).map((id) => ({ id, stacks: row[id] })),
    { id: row.other.trim(), stacks: 1 },
  ].filter(({ id, stacks }) => id && stacks > 0);
}

export function penaltyInWords(hurt: Pick<CriticalRow, 'penalty' | 'tests' | 'permanent'>): string {
  return `${TEST_NAMES[hurt.tests]} −${hurt.penalty}${hurt.permanent ? ' for good' : ''}`;
}

export function rowInWords(row: CriticalRow): string {
  if (row.kills) return 'Dead.';
  const days = typeof row.days === 'number' ? counted(row.days, 'day') : `${row.days} days`;
  const atOnce = [
    row.wounds > 0 && counted(row.wounds, 'Wound'),
    ...conditionsOf(row).map(stacksInWords),
    row.prone && 'Prone',
    row.unconscious && 'Unconscious',
  ];
  const sentences = [
    atOnce.filter(Boolean).join(', '),
    row.penalty > 0 && penaltyInWords(row),
    row.surgery && 'Needs surgery',
    row.days !== 0 && `Heals in ${days}`,
  ];
  const applied = sentences.filter(Boolean).map((sentence) => `${sentence}.`);
  return [...applied, row.note].join(' ').trim() || 'No further effect.';
}
