/** Conditions that the table gives and takes away. */
import type { Verdict } from '../../../engine/action';
import { choice, group, noInput, text, integer, type ValueOf } from '../../../engine/fields';
import { CONDITIONS, CONDITION_NAMES, conditionName, stacksInWords } from '../data/terms';
import { defineAction, type Sheet } from '../sheet';
import { isAwake, isProne, stacksInForce, woundsLeft } from './character';
import { closeCriticals } from './criticals';
import { addStacks, gainStacks } from './stacks';
import { checkBleedingOut, fallProne, passOut, wakeUp } from './wounds';

const someStacks = group('Condition', {
  stacks: integer('Stacks', { initial: 1, min: 1, max: 99 }),
  condition: choice('Condition', { ...CONDITION_NAMES, other: 'Other' }),
  name: text('Other condition', { maxLength: 40, hint: 'Its name, such as Cursed.' }),
});
type SomeStacks = ValueOf<typeof someStacks>;

const UNNAMED: Verdict = { id: 'nameTheConditionFirst', label: 'Name the condition first' };

function idIn({ condition, name }: SomeStacks): string {
  return condition === 'other' ? name.trim() : condition;
}

function verdictOn(id: string, stacks: number): Verdict {
  return stacks === 0
    ? { id: 'free', label: `Not ${conditionName(id)}`, severity: 0, succeeded: true }
    : { id: `stacks ${stacks}`, label: stacksInWords({ id, stacks }), severity: 3 };
}

export const gainCondition = defineAction({
  label: 'Gain a condition',
  menu: 'sheet',
  input: someStacks,
  title: (input) => `Gains ${conditionName(idIn(input)) || 'a condition'}`,
  adjust: (input, _, changed) =>
    changed === 'name' ? { ...input, condition: 'other' as const } : input,
  *procedure(play, input) {
    const id = idIn(input);
    if (!id) return UNNAMED;
    const stacks = yield* gainStacks(play, id, input.stacks);
    checkBleedingOut(play);
    closeCriticals(play);
    return verdictOn(id, stacks);
  },
});

export const loseCondition = defineAction({
  label: 'Lose a condition',
  menu: 'sheet',
  input: someStacks,
  title: (input) => `Loses ${conditionName(idIn(input)) || 'a condition'}`,
  applies: (sheet) => stacksInForce(sheet).length > 0,
  adjust(input, sheet, changed) {
    if (changed === 'name') return { ...input, condition: 'other' as const };
    const isHeld = input.condition === 'other' || sheet.conditions[input.condition] > 0;
    if (changed !== undefined || isHeld) return input;
    const condition = CONDITIONS.find((key) => sheet.conditions[key] > 0) ?? ('other' as const);
    return {
      ...input,
      condition,
      name: condition === 'other' ? (sheet.others[0]?.name ?? '') : '',
    };
  },
  procedure(play, input) {
    const id = idIn(input);
    if (!id) return UNNAMED;
    // Noted first, so that stopping the Bleeding does not also wake them.
    checkBleedingOut(play);
    const stacks = addStacks(play, id, -input.stacks);
    closeCriticals(play);
    return verdictOn(id, stacks);
  },
});

export const knockDown = defineAction({
  label: 'Falls Prone',
  input: noInput,
  applies: (sheet) => !isProne(sheet),
  procedure(play) {
    fallProne(play);
    return { id: 'prone', label: 'Prone', severity: 3 };
  },
});

export const knockOut = defineAction({
  label: 'Knocked out',
  input: noInput,
  applies: isAwake,
  procedure(play) {
    passOut(play, 'Knocked out');
    return { id: 'unconscious', label: 'Unconscious', severity: 5 };
  },
});

export function canStand(sheet: Sheet): boolean {
  return sheet.prone && isAwake(sheet) && woundsLeft(sheet) > 0;
}

export const standUp = defineAction({
  label: 'Stand up',
  input: noInput,
  applies: canStand,
  procedure({ sheet }) {
    sheet.prone = false;
    return { id: 'standing', label: 'Standing', severity: 0 };
  },
});

export function canWake(sheet: Sheet): boolean {
  return sheet.unconscious && woundsLeft(sheet) > 0;
}

export const wake = defineAction({
  label: 'Wake up',
  hint: 'For someone knocked out who still has Wounds. The GM says when.',
  menu: 'sheet',
  input: noInput,
  applies: canWake,
  procedure(play) {
    wakeUp(play);
    return { id: 'awake', label: 'Awake', severity: 0 };
  },
});
