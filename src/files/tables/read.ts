/** Reads a table from CSV, TSV or cells pasted from a spreadsheet: all of it, or none. */
import { coerce } from '../../engine/coerce';
import type { Data } from '../../engine/fields';
import { MOST_ROWS, type Row, type Table } from '../../engine/tables';
import { readCell, readSpan, type Span } from './cells';
import { headingsOf } from './columns';
import { findLayout, type Layout, type Line } from './layout';

export const MOST_CHARACTERS = 300_000;
export const TOO_LARGE = `That is too large for a table, which has at most ${MOST_ROWS} rows.`;

const QUOTED_LENGTH = 40;

export type TableReading =
  | { rows: Row[]; /** The headings of columns that were not used. */ leftOut: string[] }
  | { problems: string[] };

interface ReadRow {
  line: Line;
  span: Span;
  row: Row;
}

export function readTable(text: string, table: Table): TableReading {
  const refusal = whyUnreadable(text);
  if (refusal) return { problems: [refusal] };

  const layout = findLayout(text, table);
  if (!layout) {
    const headings = headingsOf(table).join(', ');
    return { problems: [`No row of headings has a Name column. The columns are: ${headings}.`] };
  }
  const flaw = flawIn(layout, table);
  if (flaw) return { problems: [flaw] };

  const readings = layout.lines.map((line, index) => readRow(line, index, layout, table));
  const bad = readings.filter((reading) => Array.isArray(reading)).flat();
  if (bad.length > 0) return { problems: bad };

  const read = (readings as ReadRow[]).toSorted((one, other) => one.span.upTo - other.span.upTo);
  const problems = read.flatMap((each, index) => clash(each, read[index - 1]));
  if (problems.length > 0) return { problems };
  return { rows: read.map(({ row }) => row), leftOut: leftOut(layout) };
}

function whyUnreadable(text: string): string | undefined {
  if (text.length > MOST_CHARACTERS) return TOO_LARGE;
  if (!text.trim()) return 'There is nothing in it.';
  if (text.includes('\ufffd') || text.includes('\0')) {
    return 'This is not UTF-8 text. Save it as “CSV UTF-8”, or copy the cells and paste them here.';
  }
  return undefined;
}

function flawIn({ header, columns, lines }: Layout, table: Table): string | undefined {
  const twice = columns.find((key, index) => key && columns.indexOf(key) < index);
  if (header && twice) {
    const both = header.cells.filter((_, index) => columns[index] === twice).map(quoted);
    const label = table.row.fields[twice]?.label;
    return `Row ${header.number}: ${both.join(' and ')} are each read as ${label}. Rename or remove one.`;
  }
  if (header?.hasStrayQuote) return strayQuote(header);
  if (lines.length === 0) return 'There are headings, but no rows under them.';
  if (lines.length > MOST_ROWS) {
    return `There are ${lines.length} rows, and a table has at most ${MOST_ROWS}.`;
  }
  return undefined;
}

/** Gives the row, or its problems. With no column of numbers, rows count up from 1. */
function readRow(line: Line, index: number, layout: Layout, table: Table): ReadRow | string[] {
  if (line.hasStrayQuote) return [strayQuote(line)];
  const stray = line.cells.find(
    (cell, column) => cell.trim() && !layout.columns[column] && !hasHeading(layout, column),
  );
  if (stray) {
    return [`Row ${line.number}: ${quoted(stray)} is under no heading. Is a comma unquoted?`];
  }

  const problems: string[] = [];
  const values: Data = {};
  let span: Span = { upTo: index + 1 };
  for (const [key, field] of Object.entries(table.row.fields)) {
    if (!layout.columns.includes(key)) continue;
    const cell = line.cells[layout.columns.indexOf(key)] ?? '';
    const reading =
      key === 'upTo' ? readSpan(cell) : readCell(field, cell, table.losses?.includes(key));
    if ('expected' in reading) {
      const found = cell.trim() ? quoted(cell) : 'empty';
      problems.push(
        `Row ${line.number}: ${field.label} is ${found}, but must be ${reading.expected}.`,
      );
    } else if (key === 'upTo') span = reading.value as Span;
    else values[key] = reading.value as Data[string];
  }
  if (values.name === '') problems.push(`Row ${line.number}: it has no name.`);
  if (problems.length > 0) return problems;
  return { line, span, row: coerce(table.row, { ...values, upTo: span.upTo }) };
}

function hasHeading({ header }: Layout, column: number): boolean {
  return Boolean(header?.cells[column]?.trim());
}

function clash({ line, span }: ReadRow, before: ReadRow | undefined): string[] {
  if (!before) return [];
  const { from, upTo } = span;
  const next = before.span.upTo + 1;
  if ((from ?? upTo) < next) {
    return [`Row ${line.number}: row ${before.line.number} already serves ${before.span.upTo}.`];
  }
  return from && from > next
    ? [`Row ${line.number}: it starts at ${from}, so no row serves ${next}.`]
    : [];
}

function leftOut({ header, columns }: Layout): string[] {
  return (header?.cells ?? [])
    .filter((_, index) => !columns[index])
    .map((heading) => heading.trim())
    .filter(Boolean);
}

function strayQuote({ number }: Line): string {
  return `Row ${number}: a quotation mark is not closed, or is out of place.`;
}

function quoted(cell: string): string {
  const words = cell.trim();
  return `“${words.length > QUOTED_LENGTH ? `${words.slice(0, QUOTED_LENGTH)}…` : words}”`;
}
