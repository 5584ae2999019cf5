import Papa from 'papaparse';
import type { Row, Table } from '../../engine/system/tables';
import { FORMULA, writeCell } from './cells';
import { headingsOf } from './headings';

/** Without this, Excel does not read a CSV file as UTF-8. */
const BYTE_ORDER_MARK = '\ufeff';

function write(table: Table, rows: Row[], dice: string | undefined, delimiter: string): string {
  const [rolls, ...others] = headingsOf(table);
  const headings = [dice ? `${rolls} (${dice})` : rolls, ...others];
  const fields = Object.entries(table.row.fields);
  const cells = rows.map((row) => fields.map(([key, field]) => writeCell(field, row[key] ?? null)));
  // Quoted, a cell stays whole in a spreadsheet that also splits at another separator.
  const quotes = (cell: string): boolean => /[,;]/.test(cell);
  return Papa.unparse([headings, ...cells], {
    delimiter,
    quotes,
    escapeFormulae: FORMULA,
  });
}

export function tableAsCsv(table: Table, rows: Row[], dice?: string): string {
  return `${BYTE_ORDER_MARK}${write(table, rows, dice, ',')}\r\n`;
}

/** For the clipboard: a spreadsheet takes tabs as columns. */
export function tableAsTsv(table: Table, rows: Row[], dice?: string): string {
  return write(table, rows, dice, '\t');
}
