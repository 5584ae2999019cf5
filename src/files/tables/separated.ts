/** Finds the table in CSV, TSV or Markdown: its separator, its headings and its rows. */
import Papa from 'papaparse';
import { MOST_ROWS, type Table } from '../../engine/system/tables';
import { MOST_COLUMNS, filledCells, shareOf, type Grid, type Line } from './grid';
import { columnNamed } from './headings';
import { withoutEmphasis } from './markdown';
import { isRoll } from './spans';

const SEPARATORS = ['\t', ',', ';', '|'];
/** The headings are looked for this far down, past titles and notes. */
const MOST_ROWS_ABOVE = 30;
/** An empty cell, or a rule or fence from a table in Markdown. */
const NO_CONTENT = /^([-:=]*|```\w*)$/;

export interface Found {
  grid: Grid;
  /** False for a single column, which may just as well be lines of text. */
  isSure: boolean;
}

export function findSeparated(text: string, table: Table): Found | undefined {
  const [best] = SEPARATORS.map((separator) => {
    const grid = gridIn(split(text, separator), table, separator === '|' && /^\|/m.test(text));
    const sample = grid.lines.slice(0, MOST_ROWS);
    const known = grid.header ? knownIn(grid.header, table) : 0;
    const rolls = shareOf(sample, isNumbered);
    const broken = shareOf(sample, ({ hasStrayQuote }) => hasStrayQuote === true);
    return { grid, known, rolls, score: known + 2 * rolls - broken / 2 };
  })
    .filter(({ known, rolls }) => known > 0 || rolls >= 0.5)
    .toSorted((one, other) => other.score - one.score);
  return best && { grid: best.grid, isSure: best.known > 1 || best.rolls >= 0.5 };
}

function split(text: string, delimiter: string): Line[] {
  const { data, errors } = Papa.parse<string[]>(text, { delimiter });
  const broken = new Set(errors.map(({ row }) => row));
  return data
    .map((cells, index) => ({
      place: `Row ${index + 1}`,
      // One column too many is enough to refuse the table.
      cells: (delimiter === '|' ? cells.map(withoutEmphasis) : cells).slice(0, MOST_COLUMNS + 1),
      hasStrayQuote: broken.has(index),
    }))
    .filter(({ cells }) => !cells.every((cell) => NO_CONTENT.test(cell.trim())));
}

function isNumbered(line: Line): boolean {
  const cells = filledCells(line);
  return cells.length > 1 && cells.some(isRoll);
}

function knownIn(line: Line, table: Table): number {
  // A row that is numbered is an injury, even one called "Injury".
  if (isNumbered(line)) return 0;
  return filledCells(line).filter((cell) => columnNamed(table, cell)).length;
}

function gridIn(lines: Line[], table: Table, isMarkdown: boolean): Grid {
  const top = lines.slice(0, MOST_ROWS_ABOVE);
  const first = top.findIndex(isNumbered);
  const header = namedHeader(top, first, table) ?? foreignHeader(top, first);
  const start = header ? lines.indexOf(header) : Math.max(0, first);
  // Under a table in Markdown, a line with no bar is no longer part of it.
  const end = isMarkdown ? lines.findLastIndex(({ cells }) => cells.length > 1) + 1 : lines.length;
  const isRepeat = ({ cells }: Line): boolean => cells.join() === header?.cells.join();
  return {
    header,
    lines: lines.slice(start, end).filter((line) => !isRepeat(line)),
    title: lines.slice(0, start).flatMap(filledCells).join(' '),
  };
}

/** The row with the most headings that are known. `first` is the first numbered row, or −1. */
function namedHeader(top: Line[], first: number, table: Table): Line | undefined {
  const known = top.map((line) => knownIn(line, table));
  const most = Math.max(...known);
  if (most > 1) return top[known.indexOf(most)];
  // One known word may be a title above numbered rows, or a name among them.
  return top.find(
    (line, index) =>
      known[index] === 1 && (first < 0 || (index < first && filledCells(line).length > 1)),
  );
}

/** Whatever their language, the words just above the first numbered row are its headings. */
function foreignHeader(top: Line[], first: number): Line | undefined {
  const above = top[first - 1];
  return above && filledCells(above).length > 1 ? above : undefined;
}
