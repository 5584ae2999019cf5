/** A sheet that a rule may change in place, at the cost of only what it touches. */
import { coerce } from './coerce';
import { copyOf, isData, type Data, type Field, type GroupField, type Json } from './fields';

export interface Draft<Sheet> {
  sheet: Sheet;
  /** The draft fitted to its shape. It shares what is unchanged, and is the original if all is. */
  finished(): Sheet;
}

/** `original` must fit the shape, and is never changed: a list or group is copied when first read. */
export function draftOf<Sheet extends Data>(
  shape: GroupField<Sheet>,
  original: Sheet,
): Draft<Sheet> {
  const own: Data = { ...original };
  const sheet = new Proxy(own, {
    get(_, key: string) {
      const value = own[key];
      const isShared = typeof value === 'object' && value === original[key];
      return isShared ? (own[key] = copyOf(value)) : value;
    },
  });
  return {
    sheet: sheet as Sheet,
    finished: () => refitted(shape as Field, original, own) as Sheet,
  };
}

/** As `coerce`, for a changed copy of a value that fits. Only what differs is fitted. */
function refitted(field: Field, before: Json, after: unknown): Json {
  if (field.kind === 'group' && isData(before) && isData(after)) {
    let changed: Data | undefined;
    for (const key in before) {
      const old = before[key] as Json;
      const now = old === after[key] ? old : refitted(field.fields[key] as Field, old, after[key]);
      if (now !== old) (changed ??= { ...before })[key] = now;
    }
    return changed ?? before;
  }
  if (field.kind === 'list' && Array.isArray(before) && Array.isArray(after)) {
    const items = after
      .filter(isData)
      .map((item, index) => refitted(field.item, before[index] ?? null, item));
    const isSame =
      items.length === before.length && items.every((item, index) => item === before[index]);
    return isSame ? before : items;
  }
  return coerce(field, after);
}
