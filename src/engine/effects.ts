import { dequal } from 'dequal/lite';
import { coerce, trimmed } from './coerce';
import {
  isData,
  type Data,
  type Field,
  type GroupField,
  type Json,
  type ListField,
} from './fields';

/** Field names, and an item's id where the path passes through a list. */
export type Path = string[];

/** These three are the stored format: never change what one means. */
export type Effect =
  | [kind: 'add', path: Path, difference: number]
  | [kind: 'set', path: Path, value: Json]
  | [kind: 'drop', path: Path];

/** Never throws and keeps values in range. An effect on something that is not there is ignored. */
export function apply<Value extends Data>(
  shape: GroupField<Value>,
  value: Value,
  effects: Effect[],
): Value {
  return effects.reduce((current, effect) => applyAt(shape, current, effect, 0) as Value, value);
}

function applyAt(field: Field, value: Json, effect: Effect, depth: number): Json {
  const key = effect[1][depth];
  if (key === undefined) return changed(field, value, effect);
  if (field.kind === 'optional') return applyAt(field.field, value, effect, depth);
  if (field.kind === 'list' && Array.isArray(value)) {
    return applyInList(field, value as Data[], effect, depth);
  }
  if (field.kind !== 'group' || !isData(value) || !Object.hasOwn(field.fields, key)) return value;
  const inner = applyAt(field.fields[key] as Field, value[key] ?? null, effect, depth + 1);
  return { ...value, [key]: inner };
}

function changed(field: Field, value: Json, effect: Effect): Json {
  if (effect[0] === 'set') return coerce(field, effect[2]);
  if (effect[0] === 'add' && typeof value === 'number') return coerce(field, value + effect[2]);
  return value;
}

function applyInList(field: ListField, items: Data[], effect: Effect, depth: number): Data[] {
  const id = effect[1][depth] as string;
  const isWholeItem = depth === effect[1].length - 1;
  if (isWholeItem && effect[0] === 'drop') return items.filter((item) => item.id !== id);

  const isNew = isWholeItem && effect[0] === 'set' && !items.some((item) => item.id === id);
  return (isNew ? [...items, { id }] : items).map((item) => {
    if (item.id !== id) return item;
    const after = { ...(applyAt(field.item, inFull(field, item), effect, depth + 1) as Data), id };
    return field.sparse ? trimmed(field.item, after) : after;
  });
}

/** An item of a list, with the defaults that a sparse one leaves out. */
export function inFull(field: ListField, item: Data): Data {
  return field.sparse ? coerce(field.item, item) : item;
}

/**
 * The effects that turn `before` into `after`. Tracks change by differences, unless the change is
 * `absolute`, as one made by hand is: two people who both type 5 mean 5.
 */
export function difference(field: Field, before: Json, after: Json, absolute = false): Effect[] {
  const effects: Effect[] = [];

  function compare(shape: Field, old: Json, now: Json, path: Path): void {
    if (old === now) return;
    if (shape.kind === 'optional' && old !== null && now !== null) {
      compare(shape.field, old, now, path);
    } else if (shape.kind === 'group' && isData(old) && isData(now)) {
      for (const [key, inner] of Object.entries(shape.fields)) {
        compare(inner, old[key] ?? null, now[key] ?? null, [...path, key]);
      }
    } else if (shape.kind === 'list') {
      compareItems(shape, old as Data[], now as Data[], path);
    } else if (shape.kind === 'integer' && shape.track && !absolute) {
      effects.push(['add', path, Number(now) - Number(old)]);
    } else if (!dequal(old, now)) {
      effects.push(['set', path, now]);
    }
  }

  function compareItems(shape: ListField, old: Data[], now: Data[], path: Path): void {
    const gone = new Map(old.map((item) => [item.id as string, item]));
    for (const item of now) {
      const id = item.id as string;
      const earlier = gone.get(id);
      if (earlier) compare(shape.item, inFull(shape, earlier), inFull(shape, item), [...path, id]);
      else effects.push(['set', [...path, id], item]);
      gone.delete(id);
    }
    for (const id of gone.keys()) effects.push(['drop', [...path, id]]);
  }

  compare(field, before, after, []);
  return effects;
}

/** The same effects, for a value kept under `key` of a larger one. */
export function under(key: string, effects: Effect[]): Effect[] {
  return effects.map((effect) => effect.with(1, [key, ...effect[1]]) as Effect);
}

/** One `set` for each of these fields of a record. */
export function setting(fields: Record<string, Json>): Effect[] {
  return Object.entries(fields).map(([key, value]) => ['set', [key], value]);
}
