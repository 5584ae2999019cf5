/** Reads a table from a spreadsheet, pasted lines or a Foundry RollTable: all of it, or none. */
import { MOST_ROWS, type Row, type Table } from '../../engine/system/tables';
import { Refusal } from '../../input/refusal';
import { nameOf } from '../foundry/shared/document';
import { diceIn } from '../../engine/written-dice';
import { quoted } from './cells';
import { findColumns, type Column } from './columns';
import { coverageOf, formulaInWords } from './coverage';
import { MOST_COLUMNS, widthOf, type Grid } from './grid';
import { LOWEST, diceNamedIn, headingsOf, labelOf } from './headings';
import { findPastedLines } from './pasted-lines';
import { readRollTable, rollTablesIn } from './roll-table';
import { readRow, type ReadRow } from './rows';
import { findSeparated } from './separated';
import { isDeath } from './words';

/** For a pack of RollTables. */
export const MOST_CHARACTERS = 2_000_000;
const MOST_CHARACTERS_OF_ROWS = 300_000;
export const TOO_LARGE = `That is too large for a table, which has at most ${MOST_ROWS} rows.`;
/** With words in them. */
const MOST_LINES = 10_000;
/** JSON under a line of other text must not be read as lines that start with numbers. */
const JSON_TEXT = /^\s*(```\w*\s*)?(\[\s*)?\{|"results"\s*:\s*\[/;
/** Several columns of these are joined. */
const JOINED = ['story', 'note'];

/** What the user has said in the preview. */
export interface Choices {
  /** By column: the field that it fills, or '' to leave it out. */
  columns?: Record<number, string>;
  /** As typed. */
  dice?: string;
  /** Which of a file's RollTables, by its place. */
  rollTable?: number;
}

export interface TableReading {
  /** Empty if there is any problem. */
  rows: Row[];
  /** What it is rolled on, such as "2d6". Absent for a table that is looked up by value. */
  dice?: string;
  columns: Column[];
  /** The names of the file's RollTables, where it has several to choose from. */
  rollTables?: string[];
  problems: string[];
  /** What was assumed or left out. */
  notes: string[];
}

export function refused(problems: string[], columns: Column[] = []): TableReading {
  return { rows: [], columns, problems, notes: [] };
}

export function readTable(given: string, table: Table, choices: Choices = {}): TableReading {
  return unlessRefused(() => {
    const text = plainText(given);
    if (!JSON_TEXT.test(text)) return readGrid(gridInText(text, table), table, choices);

    const all = rollTablesIn(text);
    const chosen = all.length === 1 ? all[0] : all[choices.rollTable ?? -1];
    const reading = chosen
      ? unlessRefused(() => readGrid(readRollTable(chosen), table, choices))
      : refused([`This holds ${all.length} tables. Choose the one to import.`]);
    return all.length === 1 ? reading : { ...reading, rollTables: all.map(nameOf) };
  });
}

function unlessRefused(read: () => TableReading): TableReading {
  try {
    return read();
  } catch (error) {
    if (error instanceof Refusal) return refused([error.message]);
    throw error;
  }
}

function readGrid(grid: Grid, table: Table, choices: Choices): TableReading {
  checkShape(grid);
  const columns = findColumns(grid, table, choices.columns ?? {});
  const doubts = doubtsAbout(columns, grid, table);
  if (doubts.length > 0) return refused(doubts, columns);

  const readings = grid.lines.map((line, index) => readRow(line, index, columns, table));
  const bad = readings.filter((reading) => Array.isArray(reading)).flat();
  if (bad.length > 0) return refused(bad, columns);

  const typed = choices.dice?.trim();
  const heading = columns.find(({ key }) => key === 'upTo')?.heading ?? '';
  const stated = typed ? diceIn(typed) : diceNamedIn(heading);
  if (typed && !stated)
    return refused([`${quoted(typed)} is not dice such as d100 or 2d6.`], columns);
  const { rows, formula, problems, notes } = coverageOf(readings as ReadRow[], table, {
    stated,
    mentioned: diceNamedIn(grid.title),
  });
  return {
    rows: problems.length > 0 ? [] : rows,
    dice: formula && formulaInWords(formula),
    columns,
    problems,
    notes: [
      ...(grid.notes ?? []),
      ...notesOn(columns, grid, table),
      ...notes,
      ...harmlessDeaths(rows, table),
    ],
  };
}

function plainText(given: string): string {
  if (given.length > MOST_CHARACTERS) throw new Refusal(TOO_LARGE);
  const text = given.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n');
  if (!text.trim()) throw new Refusal('There is nothing in it.');
  if (text.startsWith('PK\u0003') || text.startsWith('%PDF')) {
    throw new Refusal(
      'A workbook or a PDF cannot be read. Open it, copy the table and paste it here.',
    );
  }
  if (text.includes('\ufffd') || text.includes('\0')) {
    throw new Refusal(
      'This is not UTF-8 text. Save it as “CSV UTF-8”, or copy the cells and paste them here.',
    );
  }
  return text;
}

function checkShape(grid: Grid): void {
  const broken = [grid.header, ...grid.lines].find((line) => line?.hasStrayQuote);
  if (broken)
    throw new Refusal(`${broken.place}: a quotation mark is not closed, or is out of place.`);
  if (grid.lines.length === 0) throw new Refusal('There are headings, but no rows under them.');
  if (grid.lines.length > MOST_ROWS) {
    throw new Refusal(`There are ${grid.lines.length} rows, and a table has at most ${MOST_ROWS}.`);
  }
  if (widthOf(grid) > MOST_COLUMNS)
    throw new Refusal(`A table has at most ${MOST_COLUMNS} columns.`);
}

function gridInText(text: string, table: Table): Grid {
  const isTooLong = text.length > MOST_CHARACTERS_OF_ROWS;
  if (isTooLong || (text.match(/^.*[\p{L}\d]/gmu)?.length ?? 0) > MOST_LINES) {
    throw new Refusal(TOO_LARGE);
  }
  const found = findSeparated(text, table);
  const grid = found?.isSure ? found.grid : (findPastedLines(text, table) ?? found?.grid);
  if (grid) return grid;
  throw new Refusal(
    `No table was found. Start each row with its number, or put headings above the rows, out of: ${headingsOf(table).join(', ')}.`,
  );
}

/** A column as messages and the preview name it. */
export function columnInWords({ heading, index }: Column): string {
  return heading ? quoted(heading) : `Column ${index + 1}`;
}

/** What the user must settle before any row can be read. */
function doubtsAbout(columns: Column[], grid: Grid, table: Table): string[] {
  const doubts = columns
    .filter(({ key }) => key === undefined)
    .map((column) => {
      if (column.heading) {
        return `${columnInWords(column)} holds numbers. Say whether it is the ${labelOf(table, 'upTo')} column, or is left out.`;
      }
      const line = grid.lines.find(({ cells }) => cells[column.index]?.trim());
      return `${line?.place}: ${quoted(column.sample)} is under no heading. Say what its column is, or look for a comma that should be inside quotation marks.`;
    });
  for (const key of [...Object.keys(table.row.fields), LOWEST]) {
    const rivals = columns.filter((column) => column.key === key).map(columnInWords);
    if (rivals.length > 1 && !JOINED.includes(key)) {
      doubts.push(`${rivals.join(' and ')} are each read as ${labelOf(table, key)}. Say which is.`);
    }
  }
  if (!columns.some(({ key }) => key === 'name'))
    doubts.push('No column has the names. Say which does.');
  return doubts;
}

function notesOn(columns: Column[], grid: Grid, table: Table): string[] {
  const notes = columns
    .filter(({ isGuess, heading }) => isGuess && heading)
    .map((column) => `${columnInWords(column)} is read as ${labelOf(table, column.key ?? '')}.`);
  const leftOut = columns.filter(({ key }) => key === '').map(columnInWords);
  if (leftOut.length > 0) notes.push(`Left out: ${leftOut.join(', ')}.`);
  if (!grid.header && grid.title) notes.push(`${quoted(grid.title)} is taken for a title.`);
  if (!columns.some(({ key }) => key === 'upTo' || key === LOWEST)) {
    notes.push(`No column has the ${labelOf(table, 'upTo')}, so the rows count up from 1.`);
  }
  return notes;
}

function harmlessDeaths(rows: Row[], table: Table): string[] {
  const cure = 'kills' in table.row.fields ? 'unless you edit it and tick Kills' : 'by itself';
  return rows
    .filter(({ name, kills }) => isDeath(name) && !kills)
    .map(({ name }) => `The row ${quoted(name)} will not kill ${cure}.`);
}
