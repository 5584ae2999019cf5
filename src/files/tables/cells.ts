/** One cell of a spreadsheet, as people write it and as the app does. */
import type { AmountField, ChoiceField, Field, Json, IntegerField } from '../../engine/fields';
import { diceIn } from '../../engine/written-dice';
import { COUNTED_IN, UNITS, isNo, isNothing, isStacks, isYes, lettersOf, tidy } from './words';

/** A value, or what the cell should have held. */
export type Reading<Value = Json> = { value: Value } | { expected: string };

/** A spreadsheet would run a cell that starts like this, so it is written after an apostrophe. */
export const FORMULA = /^'*[=+\-@\t\r]/;

const QUOTED_LENGTH = 40;

interface ColumnFacts {
  /** The field's key, which says what unit may follow a number. */
  key?: string;
  /** Lets a number have a minus, which changes nothing: a penalty of −10 is one of 10. */
  isLoss?: boolean;
}

export function readCell(field: Field, cell: string, column: ColumnFacts = {}): Reading {
  if (field.kind === 'text') return readText(cell, field.maxLength);
  const written = tidy(cell);
  if (written === '' || isNothing(written)) return { value: field.initial };

  switch (field.kind) {
    case 'integer':
      return readInteger(field, written, column);
    case 'amount':
      return readDays(field, written);
    case 'choice':
      return readChoice(field, written);
    case 'flag':
      return isYes(written) || isNo(written)
        ? { value: isYes(written) }
        : { expected: 'yes or no' };
    default:
      throw new Error(`A table cannot have a column of kind "${field.kind}".`);
  }
}

function plainText(cell: string): string {
  const trimmed = cell
    .normalize()
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
  return trimmed.startsWith("'") && FORMULA.test(trimmed) ? trimmed.slice(1) : trimmed;
}

function readText(cell: string, maxLength: number): Reading {
  const value = plainText(cell);
  return value.length <= maxLength ? { value } : { expected: `at most ${maxLength} characters` };
}

/** Takes "2", "+2", "2.00" and "1.2E+01", but not "2.000", which may be two thousand. */
export function numberIn(written: string): number | undefined {
  if (!/^\+?\d+([.,]0{1,2}|([.,]\d+)?e\+?\d+)?$/.test(written)) return undefined;
  const value = Number(written.replace(',', '.'));
  return Number.isInteger(value) ? value : undefined;
}

/** "1d10+5days" gives "1d10+5" and "days". */
function withUnit(written: string): [amount: string, unit: string] {
  const [, amount = written, unit = ''] = /^(.*\d\)?)([\p{L}%][\p{L}.()]*)$/u.exec(written) ?? [];
  return [amount, unit.replace('(s)', '')];
}

function readInteger({ min, max }: IntegerField, written: string, column: ColumnFacts): Reading {
  const [amount, unit] = withUnit(column.isLoss ? written.replace(/^-/, '') : written);
  const isUnit = COUNTED_IN[column.key ?? ''] ?? isStacks;
  const value = unit === '' || isUnit(unit) ? numberIn(amount) : undefined;
  return value !== undefined && value >= min && value <= max
    ? { value }
    : { expected: `a whole number from ${min} to ${max}` };
}

/** The only amount that a row has is its days to heal. */
function readDays({ max }: AmountField, written: string): Reading {
  const [amount, unit] = withUnit(written);
  const number = numberIn(amount);
  const isDays = unit === '' || UNITS.days(unit);
  const days = number !== undefined && UNITS.weeks(unit) ? 7 * number : isDays ? number : undefined;
  if (days !== undefined && days <= max) return { value: days };
  const dice = isDays && diceIn(amount.replace(/[()]/g, ''));
  return dice
    ? { value: dice }
    : { expected: `a whole number of days up to ${max}, or dice such as 1d10+5` };
}

function readChoice({ options }: ChoiceField, written: string): Reading {
  const singular = (words: string): string => lettersOf(words).replace(/s$/, '');
  const found = Object.entries(options).find(
    (names) =>
      names.some((name) => singular(name) === singular(written)) ||
      Object.entries(UNITS).some(([key, isUnit]) => key === names[0] && isUnit(written)),
  );
  return found ? { value: found[0] } : { expected: `one of: ${Object.values(options).join(', ')}` };
}

/** Empty where there is nothing to say. */
export function writeCell(field: Field, value: Json): string {
  if (field.kind === 'choice') return field.options[value as string] ?? '';
  if (value === true) return 'yes';
  return value ? `${value as string | number}` : '';
}

/** A cell as a message shows it. */
export function quoted(cell: string): string {
  const words = cell.trim();
  return `“${words.length > QUOTED_LENGTH ? `${words.slice(0, QUOTED_LENGTH)}…` : words}”`;
}
