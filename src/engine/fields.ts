/**
 * Fields describe sheets, action inputs and house rules. One description gives the type, the
 * defaults, the ranges, the form on screen and the way a change is stored.
 */

export type Json = null | boolean | number | string | Json[] | Data;
export type Data = { [key: string]: Json };

interface Described {
  label: string;
  /** One sentence for the person filling it in. */
  hint?: string;
  /** The pad keeps this input from one use to the next. */
  remember?: boolean;
  /** It is read off one attack's dice, so Hit again does not keep it. */
  rolled?: boolean;
  /** Tucked away behind "More" on the pad. */
  rare?: boolean;
  /** A player character's form leaves it out. */
  foeOnly?: boolean;
  /** A form asks for it only while this holds of the values beside it, or once it has been set. */
  when?: (values: Data) => boolean;
  /** Bookkeeping that no form or pad shows. */
  hidden?: boolean;
}

export interface IntegerField extends Described {
  kind: 'integer';
  initial: number;
  min: number;
  max: number;
  /** Stored as differences, so that changes made apart add up. */
  track?: boolean;
  /** Its label would not fit in a sentence such as "Ann's fatigue is 2". */
  unquotable?: boolean;
  /** Words shown in place of the numbers, one for each value. */
  words?: Record<number, string>;
  /** For a long ladder of `words`: the part that gets a button each. The rest is stepped to. */
  usual?: [min: number, max: number];
  /** Has no usable default: it starts empty and must be typed. */
  required?: boolean;
  /** Read off percentile dice, so a typed 00 is 100. */
  percentile?: boolean;
}

/** A number, or dice to roll for it, such as `2d10+3`. */
export interface AmountField extends Described {
  kind: 'amount';
  initial: number | string;
  max: number;
  /** The dice that the keypad offers, the usual one first. With none, it takes no dice. */
  sides: number[];
  /** The characteristics whose bonus it may name, as in `1d10+SB`. */
  bonuses?: string[];
  /** The options of the `type` field beside it, one of which may be written last: `2d10+3 E`. */
  types?: Record<string, string>;
}

export interface FlagField extends Described {
  kind: 'flag';
  initial: boolean;
}

export interface TextField extends Described {
  kind: 'text';
  initial: string;
  maxLength: number;
  /** Typed in a box of several lines. */
  long?: boolean;
}

export interface ChoiceField<Value extends string = string> extends Described {
  kind: 'choice';
  initial: Value;
  options: Record<Value, string>;
}

export interface GroupField<Value = Data> extends Described {
  kind: 'group';
  initial: Value;
  fields: Record<string, Field>;
  /** The form takes one number for all of it first, and the detail where wanted. */
  uniform?: boolean;
  /** Left out when a `uniform` group above it is filled with one number. */
  apartFrom?: string[];
  /** A party member can fill this in: see `System.roles`. */
  role?: string;
}

/** Items are matched by `id`, so that two devices can each add or change one. */
export interface ListField<Item = Data> extends Described {
  kind: 'list';
  initial: Item[];
  item: GroupField;
  /** Its items hold only what differs from the defaults. Coerce one to `item` to read it. */
  sparse?: boolean;
}

export interface OptionalField<Value = Json> extends Described {
  kind: 'optional';
  initial: Value | null;
  field: Field;
}

/** Stored whole and unchecked; whoever reads it coerces it to a field of their own. */
export interface OpaqueField extends Described {
  kind: 'opaque';
  initial: Json;
}

export type Field =
  | IntegerField
  | AmountField
  | FlagField
  | TextField
  | ChoiceField
  | GroupField
  | ListField
  | OptionalField
  | OpaqueField;

export type ValueOf<Shape extends { initial: unknown }> = Shape['initial'];
export type ValuesOf<Fields extends Record<string, Field>> = {
  [Key in keyof Fields]: ValueOf<Fields[Key]>;
};
type Extras<Shape> = Partial<Omit<Shape, 'kind' | 'label'>>;

