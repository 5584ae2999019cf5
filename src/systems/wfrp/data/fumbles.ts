/** The starter Fumble table. */
import { flag, group, integer, type ValueOf } from '../../../engine/fields';
import { rowHeading, type Table } from '../../../engine/system/tables';
import { counted } from '../../../engine/words';

const fumbleRow = group('Fumble', {
  ...rowHeading('Roll'),
  wounds: integer('Wounds', { max: 99, hint: 'Toughness and armour take nothing off.' }),
  penalty: integer('Penalty', { max: 99, hint: 'Taken off all tests until the next round ends.' }),
  lingers: flag('Next round', { hint: 'Its other effects are shown on their next turn.' }),
});
type FumbleRow = ValueOf<typeof fumbleRow>;

// prettier-ignore
const starter: Partial<FumbleRow>[] = [
  { upTo: 20, name: 'Own blood', story: 'The weapon comes round and finds its owner.', wounds: 1 },
  { upTo: 40, name: 'Damaged weapon', story: 'It meets a stone, and comes off worse.', note: 'The weapon is damaged.' },
  { upTo: 60, name: 'Off balance', story: 'The swing carries them half way round.', penalty: 10 },
  { upTo: 70, name: 'Tangled feet', story: 'One boot lands on the other.', note: 'No move next round.', lingers: true },
  { upTo: 80, name: 'Lost grip', story: 'They juggle the weapon, and only just keep it.', note: 'No action next round.', lingers: true },
  { upTo: 90, name: 'Torn muscle', story: 'Something gives, with a sound like wet cloth.', note: 'A muscle is torn.' },
  { upTo: 100, name: 'Wrong target', story: 'A friend steps in at the worst moment.', note: 'An ally within reach is hit.' },
];

export const fumbleTable: Table<FumbleRow> = {
  label: 'Fumble',
  hint: 'Rolled after a failed double on an attack, or on a defence with Melee.',
  losses: ['wounds', 'penalty'],
  row: fumbleRow,
  starter: starter as FumbleRow[],
  effectsOf: ({ wounds, penalty, note }) =>
    [
      wounds > 0 && `Lose ${counted(wounds, 'Wound')}.`,
      penalty > 0 && `−${penalty} next round.`,
      note,
    ]
      .filter(Boolean)
      .join(' ') || 'No further effect.',
};
