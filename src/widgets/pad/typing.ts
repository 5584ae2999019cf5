/** What the keypad's keys do to the text of a number, and what that text means. */
import { MOST_DICE, readFormula } from '../../engine/amount';
import { limitsOf, type Dice } from '../../engine/dice';
import type { AmountField, IntegerField } from '../../engine/fields';
import type { Key } from '../../ui/Keypad';
import { readNumber, type Reading } from '../../ui/read-number';

export type NumberField = IntegerField | AmountField;

const MOST_DIGITS = 6;
const FORMULA = /^(\d+)d(\d+)([+-])(\d*)$/;

/** `sides` are the dice that the dice key goes through, first adding the bonus and then taking it off. */
export function afterKey(text: string, key: Key, sides: number[] = []): string {
  const [, count, die, sign, bonus] = FORMULA.exec(text) ?? [];
  if (key === 'erase') return count && !bonus ? count : text.slice(0, -1);
  // Someone at a keyboard may spell the dice out, as in 2d10+3. The bonus so far is then the die.
  const isSpelt =
    (key === 'plus' && sides.includes(Number(bonus))) || (key === 'minus' && bonus === die);
  if (count && isSpelt) return `${count}d${bonus}${key === 'plus' ? '+' : '-'}`;
  if (key === 'plus') return text === '' || (count && !bonus) ? text : `${text}+`;
  if (key === 'minus') {
    if (count) return `${count}d${die}${sign === '+' ? '-' : '+'}${bonus}`;
    return text.startsWith('-') ? text.slice(1) : `-${text}`;
  }
  if (key === 'dice') {
    const forms = ['+', '-'].flatMap((each) => sides.map((faces) => `d${faces}${each}`));
    const next = forms[(forms.indexOf(`d${die}${sign}`) + 1) % forms.length];
    return next ? `${count ?? (Math.abs(Number(text)) || 1)}${next}${bonus ?? ''}` : text;
  }
  return (bonus ?? text).length < (count ? 3 : MOST_DIGITS) ? text + key : text;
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
