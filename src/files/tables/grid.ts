/** A table as rows of cells, before anything is known of what its columns hold. */

export const MOST_COLUMNS = 200;

export interface Line {
  /** Where the user finds it: "Row 4", as a spreadsheet numbers it. */
  place: string;
  cells: string[];
  hasStrayQuote?: boolean;
}

export interface Grid {
  /** Absent where the table has no row of headings. */
  header?: Line;
  lines: Line[];
  /** What stands above the table. */
  title: string;
  /** What was left out in finding it. */
  notes?: string[];
}

export function filledCells({ cells }: Line): string[] {
  return cells.filter((cell) => cell.trim());
}

export function widthOf({ header, lines }: Grid): number {
  return lines.reduce((most, { cells }) => Math.max(most, cells.length), header?.cells.length ?? 0);
}

export function cellsUnder({ lines }: Grid, column: number): string[] {
  return lines.map(({ cells }) => cells[column] ?? '');
}

/** The share of the items for which something holds, from 0 to 1. */
export function shareOf<Item>(items: Item[], holds: (item: Item) => boolean): number {
  return items.filter(holds).length / Math.max(1, items.length);
}
