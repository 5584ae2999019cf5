/** Tables that a group can edit, kept in sets, and how a rule looks a row up in one. */
import type { Play, TableSet } from '../action';
import { readFormula, type Formula } from '../amount';
import { coerce } from '../coerce';
import { group, isData, list, mapValues, optional, text, integer } from '../fields';
import type { Data, GroupField, TextField, IntegerField } from '../fields';
import { choose, type Procedure } from '../questions';
import type { Chart, Severity } from '../status';
import type { EditableTable, System } from './index';

export const MOST_ROWS = 100;
export const MOST_SETS = 12;
export const HIGHEST_ROW = 999;

export const STARTER_NOTE = 'Fleshwound’s own starter table, not the author’s.';

/** What every table's rows have. A row serves the numbers above the row before, up to its own. */
export type Row = Data & { upTo: number } & Record<Words, string>;
type Words = 'name' | 'story' | 'note';

/** The id stays with a row through every edit, so that edits made on two devices can be merged. */
export type StoredRow<Shape extends Row = Row> = Shape & { id: string };

export interface Table<Shape extends Row = Row> extends EditableTable {
  row: GroupField<Shape>;
  /** What a row does, in a sentence or two. */
  effectsOf(row: Shape): string;
  /** It is looked up by a value, not rolled on, and its last row serves all higher values. */
  isOpenEnded?: boolean;
  /** The columns whose numbers are taken away, and so may be written with a minus. */
  losses?: string[];
}

export function tablesOf(system: System): Record<string, Table> {
  return (system.tables ?? {}) as Record<string, Table>;
}

export const rowNote = text('Other effects', {
  maxLength: 500,
  hint: 'Shown with the injury, for you to apply.',
});

/** The first fields of every row. `number` is what the table is looked up by: "Roll". */
export function rowHeading(number: string): { upTo: IntegerField } & Record<Words, TextField> {
  return {
    upTo: integer(number, { min: 1, max: HIGHEST_ROW, hint: 'The highest that this row serves.' }),
    name: text('Name', { maxLength: 80 }),
    story: text('Description', { maxLength: 500, hint: 'Hidden when gore is off.' }),
    note: rowNote,
  };
}

/** Numbers the rows from 1. */
export function inOrder<Shape extends Data>(rows: Shape[]): (Shape & { upTo: number })[] {
  return rows.map((row, index) => ({ ...row, upTo: index + 1 }));
}

/** Every group has this set. Its id is fixed, so that two devices which edit it mean the same one. */
export const STANDARD_SET: TableSet = { id: 'standard', name: 'Standard', tables: {} };

export function allSets(stored: TableSet[]): [TableSet, ...TableSet[]] {
  const standard = stored.find(({ id }) => id === STANDARD_SET.id) ?? STANDARD_SET;
  return [standard, ...stored.filter((set) => set !== standard)];
}

/** With these, an injury is recorded and has no further effect. */
export function emptyTables(tables: Record<string, unknown> = {}): TableSet[] {
  return [{ ...STANDARD_SET, tables: mapValues(tables, () => []) }];
}

function ownRows(set: TableSet, tableId: string): unknown[] | undefined {
  const rows = isData(set.tables) ? set.tables[tableId] : undefined;
  return Array.isArray(rows) ? rows : undefined;
}

export function isStarter(set: TableSet, tableId: string): boolean {
  return !ownRows(set, tableId);
}

/** Says whose table it is, wherever it is shown. */
export function noteOn(set: TableSet, tableId: string): string {
  const rows = ownRows(set, tableId);
  if (!rows) return STARTER_NOTE;
  if (rows.length === 0) return 'This table is empty, so an injury has no further effect.';
  return 'Edited or brought in by your group.';
}

/**
 * Lowest first. A set holds only the tables that were changed; the rest are the starter ones.
 * A row that has no id yet is known by its place, which is the same on every device.
 */
export function rowsOf<Shape extends Row>(
  set: TableSet,
  tableId: string,
  table: Table<Shape>,
): StoredRow<Shape>[] {
  return (ownRows(set, tableId) ?? table.starter)
    .slice(0, MOST_ROWS)
    .map((row, index) => ({
      ...(coerce(table.row, row) as Shape),
      id: isData(row) && typeof row.id === 'string' ? row.id : `row-${index + 1}`,
    }))
    .toSorted((one, other) => one.upTo - other.upTo);
}

/** Where a set keeps the dice of a table, such as "2d6", beside its rows. */
export function diceKey(tableId: string): string {
  return `${tableId} dice`;
}

