/** What the keypad's keys do to the text of a number, and what that text means. */
import { MOST_DICE, readFormula } from '../../engine/amount';
import { limitsOf, type Dice } from '../../engine/dice';
import type { AmountField, IntegerField } from '../../engine/fields';
import type { Key } from '../../ui/Keypad';
import { readNumber, type Reading } from '../../ui/read-number';

export type NumberField = IntegerField | AmountField;

const MOST_DIGITS = 6;
const FORMULA = /^(\d+)d(\d+)([+-])(\d*)$/;
/** Dice that someone at a keyboard is spelling out, before any bonus. */
const SPELT = /^(\d+)d(\d*)$/;

/** `sides` are the dice that the dice key goes through, first adding the bonus and then taking it off. */
export function afterKey(text: string, key: Key, sides: number[] = []): string {
  const [, count, die, sign, bonus] = FORMULA.exec(text) ?? [];
  if (key === 'erase') return count && !bonus ? count : text.slice(0, -1);
  if (key === 'd') return text.includes('d') || sides.length === 0 ? text : `${countIn(text)}d`;
  if (SPELT.test(text) && (key === 'plus' || key === 'minus')) {
    return `${text}${text.endsWith('d') ? sides[0] : ''}${key === 'plus' ? '+' : '-'}`;
  }
  if (key === 'plus') return text === '' || (count && !bonus) ? text : `${text}+`;
  if (key === 'minus') {
    if (count) return `${count}d${die}${sign === '+' ? '-' : '+'}${bonus}`;
    return text.startsWith('-') ? text.slice(1) : `-${text}`;
  }
  if (key === 'dice') {
    const forms = ['+', '-'].flatMap((each) => sides.map((faces) => `d${faces}${each}`));
    const next = forms[(forms.indexOf(`d${die}${sign}`) + 1) % forms.length];
    return next ? `${countIn(text)}${next}${bonus ?? ''}` : text;
  }
  return (bonus ?? text).length < (count ? 3 : MOST_DIGITS) ? text + key : text;
}

function countIn(text: string): number {
  return Math.abs(Number(text.split('d')[0])) || 1;
}

/** An empty number is 0 where the field allows that and does not have to be typed. */
export function readTyped(
  text: string,
  field: NumberField,
): Reading | { value: string; problem?: undefined } {
  if (field.kind === 'integer') {
    if (field.percentile && text === '00') return { value: 100 };
    return readNumber(text === '' && !field.required && field.min <= 0 ? '0' : text, field);
  }
  if (!text.includes('d') || /[.,]/.test(text)) return readNumber(text, { min: 0, max: field.max });
  const [, count, faces] = SPELT.exec(text) ?? [];
  if (count && !field.sides.includes(Number(faces))) {
    return { problem: `Type dice such as ${count}d${field.sides[0]}+3.` };
  }
  const formula = text.replace(/[+-]$/, '').replace(/^0+/, '');
  return readFormula(formula)
    ? { value: formula }
    : { problem: `Roll from 1 to ${MOST_DICE} dice.` };
}

/** Percentile dice show 100 as 00, and a d10 shows 10 as 0. */
export function readDie(text: string, dice: Dice): Reading {
  if (dice.count === 1 && dice.sides === 100 && text === '00') return { value: 100 };
  if (dice.count === 1 && dice.sides === 10 && text === '0') return { value: 10 };
  return readNumber(text, limitsOf(dice));
}

/** With a real minus sign. */
export function shown(text: string | number): string {
  return `${text}`.replace('-', '−');
}
