/** A sheet that a rule may change in place, at the cost of only what it touches. */
import { coerce } from './coerce';
import { isData, type Data, type Field, type GroupField, type Json } from './fields';

export interface Draft<Sheet> {
  sheet: Sheet;
  /** The draft fitted to its shape. It shares what is unchanged, and is the original if all is. */
  finished(): Sheet;
}

/** `original` must fit the shape, and is never changed. */
export function draftOf<Sheet extends Data>(
  shape: GroupField<Sheet>,
  original: Sheet,
): Draft<Sheet> {
  const sheet = drafted(original) as Sheet;
  return { sheet, finished: () => fitted(shape as Field, original, sheet) as Sheet };
}

const OVERLAY = Symbol('overlay');

/** Stands between a rule and one group of a sheet, and keeps whatever the rule writes. */
class Overlay implements ProxyHandler<Data> {
  /** Also the drafts of the inner groups and lists that have been read. */
  readonly written = new Map<string, Json>();

  constructor(readonly original: Data) {}

  get(original: Data, key: string | typeof OVERLAY): unknown {
    if (key === OVERLAY) return this;
    if (this.written.has(key)) return this.written.get(key);
    const value = original[key];
    if (typeof value !== 'object') return value;
    const inner = drafted(value);
    this.written.set(key, inner);
    return inner;
  }

  set(_: Data, key: string, value: Json): boolean {
    this.written.set(key, value);
    return true;
  }
}

function drafted(value: Json): Json {
  if (Array.isArray(value)) return value.map(drafted);
  return isData(value) ? new Proxy(value, new Overlay(value)) : value;
}

/** As `coerce`, but only what has been written is fitted. */
function fitted(field: Field, before: Json | undefined, draft: unknown): Json {
  if (field.kind === 'optional' && isData(draft)) return fitted(field.field, before, draft);
  if (field.kind === 'list' && Array.isArray(draft)) {
    const old = before as Json[];
    const items = draft.filter(isData).map((item, index) => fitted(field.item, old[index], item));
    const isSame = items.length === old.length && items.every((item, at) => item === old[at]);
    return isSame ? old : items;
  }
  const overlay = isData(draft) && (draft as { [OVERLAY]?: Overlay })[OVERLAY];
  if (field.kind !== 'group' || !overlay || overlay.original !== before)
    return coerce(field, draft);

  let changed: Data | undefined;
  for (const [key, value] of overlay.written) {
    const [inner, old] = [field.fields[key], before[key]];
    const now = inner && value !== old ? fitted(inner, old, value) : old;
    if (now !== old) (changed ??= { ...before })[key] = now as Json;
  }
  return changed ?? before;
}
