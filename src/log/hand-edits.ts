/** A change made by hand says what its author saw, so that it can be merged with another's. */
import { dequal } from 'dequal/lite';
import type { Effect, Path } from '../engine/effects';
import { isData, type Data, type Field, type Json } from '../engine/fields';

/** A value that two people changed while apart, in ways that cannot simply both count. */
export interface Clash {
  /** Which of the edit's effects it is. */
  index: number;
  field: Field;
  /** The field's label after those of the groups around it: "Armour · Head · Impact". */
  label: string;
  was: Json;
  theirs: Json;
  mine: Json;
}

/** The field and the value at a path. The value is null where there is none. */
export function lookUp(field: Field, value: Json, [key, ...rest]: Path): [Field, Json] {
  if (key === undefined) return [field, value];
  if (field.kind === 'optional') return lookUp(field.field, value, [key, ...rest]);
  if (field.kind === 'list') {
    const item = Array.isArray(value) && value.find((each) => isData(each) && each.id === key);
    return lookUp(field.item, item || null, rest);
  }
  const inner = field.kind === 'group' && Object.hasOwn(field.fields, key) && field.fields[key];
  return inner ? lookUp(inner, (isData(value) ? value[key] : null) ?? null, rest) : [field, null];
}

/** What an edit's author sees at the path of each of its effects. */
export function valuesSeen(shape: Field, record: Data, edit: Effect[]): Json[] {
  return edit.map(([, path]) => lookUp(shape, record, path)[1]);
}

export function isTrack(field: Field): boolean {
  return field.kind === 'integer' && field.track === true;
}

function labelAt(shape: Field, record: Data, path: Path): string {
  // The first key of a longer path is `sheet` or `rules`, which goes without saying.
  const depths = path.map((_, index) => index + 1).slice(path.length > 1 ? 1 : 0);
  const labels = depths.map((depth) => lookUp(shape, record, path.slice(0, depth))[0].label);
  return [...new Set(labels)].filter(Boolean).join(' · ');
}

/** The edit's effects on a record that someone else may have changed meanwhile. */
export function mergeEdit(
  shape: Field,
  record: Data,
  edit: Effect[],
  seen: Json[],
): { effects: Effect[]; clashes: Clash[] } {
  const clashes: Clash[] = [];
  const effects = edit.map((effect, index): Effect => {
    const [kind, path, mine = null] = effect;
    const was = seen[index] ?? null;
    const [field, theirs] = lookUp(shape, record, path);
    if (kind === 'add' || dequal(theirs, was)) return effect;
    const clash = { index, field, label: labelAt(shape, record, path), was, theirs, mine };

    if (isTrack(field) && theirs !== null) {
      if (theirs !== mine) return ['add', path, Number(mine) - Number(was)];
      // The author may have copied the other device's number, or made a like change of their own.
      clashes.push(clash);
      return effect;
    }
    const merged = mergeValues(was, mine, theirs);
    if (merged.clashes) clashes.push(clash);
    return kind === 'set' ? ['set', path, merged.value] : effect;
  });
  return { effects, clashes };
}

/**
 * A three-way merge, key by key and row by row. Where both changed one value, `mine` is taken.
 * Something absent from `theirs` counts as unchanged, as a table does that is still the starter one.
 */
export function mergeValues(
  was: Json,
  mine: Json,
  theirs: Json,
): { value: Json; clashes: boolean } {
  let clashes = false;

  function merge(base?: Json, ours?: Json, other?: Json): Json | undefined {
    if (dequal(ours, base)) return other;
    if (dequal(other, base) || dequal(other, ours)) return ours;
    if (isData(ours) && isData(other)) {
      const old = isData(base) ? base : {};
      const keys = Object.keys({ ...other, ...ours });
      const merged = keys.map((key) => [key, merge(old[key], ours[key], other[key] ?? old[key])]);
      return Object.fromEntries(merged.filter(([, value]) => value !== undefined)) as Data;
    }
    const [old, ourRows, otherRows] = [base ?? [], ours, other].map(rowsById);
    if (old && ourRows && otherRows) {
      return [...new Set([...ourRows.keys(), ...otherRows.keys()])]
        .map((id) => merge(old.get(id), ourRows.get(id), otherRows.get(id)))
        .filter((row) => row !== undefined);
    }
    clashes = true;
    return ours;
  }

  const value = merge(was, mine, theirs ?? was) ?? null;
  return { value, clashes };
}

function rowsById(rows: Json | undefined): Map<Json, Data> | undefined {
  if (!Array.isArray(rows) || !rows.every((row) => isData(row) && row.id)) return undefined;
  return new Map((rows as Data[]).map((row) => [row.id as Json, row]));
}
