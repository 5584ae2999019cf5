/** Which of a grid's columns is which, by its heading and by its cells. */
import { range } from '../../engine/numbers';
import type { Table } from '../../engine/system/tables';
import { cellsUnder, shareOf, widthOf, type Grid } from './grid';
import { LOWEST, columnNamed } from './headings';
import { isDate, isRoll, spanIn, startsWithRange } from './spans';
import { isChance, isNumbering, isReference, lettersOf } from './words';

export interface Column {
  /** Its place in the grid, from 0. */
  index: number;
  heading: string;
  /** Its first cell that is not empty. */
  sample: string;
  /** The field that it fills. Empty if it is left out, and absent while the user must say. */
  key: string | undefined;
  /** Its heading did not say so: the cells did. */
  isGuess?: boolean;
}

const TEXT_KEYS = ['name', 'story', 'note'];

/** `chosen` holds what the user has said, by column. It stands, whatever the file suggests. */
export function findColumns(grid: Grid, table: Table, chosen: Record<number, string>): Column[] {
  const keys = Object.keys(table.row.fields);
  const width = widthOf(grid);
  const isExport = !grid.header && width === keys.length;
  const columns = range(0, width - 1)
    .map((index): Column => {
      const heading = grid.header?.cells[index]?.trim() ?? '';
      const sample = cellsUnder(grid, index).find((cell) => cell.trim()) ?? '';
      const key = chosen[index] ?? (isExport ? keys[index] : columnNamed(table, heading));
      return { index, heading, sample: sample.trim(), key };
    })
    .filter(({ heading, sample }) => heading || sample);

  const open = columns.filter(({ index }) => !(index in chosen));
  const isChosen = (key: string): boolean => Object.values(chosen).includes(key);
  // What the user has put in one column, no other can hold.
  for (const column of open) if (column.key && isChosen(column.key)) column.key = '';
  if (!isChosen('upTo') && !isChosen(LOWEST)) findRolls(grid, open);
  if (!columns.some(({ key }) => key === 'name')) findName(grid, open);

  const hasRolls = columns.some(({ key }) => key === 'upTo' || key === LOWEST);
  for (const column of open) {
    const mayBeRolls =
      !hasRolls &&
      (holdsNumbers(grid, column) || hasRange(grid, column)) &&
      !isReference(column.heading);
    if (column.heading && !mayBeRolls) column.key ??= '';
  }
  return columns;
}

function guess(column: Column, key: string): void {
  column.isGuess = column.key !== key;
  column.key = key;
}

function holdsNumbers(grid: Grid, { index }: Column): boolean {
  return shareOf(cellsUnder(grid, index), (cell) => isRoll(cell.replace('%', ''))) >= 0.5;
}

function hasRange(grid: Grid, { index }: Column): boolean {
  return cellsUnder(grid, index).some(startsWithRange);
}

function findRolls(grid: Grid, columns: Column[]): void {
  const named = columns.filter(({ key }) => key === 'upTo');
  const low = columns.find((column, index) => areEnds(grid, column, columns[index + 1]));
  if (low) {
    for (const column of named) column.key = '';
    guess(low, LOWEST);
    return guess(columns[columns.indexOf(low) + 1] as Column, 'upTo');
  }

  const scores = columns.map((column) => likenessToRolls(grid, column));
  const best = Math.max(1, ...scores);
  // Two that are equally likely both stay, which is reported, and the user says which.
  for (const [index, column] of columns.entries()) {
    if (scores[index] === best) guess(column, 'upTo');
    else if (named.includes(column)) column.key = '';
  }
}

/** Two columns of numbers that read as "from" and "to". */
function areEnds(grid: Grid, low: Column, high: Column | undefined): boolean {
  const isFree = ({ key }: Column): boolean => [undefined, 'upTo', LOWEST].includes(key);
  if (!high || !isFree(low) || !isFree(high) || isNumbering(low.heading)) return false;
  const ends = grid.lines.flatMap(({ cells }) =>
    [low, high].map(({ index }) => Number(cells[index]?.trim() || NaN)),
  );
  return ends.every((end, index) => end >= (ends[index - 1] ?? 0));
}

/** 0 for a column that cannot hold the rolls. */
function likenessToRolls(grid: Grid, column: Column): number {
  const { heading, key } = column;
  if (key === 'upTo' && !isNumbering(heading)) return 5;
  if (key === LOWEST || isReference(heading) || !holdsNumbers(grid, column)) return 0;

  const cells = cellsUnder(grid, column.index);
  const spans = cells.flatMap((cell) => spanIn(cell) ?? []);
  const hasRanges = cells.some(isDate) || spans.some(({ isSingle }) => !isSingle);
  const rises = spans.every(
    ({ from }, index) => index === 0 || from > (spans[index - 1]?.from ?? 0),
  );
  const isUnclaimed = key === undefined || TEXT_KEYS.includes(key);
  if (hasRanges && (isUnclaimed || key === 'upTo')) return rises ? 4 : 3;
  // Under "Wounds" or "Days", numbers are rolls only if they are ranges that follow on from 1.
  if (hasRanges)
    return rises && spans.length > 1 && spans[0]?.from === 1 && column.index === 0 ? 3 : 0;
  if (key === 'upTo' || (!grid.header && column.index === 0)) return 2;
  // "Dice" may as well head the rolls as the dice that an injury takes off.
  if (lettersOf(heading) === 'dice') return rises && column.index === 0 ? 1 : 0;
  return isUnclaimed && rises && !isChance(heading) ? 1 : 0;
}

/** With no Name column, the names are the first words that a row has. */
function findName(grid: Grid, columns: Column[]): void {
  const texts = columns.filter((column) => column.sample && !holdsNumbers(grid, column));
  const unknown = texts.filter(({ key, heading }) => !key && (heading || !grid.header));
  const name = texts.find(({ key }) => key === 'story') ?? texts.find(({ key }) => key === 'note');
  const [first = name, second] = unknown.filter(({ index }) => !name || index < name.index);
  if (!first) return;
  guess(first, 'name');
  if (second && !texts.some(({ key }) => key === 'story')) guess(second, 'story');
}
