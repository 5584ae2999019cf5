/** What a failed double costs. */
import { coerce } from '../../../engine/coerce';
import { group, text } from '../../../engine/fields';
import { roll } from '../../../engine/questions';
import type { Prompt } from '../../../engine/status';
import { chooseSet, openTable } from '../../../engine/system/tables';
import { fumbleTable } from '../data/fumbles';
import { traits } from '../data/gear';
import { isDouble } from '../data/terms';
import type { Attempt } from '../rules/tests';
import { checkBleedingOut, loseWounds } from '../rules/wounds';
import { defineAction, type Trait } from '../sheet';

export function fumbleAfter({ passed, rolled }: Attempt, tableSet = ''): Prompt[] {
  return !passed && isDouble(rolled)
    ? [{ label: 'Fumble', action: 'fumble', input: { tableSet } }]
    : [];
}

export const fumble = defineAction({
  label: 'Fumble',
  time: 'fight',
  input: group('Fumble', { tableSet: text('Table set', { hidden: true }) }),
  *procedure(play, { tableSet }) {
    const table = openTable(play, yield* chooseSet(play, tableSet), 'fumble', fumbleTable);
    if (table.highest === 0) return { id: 'fumble', label: 'Fumble', severity: 2 };
    const { count, sides, bonus } = table.formula;
    const rolled =
      bonus + (yield* roll({ name: 'fumble', label: 'Fumble', dice: { count, sides } }));
    const row = table.rowAt(rolled) ?? fumbleTable.row.initial;
    const verdict = { id: `fumble ${row.upTo}`, label: row.name || 'Fumble' };
    play.note(`${table.source}: rolled ${rolled}`, verdict);
    play.gain(fumbleTable.effectsOf(row), 3);

    loseWounds(play, row.wounds);
    checkBleedingOut(play);
    if (row.penalty > 0 || row.lingers) {
      // The end of this round counts as one.
      const trait = {
        name: row.name,
        lasts: 'rounds',
        duration: 2,
        modifier: -row.penalty,
        reminder: row.note,
        remindOn: 'turn',
      };
      play.sheet.traits.push(coerce(traits.item, { ...trait, id: play.newId() }) as Trait);
    }
    return { ...verdict, severity: 2, story: row.story || undefined };
  },
});
