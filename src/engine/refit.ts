import { coerce } from './coerce';
import { isData, type Data, type Field, type Json } from './fields';

/**
 * As `coerce`, for a changed copy of a value that fits. Only what differs is fitted, and the rest
 * is shared with `before`, which is itself given back if nothing differs.
 */
export function refitted<Value extends Json>(field: Field, before: Value, after: unknown): Value {
  if (field.kind === 'group' && isData(before) && isData(after)) {
    let changed: Data | undefined;
    for (const key in before as Data) {
      const old = before[key] as Json;
      const now = old === after[key] ? old : refitted(field.fields[key] as Field, old, after[key]);
      if (now !== old) (changed ??= { ...before })[key] = now;
    }
    return (changed ?? before) as Value;
  }
  if (field.kind === 'list' && Array.isArray(before) && Array.isArray(after)) {
    const items = after
      .filter(isData)
      .map((item, index) => refitted(field.item, before[index] ?? null, item));
    const isSame =
      items.length === before.length && items.every((item, index) => item === before[index]);
    return (isSame ? before : items) as Value;
  }
  return coerce(field, after) as Value;
}
