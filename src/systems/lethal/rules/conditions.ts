/** The rules' own conditions, given or ended outside a hit. */
import { d5 } from '../../../engine/dice';
import { choice, group, integer } from '../../../engine/fields';
import { aside, roll, type Procedure } from '../../../engine/questions';
import type { Prompt } from '../../../engine/status';
import { turnsToCount } from '../../../engine/traits/actions';
import { nameOf } from '../../../engine/traits';
import { counted } from '../../../engine/words';
import { defineAction, type Play, type Sheet } from '../sheet';
import { traitWith } from './character';

const CONDITION_NAMES = {
  stunned: 'Stunned',
  dazed: 'Dazed',
  bleeding: 'Bleeding',
  burning: 'Burning',
  unconscious: 'Unconscious',
};
export type Condition = keyof typeof CONDITION_NAMES;

/** A d5 + 1 that cannot change the verdict: rounds Burning or unconscious, and metres run. */
export function* rollD5PlusOne(play: Play, name: string, label: string): Procedure<number> {
  const rolled = yield* roll({ name, label, detail: '1 is added', dice: d5, grade: aside });
  play.note(`${label}: rolled ${rolled}, + 1`, rolled + 1);
  return rolled + 1;
}

/** Says so in the working, where a trait keeps them from being Stunned. */
export function isStunProof(play: Play): boolean {
  const trait = traitWith(play.sheet, 'stunProof');
  if (trait) play.note(nameOf(trait), 'Cannot be Stunned');
  return trait !== undefined;
}

export function stun(play: Play, turns: number): void {
  if (isStunProof(play)) return;
  const was = play.sheet.stunned;
  play.sheet.stunned = Math.max(was, turnsToCount(play, turns));
  // Two stuns do not add up, as two chips that both said "Stunned" would suggest.
  if (was === 0) play.gain(`Stunned · ${counted(turns, 'turn')}`, 4);
  else if (play.sheet.stunned > was) play.gain(`Stunned rises to ${counted(turns, 'turn')}`, 4);
  else play.note(`Stunned for ${counted(turns, 'turn')}`, 'Adds nothing');
}

/** With no turn order, only the table knows whether this round's turn is still to be lost. */
export function offerActed(sheet: Sheet): Prompt[] {
  const losesTurns = !sheet.turnCounted && (sheet.dazed > 0 || sheet.stunned > 0);
  return losesTurns ? [{ label: 'Had already acted', action: 'markActed' }] : [];
}

export const gainCondition = defineAction({
  label: 'Add a condition',
  input: group('Condition', {
    amount: integer('How much', { min: 1, max: 99, hint: 'Turns, rounds or the Bleeding rate.' }),
    condition: choice('Condition', CONDITION_NAMES),
  }),
  title: ({ condition }) => `Gains ${CONDITION_NAMES[condition]}`,
  procedure(play, { amount, condition }) {
    const { sheet } = play;
    const name = CONDITION_NAMES[condition];
    if (condition === 'stunned' && isStunProof(play)) {
      return { id: 'cannotBeStunned', label: 'Cannot be Stunned', severity: 0 };
    }
    if (condition === 'bleeding') {
      sheet.bleeding += amount;
      play.gain(`Bleeding +${amount}`, 5);
      return { id: condition, label: name, severity: 5 };
    }
    if (condition === 'burning' && sheet.burning === 0) sheet.fires += 1;
    const isByTurn = condition === 'stunned' || condition === 'dazed';
    sheet[condition] = Math.max(sheet[condition], isByTurn ? turnsToCount(play, amount) : amount);
    play.gain(`${name} · ${counted(sheet[condition], isByTurn ? 'turn' : 'round')}`, 4);
    return { id: condition, label: name, severity: 4, offers: isByTurn ? offerActed(sheet) : [] };
  },
});

export const loseCondition = defineAction({
  label: 'Remove a condition',
  input: group('Condition', { condition: choice('Condition', CONDITION_NAMES, { hidden: true }) }),
  title: ({ condition }) => `${CONDITION_NAMES[condition]} removed`,
  procedure({ sheet }, { condition }) {
    sheet[condition] = 0;
    if (condition === 'unconscious')
      Object.assign(sheet, { unconsciousMinutes: 0, outOfFight: false });
    return { id: 'removed', label: 'Removed', severity: 0 };
  },
});
