/** Conditions that the table gives and takes away. */
import type { Action } from '../../../engine/action';
import { choice, group, noInput, text, integer } from '../../../engine/fields';
import { CONDITIONS, CONDITION_NAMES } from '../data/terms';
import type { Options } from '../options';
import { defineAction, type Sheet } from '../sheet';
import { isAwake, stacksOf, woundsLeft } from './character';
import { closeCriticals } from './criticals';
import { addStacks } from './stacks';
import { checkBleedingOut } from './wounds';

const someStacks = group('Condition', {
  stacks: integer('Stacks', { initial: 1, min: 1, max: 99 }),
  condition: choice('Condition', { ...CONDITION_NAMES, other: 'Other' }),
  name: text('Other condition', { maxLength: 40, hint: 'Its name, such as Entangled.' }),
});

function changing(label: string, sign: 1 | -1): Action<Sheet, Options> {
  return defineAction({
    label,
    menu: 'sheet',
    input: someStacks,
    applies: (sheet) => sign > 0 || stacksOf(sheet).length > 0,
    adjust(input, sheet, changed) {
      if (changed === 'name') return { ...input, condition: 'other' as const };
      const isHeld = input.condition === 'other' || sheet.conditions[input.condition] > 0;
      if (changed !== undefined || sign > 0 || isHeld) return input;
      const condition = CONDITIONS.find((key) => sheet.conditions[key] > 0) ?? ('other' as const);
      return {
        ...input,
        condition,
        name: condition === 'other' ? (sheet.others[0]?.name ?? '') : '',
      };
    },
    procedure(play, { stacks, condition, name }) {
      const named = condition === 'other' ? name.trim() : CONDITION_NAMES[condition];
      if (!named) return { label: 'Name the condition first' };

      const left = addStacks(play, named, sign * stacks);
      checkBleedingOut(play);
      closeCriticals(play);
      return left > 0
        ? { label: `${named} ${left}`, severity: 3 }
        : { label: `Not ${named}`, severity: 0, succeeded: true };
    },
  });
}

export const gainCondition = changing('Gain a condition', 1);
export const loseCondition = changing('Lose a condition', -1);

export function canStand(sheet: Sheet): boolean {
  return sheet.prone && isAwake(sheet) && woundsLeft(sheet) > 0;
}

export const standUp = defineAction({
  label: 'Stand up',
  input: noInput,
  applies: canStand,
  procedure({ sheet }) {
    sheet.prone = false;
    return { label: 'Standing', severity: 0 };
  },
});

export const wake = defineAction({
  label: 'Wake up',
  hint: 'For someone knocked out who still has Wounds. The GM says when.',
  menu: 'sheet',
  input: noInput,
  applies: (sheet) => sheet.unconscious && woundsLeft(sheet) > 0,
  procedure({ sheet }) {
    sheet.unconscious = false;
    return { label: 'Awake', severity: 0 };
  },
});
