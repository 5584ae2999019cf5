/** A change made by hand says what its author saw, so that it can be merged with another's. */
import { dequal } from 'dequal/lite';
import { apply, inFull, type Effect, type Path } from '../engine/effects';
import { isData, type Data, type Field, type GroupField, type Json } from '../engine/fields';

/** A value that two people changed while apart, in ways that cannot simply both count. */
export interface Clash {
  /** Which of the merged effects it is. */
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
    return lookUp(field.item, isData(item) ? inFull(field, item) : null, rest);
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
  const fieldAt = (depth: number): Field => lookUp(shape, record, path.slice(0, depth))[0];
  // An item has its list's label.
  const named = depths.filter((depth, index) => index === 0 || fieldAt(depth - 1).kind !== 'list');
  return named
    .map((depth) => fieldAt(depth).label)
    .filter(Boolean)
    .join(' · ');
}

/** What one effect of an edit becomes, and the values that clash there, if any do. */
interface Merged {
  effect: Effect;
  rivals?: Pick<Clash, 'was' | 'theirs' | 'mine'>;
}

/**
 * The edit's effects on a record that someone else may have changed. `meanwhile` gives the record
 * as it was before each of their changes, oldest first.
 */
export function mergeEdit(
  shape: GroupField,
  record: Data,
  edit: Effect[],
  seen: Json[],
  meanwhile: () => Data[],
): { effects: Effect[]; clashes: Clash[] } {
  const merged = edit.flatMap((effect, index): Merged | [] => {
    const removed = removedAround(shape, record, effect[1]);
    if (!removed) return mergeEffect(shape, record, effect, seen[index] ?? null);
    const last = meanwhile().findLast((old) => lookUp(shape, old, removed)[1] !== null);
    // Nobody removed it: the event that added it has been taken back.
    if (!last) return { effect };
    // All the changes inside it are one question.
    const inside = edit.filter(([, path]) => removed.every((key, depth) => key === path[depth]));
    return effect === inside[0] ? againstRemoval(shape, last, removed, inside) : [];
  });
  const clashes = merged.flatMap(({ effect: [, path], rivals }, index) => {
    const [field] = lookUp(shape, record, path);
    return rivals ? { index, field, label: labelAt(shape, record, path), ...rivals } : [];
  });
  return { effects: merged.map(({ effect }) => effect), clashes };
}

function mergeEffect(shape: Field, record: Data, effect: Effect, was: Json): Merged {
  const [kind, path, mine = null] = effect;
  const [field, theirs] = lookUp(shape, record, path);
  if (kind === 'add' || dequal(theirs, was)) return { effect };
  const rivals = { was, theirs, mine };

  if (isTrack(field) && theirs !== null) {
    if (theirs !== mine) return { effect: ['add', path, Number(mine) - Number(was)] };
    // The author may have copied the other device's number, or made a like change of their own.
    return { effect, rivals };
  }
  if (field.kind === 'optional' && theirs === null && mine !== null) return { effect, rivals };
  const { value, clashes } = mergeValues(was, mine, theirs);
  return {
    effect: kind === 'set' ? ['set', path, value] : effect,
    rivals: clashes ? rivals : undefined,
  };
}

/** The row or optional group that a path leads into, if the record does not have it. */
function removedAround(shape: Field, record: Data, path: Path): Path | undefined {
  const outer = path.map((_, depth) => path.slice(0, depth)).slice(1);
  return outer.find((around) => {
    const [field, value] = lookUp(shape, record, around);
    const [parent] = lookUp(shape, record, around.slice(0, -1));
    return value === null && (parent.kind === 'list' || field.kind === 'optional');
  });
}

/** The removal stands until someone answers, since what would come back may be a death clock. */
function againstRemoval(shape: GroupField, last: Data, path: Path, changes: Effect[]): Merged {
  const [, was] = lookUp(shape, last, path);
  const [, mine] = lookUp(shape, apply(shape, last, changes), path);
  return { effect: ['drop', path], rivals: { was, theirs: null, mine } };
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
