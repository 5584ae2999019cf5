/** What the keypad's keys do to the text of a number, and what that text means. */
import type { AmountField, IntegerField } from '../../engine/fields';
import { readAmount, type AmountReading } from '../../engine/written-dice';
import type { Key } from '../../ui/Keypad';
import { readNumber } from '../../ui/form/read-number';

export type NumberField = IntegerField | AmountField;

const LONGEST = 24;
/** What the dice key makes, and goes through on each tap: a count, a die, a sign and a bonus. */
const KEYED_DICE = /^(\d*)(?:d(\d+)([+-])(\d*))?$/;
const SIGNS: Record<string, string> = { plus: '+', minus: '-' };

/**
 * A key adds to the text and never rewrites it, so that what is read is what was typed. Only the
 * dice key turns its own dice into the next of `sides`: first with the bonus added, then taken off.
 */
export function afterKey(text: string, key: Key, sides: number[] = []): string {
  const [keyed, count, die, sign, bonus = ''] = KEYED_DICE.exec(text) ?? [];
  if (key === 'erase') return die && !bonus ? (count as string) : text.slice(0, -1);
  if (key === 'dice') {
    const forms = ['+', '-'].flatMap((each) => sides.map((faces) => `d${faces}${each}`));
    if (keyed === undefined) return text + (forms[0] ?? '');
    return `${count || 1}${forms[(forms.indexOf(`d${die}${sign}`) + 1) % forms.length]}${bonus}`;
  }
  // The minus key of a plain number turns its sign.
  if (key === 'minus' && sides.length === 0)
    return text.startsWith('-') ? text.slice(1) : `-${text}`;
  // The dice key leaves a sign that invites a bonus, and a typed sign takes its place.
  if (SIGNS[key] && die && !bonus) return text.slice(0, -1) + SIGNS[key];
  return text.length < LONGEST ? text + (SIGNS[key] ?? key) : `${text.slice(0, LONGEST)}…`;
}

/** An empty number is 0 where the field allows that and does not have to be typed. */
export function readTyped(text: string, field: NumberField): AmountReading {
  if (field.kind === 'amount') return readAmount(text.replace(/(d\d+)[+-]$/, '$1'), field);
  if (field.percentile && text === '00') return { value: 100 };
  return readNumber(text === '' && !field.required && field.min <= 0 ? '0' : text, field);
}

/** With a real minus sign. */
export function shown(text: string | number): string {
  return `${text}`.replace('-', '−');
}