/** Absent where the table is rolled on one die with as many sides as its last row's number. */
export function diceOf(set: TableSet, tableId: string): string | undefined {
  const dice = isData(set.tables) ? set.tables[diceKey(tableId)] : undefined;
  return typeof dice === 'string' && readFormula(dice) ? dice : undefined;
}

export function formulaFor(dice: string | undefined, highest: number): Formula {
  return readFormula(dice ?? '') ?? { count: 1, sides: highest, bonus: 0 };
}

/** The numbers that a row serves: "3", "4–6", or "12+" for the last of an open-ended table. */
export function spanOf(table: Table, rows: Row[], index: number, dice?: string): string {
  const { count, bonus } = formulaFor(dice, 0);
  const from = (rows[index - 1]?.upTo ?? count + bonus - 1) + 1;
  const upTo = rows[index]?.upTo ?? from;
  if (table.isOpenEnded && index === rows.length - 1) return `${from}+`;
  return from >= upTo ? `${upTo}` : `${from}–${upTo}`;
}

/** One table of the set that was chosen for this event. */
export interface OpenTable<Shape> {
  /** Says whose table it is, for the working. */
  source: string;
  /** The number of its last row, or 0 if it is empty. */
  highest: number;
  /** What to roll on it. */
  formula: Formula;
  /** The last row serves all higher numbers. */
  rowAt(number: number): Shape | null;
}

type Reader = Pick<Play<unknown, unknown>, 'recall' | 'tableSets' | 'note'>;

const setNames = list('Sets', { name: text('Name') });
const outline = group('Table', {
  source: text('Source'),
  highest: integer('Highest'),
  dice: text('Dice'),
});

/** Asks which set to use, where there are several and none has the name that is `wanted`. */
export function* chooseSet(play: Reader, wanted = ''): Procedure<string> {
  const sets = play.recall('sets', setNames, () => allSets(play.tableSets));
  const plainly = (name: string): string => name.trim().toLowerCase();
  const named = plainly(wanted) && sets.find(({ name }) => plainly(name) === plainly(wanted));
  if (named) return named.id;
  if (plainly(wanted)) play.note(`There is no set of tables called ${wanted}`);
  if (sets.length < 2) return STANDARD_SET.id;
  const options = sets.map(({ id, name }) => ({ value: id, label: name }));
  return yield* choose({
    name: 'set',
    label: 'Which tables',
    assumption: `the ${sets[0]?.name} tables are used`,
    options,
  });
}

/** All that it reads is recalled, so editing or deleting the table leaves this event as it was. */
export function openTable<Shape extends Row>(
  play: Reader,
  setId: string,
  tableId: string,
  table: Table<Shape>,
): OpenTable<Shape> {
  const sets = allSets(play.tableSets);
  const set = sets.find(({ id }) => id === setId) ?? sets[0];
  const rows = rowsOf(set, tableId, table);
  const key = `${setId} ${tableId}`;
  const { source, highest, dice } = play.recall(key, outline, () => ({
    source: `${table.label}, ${isStarter(set, tableId) ? 'Fleshwound’s own table' : `your ${set.name} table`}`,
    highest: rows.at(-1)?.upTo ?? 0,
    dice: diceOf(set, tableId),
  }));
  return {
    source,
    highest,
    formula: formulaFor(dice, highest),
    rowAt: (number) =>
      play.recall(
        `${key} ${number}`,
        optional(table.row),
        () => rows.find(({ upTo }) => upTo >= number) ?? rows.at(-1),
      ) as Shape | null,
  };
}

/** A table as the effects reference shows it. */
export function tableChart<Shape extends Row>(
  set: TableSet,
  tableId: string,
  table: Table<Shape>,
  severityOf: (row: Shape) => Severity,
): Chart {
  const rows = rowsOf(set, tableId, table);
  return {
    id: tableId,
    title: table.label,
    note: noteOn(set, tableId),
    columns: [table.row.fields.upTo?.label ?? '', 'Effects'],
    rows: rows.map((row, index) => ({
      id: rowId(tableId, row.name),
      heading: `${spanOf(table, rows, index, diceOf(set, tableId))} · ${row.name}`,
      story: row.story || undefined,
      severity: severityOf(row),
      cells: [table.effectsOf(row)],
    })),
  };
}

/** A row of a group's table goes by the name that they gave it. */
export function rowId(tableId: string, name: string): string {
  return `${tableId} ${name}`;
}
