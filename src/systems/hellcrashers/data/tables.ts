/** The starter Injury tables. They are this app's own: the game's are not published with its rules. */
import { choice, group, integer, type ValueOf } from '../../../engine/fields';
import { inOrder, rowHeading, type Table } from '../../../engine/system/tables';
import { counted } from '../../../engine/words';
import { MENDING_NAMES, ROLL_NAMES, type InjuryKind } from './terms';
import { handicapInWords } from './words';

export const handicap = {
  dice: integer('Dice off', { max: 9 }),
  from: choice('Rolls affected', ROLL_NAMES),
};

const severeFields = {
  ...rowHeading('Roll'),
  ...handicap,
  rounds: integer('Rounds out', {
    max: 99,
    hint: 'Whole rounds lost before the first try to rally.',
  }),
};
const severeRow = group('Severe Injury', severeFields);
const moderateRow = group('Moderate Injury', {
  ...severeFields,
  unit: choice('Heals in', MENDING_NAMES, { hint: 'It takes 2d6 of these.' }),
});

export type InjuryRow = ValueOf<typeof severeRow> & Partial<ValueOf<typeof moderateRow>>;

// prettier-ignore
const moderate: Partial<InjuryRow>[] = [
  { name: 'Split lip', story: 'Blood on the teeth, and every word comes out thick.', dice: 1, from: 'talking', unit: 'hours' },
  { name: 'Ringing ears', story: 'The world goes far away behind one high, thin note.', dice: 1, from: 'senses', unit: 'hours' },
  { name: 'Dead leg', story: 'The thigh knots up and will not take any weight.', dice: 1, from: 'moving', unit: 'hours' },
  { name: 'Winded', story: 'All the air leaves at once, and comes back in sips.', dice: 1, from: 'all', rounds: 1, unit: 'hours' },
  { name: 'Gashed palm', story: 'The hand opens to the meat. Everything it holds is slick.', dice: 1, from: 'hands', unit: 'days' },
  { name: 'Eye swollen shut', story: 'The brow splits, and the lid puffs up like a plum.', dice: 2, from: 'senses', unit: 'days' },
  { name: 'Wrenched knee', story: 'Something pops sideways and does not quite go back.', dice: 2, from: 'moving', unit: 'days' },
  { name: 'Concussion', story: 'A white flash, a taste of coins, and a minute gone missing.', dice: 2, from: 'thinking', rounds: 1, unit: 'days' },
  { name: 'Cracked jaw', story: 'The teeth no longer meet where they used to.', dice: 2, from: 'talking', unit: 'weeks' },
  { name: 'Broken wrist', story: 'A green-stick snap, and the hand hangs wrong.', dice: 2, from: 'hands', unit: 'weeks' },
  { name: 'Broken ankle', story: 'The foot turns further than a foot can.', dice: 3, from: 'moving', rounds: 1, unit: 'weeks' },
  { name: 'Broken ribs', story: 'Each breath grates like a boot on gravel.', dice: 1, from: 'all', rounds: 1, unit: 'weeks' },
];

// prettier-ignore
const severe: Partial<InjuryRow>[] = [
  { name: 'Ruined face', story: 'Laid open from ear to lip. Strangers will always look twice.', dice: 1, from: 'talking' },
  { name: 'Lost ear', story: 'Torn away, and the hearing on that side with it.', dice: 1, from: 'senses' },
  { name: 'Lost fingers', story: 'Two of them, gone at the knuckle before it even hurts.', dice: 1, from: 'hands' },
  { name: 'Severed tendon', story: 'It parts like a cable, and the limp is for life.', dice: 1, from: 'moving' },
  { name: 'Crushed throat', story: 'What is left of the voice is a dry rasp.', dice: 2, from: 'talking', rounds: 1 },
  { name: 'Lost eye', story: 'Half the world goes red, then goes out.', dice: 2, from: 'senses', rounds: 1 },
  { name: 'Shattered knee', story: 'The joint is a bag of gravel. It will set stiff.', dice: 2, from: 'moving', rounds: 1 },
  { name: 'Fractured skull', story: 'Names and numbers leak out through the crack.', dice: 2, from: 'thinking', rounds: 2 },
  { name: 'Lost hand', story: 'It lies a little way off, still holding on.', dice: 3, from: 'hands', rounds: 2 },
  { name: 'Lost leg', story: 'Nothing below the knee is worth saving.', dice: 3, from: 'moving', rounds: 2 },
  { name: 'Ruined lung', story: 'Pink froth, and never a full breath again.', dice: 1, from: 'all', rounds: 2 },
  { name: 'Broken back', story: 'A wet crack, low down. Every move from now on is paid for.', dice: 2, from: 'all', rounds: 3 },
];

function effectsOf(row: InjuryRow): string {
  const effects = [
    handicapInWords(row),
    row.rounds > 0 && `Loses ${counted(row.rounds, 'more round')}`,
    row.unit ? `Heals in 2d6 ${row.unit}` : 'Permanent',
  ];
  return `${effects.filter(Boolean).join('. ')}. ${row.note}`.trim();
}

const shared = {
  losses: ['dice'],
  effectsOf,
};

export const tables: Record<InjuryKind, Table<InjuryRow>> = {
  moderate: { ...shared, label: 'Moderate Injuries', row: moderateRow, starter: inOrder(moderate) },
  severe: { ...shared, label: 'Severe Injuries', row: severeRow, starter: inOrder(severe) },
};
