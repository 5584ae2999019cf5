/** Turns one line of a grid into a row. */
import { coerce } from '../../engine/coerce';
import type { Data, TextField } from '../../engine/fields';
import type { Row, Table } from '../../engine/system/tables';
import { diceIn } from '../../engine/written-dice';
import { quoted, readCell } from './cells';
import type { Column } from './columns';
import type { Line } from './grid';
import { LOWEST, columnNamed, labelOf } from './headings';
import { isDate, spanIn, startsWithRange, type Span } from './spans';
import { isDeath, isForGood, lettersOf } from './words';

const LONGEST_NAME = 80;
/** How much of a long text serves as the name, where nothing in it marks one. */
const OPENING_WORDS = /^.{1,40}(?=\s)|^.{40}/u;
const NAME_AND_REST = /^(.{1,80}?)(?:\s?:|\s\p{Dash}|\.|(!))\s+(.+)$/u;

export interface ReadRow {
  place: string;
  span: Span;
  row: Row;
  notes: string[];
}

/** Gives the row, or its problems. With no column of rolls, rows count up from 1. */
export function readRow(
  line: Line,
  index: number,
  columns: Column[],
  table: Table,
): ReadRow | string[] {
  const cellOf = (key: string): string =>
    columns
      .filter((column) => column.key === key)
      .map((column) => (line.cells[column.index] ?? '').replace(/\s+/g, ' '))
      .join(' ')
      .trim();
  const has = (key: string): boolean => columns.some((column) => column.key === key);

  const { fields } = table.row;
  const cells: Record<string, string> = {};
  for (const key in fields) cells[key] = cellOf(key);
  splitName(cells, columns, table);
  const notes = [...shorten(cells, table), ...simplify(cells)].map(
    (note) => `${line.place}: ${note}`,
  );
  const values: Data = {};
  const problems: string[] = [];
  const refuse = (key: string, cell: string, expected: string): number =>
    problems.push(
      `${labelOf(table, key)} is ${cell ? quoted(cell) : 'empty'}, but must be ${expected}.`,
    );

  const written = rollCell(has(LOWEST) ? cellOf(LOWEST) : undefined, cellOf('upTo'));
  const isNumbered = has('upTo') || has(LOWEST);
  const span = spanIn(isNumbered ? written : `${index + 1}`);
  if (isDate(written)) problems.push(madeADate(written));
  else if (!span) refuse('upTo', written, 'a number, or a range such as 4-6 or 12+');

  for (const [key, field] of Object.entries(fields)) {
    const cell = cells[key] ?? '';
    if (key === 'upTo' || !cell) continue;
    const isNumber = field.kind === 'integer' || field.kind === 'amount';
    if ('kills' in fields && (isNumber || key === 'kills') && isDeath(cell)) values.kills = true;
    else if (key === 'days' && isForGood(cell)) values.permanent = true;
    else {
      const reading = readCell(field, cell, { key, isLoss: table.losses?.includes(key) });
      if ('expected' in reading) refuse(key, cell, reading.expected);
      // "Death" under Wounds outweighs a "no" under Kills.
      else values[key] ||= reading.value;
    }
  }
  if (!isNumbered && startsWithRange(cells.name ?? '')) {
    problems.push(
      `its name, ${quoted(cells.name ?? '')}, starts with a range. Give the ranges a column of their own.`,
    );
  }
  if (!cells.name) problems.push('it has no name.');
  if (!span || problems.length > 0) return problems.map((problem) => `${line.place}: ${problem}`);
  return { place: line.place, span, row: coerce(table.row, values), notes };
}

/** A book's longest entries should not keep its whole table out. Says what it has cut. */
function shorten(cells: Record<string, string>, table: Table): string[] {
  return ['story', 'note'].flatMap((key) => {
    const { label, maxLength } = table.row.fields[key] as TextField;
    const text = cells[key] ?? '';
    if (text.replace(/^'/, '').length <= maxLength) return [];
    cells[key] = `${text.slice(0, maxLength - 1)}…`;
    return [`${label} is cut to its first ${maxLength} characters.`];
  });
}

/** Cells that say more than a row can hold. Says how each is taken. */
function simplify(cells: Record<string, string>): string[] {
  const notes: string[] = [];
  const [, amount, unit] = /^(.{0,12}\d)\s*(\p{L}+)$/u.exec(cells.unit ?? '') ?? [];
  if (amount && unit) {
    if (diceIn(amount) !== '2d6')
      notes.push(`${quoted(cells.unit ?? '')} is read as 2d6 ${unit}, as the rules roll it.`);
    cells.unit = unit;
  }
  if (/^t(rivial)?$/i.test(cells.wounds ?? '')) {
    notes.push(`${quoted(cells.wounds ?? '')} is read as trivial, with no Wounds.`);
    cells.wounds = '';
  }
  return notes;
}

/** Joins a "from" column and a "to" column into one range. */
function rollCell(lowest: string | undefined, highest: string): string {
  if (!lowest || isDate(highest)) return highest;
  if (highest) return `${lowest}-${highest}`;
  return spanIn(lowest)?.isSingle ? `${lowest}+` : lowest;
}

function madeADate(cell: string): string {
  return `${quoted(cell)} is a date. The spreadsheet has turned a range such as 1-10 into one: format the column as text, and type the range again.`;
}

/** A column such as "Result" often holds "Lost eye: it will not grow back". */
function splitName(cells: Record<string, string>, columns: Column[], table: Table): void {
  const text = cells.name ?? '';
  const heading = columns.find(({ key }) => key === 'name')?.heading ?? '';
  const isLong = text.length > LONGEST_NAME;
  if (lettersOf(heading) === 'name' || (cells.story && !isLong)) return;

  const [, name, mark = '', rest] = NAME_AND_REST.exec(text) ?? [];
  if (!rest && !isLong) return;
  const key = columnNamed(table, heading) === 'note' ? 'note' : 'story';
  cells.name = name ? name + mark : `${OPENING_WORDS.exec(text)?.[0]}…`;
  cells[key] = `${rest ?? text} ${cells[key]}`.trim();
}
