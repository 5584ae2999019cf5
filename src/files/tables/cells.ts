/** One cell of a spreadsheet, as people write it and as the app does. */
import { readFormula } from '../../engine/amount';
import type { AmountField, ChoiceField, Field, Json, IntegerField } from '../../engine/fields';
import { HIGHEST_ROW } from '../../engine/tables';

/** A value, or what the cell should have held. */
export type Reading<Value = Json> = { value: Value } | { expected: string };

/** A spreadsheet would run a cell that starts like this, so it is written after an apostrophe. */
export const FORMULA = /^'*[=+\-@\t\r]/;

const YES = ['yes', 'y', 'true', 'x', '1', '✓', '✔'];
const NO = ['no', 'n', 'false', '0'];
const NOTHING = ['', '-', 'none', 'n/a'];

/** Evens out case, spaces and dashes. */
function tidy(cell: string): string {
  return cell
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\p{Dash}/gu, '-')
    .replace(/[\s\u200b]+/g, '')
    .replace(/^'/, '');
}

/** For comparing names: "Days to heal" and "DAYS_TO_HEAL" are one. */
export function lettersOf(words: string): string {
  return tidy(words).replace(/[^\p{L}\d#]/gu, '');
}

/** `isLoss` lets a number have a minus, which changes nothing: a penalty of −10 is one of 10. */
export function readCell(field: Field, cell: string, isLoss = false): Reading {
  if (field.kind === 'text') return readText(cell, field.maxLength);
  const written = tidy(cell);
  if (NOTHING.includes(written)) return { value: field.initial };

  switch (field.kind) {
    case 'integer':
      return readWhole(field, isLoss ? written.replace(/^-/, '') : written);
    case 'amount':
      return readAmount(field, written);
    case 'choice':
      return readChoice(field, written);
    case 'flag':
      return [...YES, ...NO].includes(written)
        ? { value: YES.includes(written) }
        : { expected: 'yes or no' };
    default:
      throw new Error(`A table cannot have a column of kind "${field.kind}".`);
  }
}

function readText(cell: string, maxLength: number): Reading {
  const trimmed = cell.normalize().replace(/\s+/g, ' ').trim();
  const value = trimmed.startsWith("'") && FORMULA.test(trimmed) ? trimmed.slice(1) : trimmed;
  return value.length <= maxLength ? { value } : { expected: `at most ${maxLength} characters` };
}

/** Takes "2", "+2", "2.00" and "1.2E+01", but not "2.000", which may be two thousand. */
function numberIn(written: string): number | undefined {
  if (!/^\+?\d+([.,]0{1,2}|([.,]\d+)?e\+?\d+)?$/.test(written)) return undefined;
  const value = Number(written.replace(',', '.'));
  return Number.isInteger(value) ? value : undefined;
}

function readWhole({ min, max }: IntegerField, written: string): Reading {
  const value = numberIn(written);
  return value !== undefined && value >= min && value <= max
    ? { value }
    : { expected: `a whole number from ${min} to ${max}` };
}

function readAmount({ max }: AmountField, written: string): Reading {
  const number = numberIn(written);
  if (number !== undefined && number <= max) return { value: number };
  const dice = written
    .replace(/^d/, '1d')
    .replace(/^(\d+)\+(\d*)(d\d+)$/, (_, bonus, count, die) => {
      return `${count || 1}${die}+${bonus}`;
    });
  return readFormula(dice)
    ? { value: dice }
    : { expected: `a whole number up to ${max}, or dice such as 1d10+5` };
}

function readChoice({ options }: ChoiceField, written: string): Reading {
  const singular = (words: string): string => lettersOf(words).replace(/s$/, '');
  const found = Object.entries(options).find((names) =>
    names.some((name) => singular(name) === singular(written)),
  );
  return found ? { value: found[0] } : { expected: `one of: ${Object.values(options).join(', ')}` };
}

/** The numbers that a row serves. `from` is known only where a range was written. */
export interface Span {
  from?: number;
  upTo: number;
}

/** Takes "3", "+3", "4–6", "4 to 6", "96-00", "12+" and "12 or more". */
export function readSpan(cell: string): Reading<Span> {
  const ends = tidy(cell)
    .replace(/(\+|or(more|higher))$/, '')
    .split(/-|to/)
    .map((end) => (end === '00' ? HIGHEST_ROW : (numberIn(end) ?? 0)));
  const [from = 0, upTo = from] = ends;
  if (ends.length > 2 || from < 1 || from > upTo || upTo > HIGHEST_ROW) {
    return { expected: `a number from 1 to ${HIGHEST_ROW}, or a range such as 4-6` };
  }
  return { value: ends.length === 2 ? { from, upTo } : { upTo } };
}

/** Empty where there is nothing to say. */
export function writeCell(field: Field, value: Json): string {
  if (field.kind === 'choice') return field.options[value as string] ?? '';
  if (value === true) return 'yes';
  return value ? `${value as string | number}` : '';
}