export function integer(label: string, extras: Extras<IntegerField> = {}): IntegerField {
  const min = extras.min ?? 0;
  return { kind: 'integer', label, min, max: 999, initial: Math.max(0, min), ...extras };
}

export function track(label: string, extras: Extras<IntegerField> = {}): IntegerField {
  return integer(label, { max: 9999, ...extras, track: true });
}

export function amount(label: string, extras: Extras<AmountField> = {}): AmountField {
  return { kind: 'amount', label, initial: 0, max: 999, sides: [10], ...extras };
}

export function flag(label: string, extras: Extras<FlagField> = {}): FlagField {
  return { kind: 'flag', label, initial: false, ...extras };
}

export function text(label: string, extras: Extras<TextField> = {}): TextField {
  return { kind: 'text', label, initial: '', maxLength: 200, ...extras };
}

/** The first option is the default unless `initial` names another. */
export function choice<Value extends string>(
  label: string,
  options: Record<Value, string>,
  extras: Extras<ChoiceField<NoInfer<Value>>> = {},
): ChoiceField<Value> {
  return { kind: 'choice', label, options, initial: keysOf(options)[0] as Value, ...extras };
}

export function group<Fields extends Record<string, Field>>(
  label: string,
  fields: Fields,
  extras: Omit<Extras<GroupField>, 'initial' | 'fields'> = {},
): GroupField<ValuesOf<Fields>> {
  // A role's numbers say whose they are, so that two members with equal numbers can be told apart.
  const all = extras.role ? { ...fields, member: text('Member', { hidden: true }) } : fields;
  const initial = mapValues<string, Field, Json>(all, (field) => field.initial) as ValuesOf<Fields>;
  return { kind: 'group', label, fields: all, initial, ...extras };
}

export function list<Fields extends Record<string, Field>>(
  label: string,
  fields: Fields,
  extras: Partial<Described> = {},
): ListField<ValuesOf<Fields> & { id: string }> {
  const item = group(label, { id: text('Id', { hidden: true }), ...fields }) as GroupField;
  return { kind: 'list', label, item, initial: [], ...extras };
}

export function optional<Inner extends Field>(
  field: Inner,
  extras: Partial<Described> = {},
): OptionalField<ValueOf<Inner>> {
  return { kind: 'optional', label: field.label, field, initial: null, ...extras };
}

export function opaque(label: string): OpaqueField {
  return { kind: 'opaque', label, initial: null, hidden: true };
}

/** The input of an action that needs none. */
export const noInput = group('Nothing', {});

export function keysOf<Key extends string>(record: Record<Key, unknown>): Key[] {
  return Object.keys(record) as Key[];
}

/** A deep copy. For something as small as a sheet it is many times quicker than `structuredClone`. */
export function copyOf<Value extends Json>(value: Value): Value {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(copyOf) as Value;
  const copy: Data = { ...(value as Data) };
  for (const key in copy) {
    if (typeof copy[key] === 'object') copy[key] = copyOf(copy[key]);
  }
  return copy as Value;
}

export function mapValues<Key extends string, From, To>(
  record: Record<Key, From>,
  change: (value: From, key: Key) => To,
): Record<Key, To> {
  const changed = {} as Record<Key, To>;
  for (const key in record) changed[key] = change(record[key], key);
  return changed;
}

export function isData(value: unknown): value is Data {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** A change to `undefined` takes that key out. */
export function withChanges(data: Data, changes: Partial<Data>): Data {
  const kept = Object.entries({ ...data, ...changes }).filter(([, value]) => value !== undefined);
  return Object.fromEntries(kept) as Data;
}

/** Whether it has no usable default, and so must be typed. */
export function isNeeded(field: Field): boolean {
  return field.kind === 'amount' || (field.kind === 'integer' && field.required === true);
}
