/** Changes to a group's table sets. Each gives the new list and leaves the old one alone. */
import type { TableSet } from '../../engine/action';
import { isData } from '../../engine/fields';
import { diceKey, type Row, type StoredRow } from '../../engine/system/tables';
import { diceIn } from '../../engine/written-dice';

export function withSet(sets: TableSet[], set: TableSet): TableSet[] {
  const isStored = sets.some(({ id }) => id === set.id);
  return isStored ? sets.map((each) => (each.id === set.id ? set : each)) : [...sets, set];
}

export function withoutSet(sets: TableSet[], set: TableSet): TableSet[] {
  return sets.filter(({ id }) => id !== set.id);
}

/** With no rows given, the table goes back to the starter one. */
export function withRows(set: TableSet, tableId: string, rows?: StoredRow[]): TableSet {
  const { [tableId]: _replaced, ...others } = isData(set.tables) ? set.tables : {};
  return { ...set, tables: rows ? { ...others, [tableId]: rows } : others };
}

/** A die that ends at the `highest` row is not stored, and so follows rows that are added later. */
export function withDice(
  set: TableSet,
  tableId: string,
  dice: string | undefined,
  highest: number,
): TableSet {
  const key = diceKey(tableId);
  const { [key]: _replaced, ...others } = isData(set.tables) ? set.tables : {};
  const stored = diceIn(dice ?? '');
  return {
    ...set,
    tables: stored && stored !== `1d${highest}` ? { ...others, [key]: stored } : others,
  };
}

/** An imported row takes over the id of the row with its name, so that it merges as an edit. */
export function withIds(rows: Row[], before: StoredRow[], newId: () => string): StoredRow[] {
  const ids = new Map(before.map(({ name, id }) => [name, id]));
  return rows.map((row) => {
    const id = ids.get(row.name) ?? newId();
    ids.delete(row.name);
    return { ...row, id };
  });
}

/** Why this row cannot join the others, if it cannot. */
export function whyRowIsUnfit(row: Row, others: Row[]): string | undefined {
  if (!row.name.trim()) return 'Give the row a name.';
  const rival = others.find(({ upTo }) => upTo === row.upTo);
  return rival && `${rival.name} already has the number ${row.upTo}.`;
}
