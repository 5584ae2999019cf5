/** Finds the table in a piece of text: its separator, its header and its rows. */
import Papa from 'papaparse';
import type { Table } from '../../engine/tables';
import { readSpan } from './cells';
import { columnNamed } from './columns';

const SEPARATORS = ['\t', ',', ';', '|'];
/** The header is looked for this far down, past titles and notes. */
const MOST_ROWS_ABOVE = 30;
/** A number, a name and a description can be told apart with no header. */
const PLAIN_COLUMNS = 3;
/** An empty cell, or a rule or fence from a table in Markdown. */
const NO_CONTENT = /^([-:=]*|```\w*)$/;

export interface Line {
  /** As a spreadsheet numbers it. */
  number: number;
  cells: string[];
  hasStrayQuote: boolean;
}

export interface Layout {
  /** Absent where the columns are taken in the app's own order. */
  header?: Line;
  /** The field that each column fills. */
  columns: (string | undefined)[];
  lines: Line[];
}

export function findLayout(text: string, table: Table): Layout | undefined {
  const splits = SEPARATORS.map((separator) => split(text, separator));
  const known = (layout: Layout): number => layout.columns.filter(Boolean).length;
  const widest = (layouts: (Layout | undefined)[]): Layout | undefined =>
    layouts.filter((layout) => layout !== undefined).toSorted((a, b) => known(b) - known(a))[0];
  return (
    widest(splits.flatMap((lines) => underHeaders(lines, table))) ??
    widest(splits.map((lines) => withoutHeader(lines, table)))
  );
}

function split(text: string, delimiter: string): Line[] {
  const { data, errors } = Papa.parse<string[]>(text.replace(/\r\n?/g, '\n'), { delimiter });
  const broken = new Set(errors.map(({ row }) => row));
  return data
    .map((cells, index) => ({ number: index + 1, cells, hasStrayQuote: broken.has(index) }))
    .filter(({ cells }) => !cells.every((cell) => NO_CONTENT.test(cell.trim())));
}

/** Every row near the top that names the Name column. */
function underHeaders(lines: Line[], table: Table): Layout[] {
  return lines.slice(0, MOST_ROWS_ABOVE).flatMap((header, index) => {
    const columns = header.cells.map((cell) => columnNamed(table, cell));
    // A row that is numbered is an injury, even one called "Injury".
    if (!columns.includes('name') || 'value' in readSpan(header.cells[0] ?? '')) return [];
    const isRepeat = ({ cells }: Line): boolean => cells.join() === header.cells.join();
    return [{ header, columns, lines: lines.slice(index + 1).filter((line) => !isRepeat(line)) }];
  });
}

function withoutHeader(lines: Line[], table: Table): Layout | undefined {
  const keys = Object.keys(table.row.fields);
  const [first = '', ...rest] = lines[0]?.cells ?? [];
  const width = rest.length + 1;
  const isPlain = (width > 1 && width <= PLAIN_COLUMNS) || width === keys.length;
  return isPlain && 'value' in readSpan(first)
    ? { columns: keys.slice(0, width), lines }
    : undefined;
}
