/** Changes to a group's table sets. Each gives the new list and leaves the old one alone. */
import type { TableSet } from '../../engine/action';
import { isData } from '../../engine/fields';
import type { Row } from '../../engine/tables';

export function withSet(sets: TableSet[], set: TableSet): TableSet[] {
  const isStored = sets.some(({ id }) => id === set.id);
  return isStored ? sets.map((each) => (each.id === set.id ? set : each)) : [...sets, set];
}

export function withoutSet(sets: TableSet[], set: TableSet): TableSet[] {
  return sets.filter(({ id }) => id !== set.id);
}

/** With no rows given, the table goes back to the starter one. */
export function withRows(set: TableSet, tableId: string, rows?: Row[]): TableSet {
  const { [tableId]: _replaced, ...others } = isData(set.tables) ? set.tables : {};
  return { ...set, tables: rows ? { ...others, [tableId]: rows } : others };
}

/** Why this row cannot join the others, if it cannot. */
export function whyRowIsUnfit(row: Row, others: Row[]): string | undefined {
  if (!row.name.trim()) return 'Give the row a name.';
  const rival = others.find(({ upTo }) => upTo === row.upTo);
  return rival && `${rival.name} already has the number ${row.upTo}.`;
}
