/** A pack is part of a library, in a file. docs/formats.md describes it. */
import { dequal } from 'dequal/lite';
import { coerce, cutTo, trimmed } from '../engine/coerce';
import {
  isData,
  keysOf,
  mapValues,
  type Data,
  type Field,
  type GroupField,
  type Json,
} from '../engine/fields';
import type { System } from '../engine/system';
import { exampleFor, readAmount } from '../engine/written-dice';
import { withCommas } from '../input/limits';
import { damaged, Refusal, tooLarge } from '../input/refusal';
import { nameField } from '../log/records/character';
import { MOST_FOES, MOST_GROUPS, whyTooLarge, type Foes } from '../log/records/encounters';
import {
  isGear,
  kindShape,
  LIBRARY_KINDS,
  MOST_CARRIED,
  MOST_LIBRARY_LETTERS,
  type LibraryKind,
} from '../log/records/library';
import { isKnownSystem, loadSystem } from '../systems/registry';

const FORMAT_NAME = 'fleshwound-pack';
/** Version 1 had no foes and no private gear, and reads the same. */
const VERSION = 2;

export type PackItem = Data & { name: string; isPrivate: boolean };

export interface Pack {
  name: string;
  systemId: string;
  contents: Record<LibraryKind, PackItem[]>;
}

export interface ReadPack extends Pack {
  /** Why each item that could not be read was left out. */
  leftOut: string[];
}

/** An id means something only in the party that made it, so a pack has none. */
export function withoutIds(value: unknown, indent?: number): string {
  return JSON.stringify(value, (key, inner: Json) => (key === 'id' ? undefined : inner), indent);
}

export function writePack({ name, systemId, contents }: Pack, system: System): string {
  const header = { format: FORMAT_NAME, version: VERSION, system: systemId, name };
  const lists = mapValues(contents, (items, kind) =>
    items.map((item) => ({
      ...trimmed(kindShape(system, kind) as GroupField, item),
      ...(item.isPrivate && isGear(kind) && { private: true }),
    })),
  );
  return `${withoutIds({ ...header, ...lists }, 1)}\n`;
}

export function isPack(value: unknown): value is Data {
  return isData(value) && value.format === FORMAT_NAME;
}

function nameOf(item: Json): string {
  return isData(item) && typeof item.name === 'string' ? item.name.trim() : '';
}

/** The damage type that a weapon has after its dice, as in "2d10+3 E". */
function typeWrittenIn({ fields }: GroupField, { damage }: Data): string | undefined {
  if (fields.damage?.kind !== 'amount' || typeof damage !== 'string') return undefined;
  return readAmount(damage, fields.damage).type;
}

function withWrittenTypes(field: Field | undefined, value: Json): Json {
  if (field?.kind === 'list')
    return (value as Json[]).map((it) => withWrittenTypes(field.item, it));
  if (field?.kind !== 'group' || !isData(value)) return value;
  const type = typeWrittenIn(field, value);
  const inner = mapValues(value, (each, key) => withWrittenTypes(field.fields[key], each));
  return type ? { ...inner, type } : inner;
}

/** The path to the first value that its field would have to change, and what is wrong with it. */
function faultIn(field: Field, value: Json, path: string[]): string | undefined {
  const where = `“${cutTo(path.join('.'), 80)}”`;
  if (field.kind === 'optional' && value !== null) return faultIn(field.field, value, path);
  if (field.kind === 'list' && Array.isArray(value)) {
    const most = path.at(-1) === 'groups' ? MOST_GROUPS : MOST_CARRIED;
    if (value.length > most) return `${where} holds more than ${most}`;
    return value
      .map((item, index) => faultIn(field.item, item, [...path, `${index + 1}`]))
      .find(Boolean);
  }
  if (field.kind === 'group' && isData(value)) {
    const written = typeWrittenIn(field, value);
    if (written && (value.type ?? written) !== written) {
      return `${path.length > 0 ? where : 'it'} has one type in “damage” and another in “type”`;
    }
    if ('name' in field.fields && !nameOf(value))
      return `${path.length > 0 ? where : 'it'} has no name`;
    for (const [key, inner] of Object.entries(value)) {
      const fault = Object.hasOwn(field.fields, key)
        ? faultIn(field.fields[key] as Field, inner, [...path, key])
        : `these rules have no “${cutTo(key, 40)}”`;
      if (fault) return fault;
    }
    return undefined;
  }
  if (field.kind === 'amount' && typeof value === 'string' && !readAmount(value, field).problem) {
    return undefined;
  }
  return dequal(coerce(field, value), value) ? undefined : `${where} ${expectationOf(field)}`;
}

function expectationOf(field: Field): string {
  switch (field.kind) {
    case 'integer':
      return `must be a whole number from ${field.min} to ${field.max}, without quotes`;
    case 'amount':
      return `must be a number up to ${field.max}, or ${exampleFor(field)}`;
    case 'text':
      return `must be text of up to ${field.maxLength} characters`;
    case 'choice':
      return `must be one of ${keysOf(field.options).join(', ')}`;
    case 'flag':
      return 'must be true or false';
    default:
      return `must be a ${field.kind === 'list' ? 'list' : 'record'}`;
  }
}

/** The items of a list inside an item, such as a foe's weapons, are known by their place. */
function numbered(value: Json): Json {
  if (!Array.isArray(value)) return isData(value) ? mapValues(value, numbered) : value;
  return value.map((item, index) => ({ ...(numbered(item) as Data), id: `${index + 1}` }));
}

/** The item with only what differs from the defaults, or what is wrong with it. */
function readItem(shape: GroupField, kind: LibraryKind, given: Json): PackItem | string {
  if (!isData(given)) return 'it is not a record';
  const { private: isPrivate = false, ...fields } = given;
  if (typeof isPrivate !== 'boolean') return '“private” must be true or false';
  const fault = faultIn(shape, fields, []);
  if (fault) return fault;
  const item = numbered(trimmed(shape, withWrittenTypes(shape, fields) as Data)) as PackItem;
  if (whyTooLarge((item.groups ?? []) as Foes[])) {
    return `it has more than ${withCommas(MOST_FOES)} foes`;
  }
  return { ...item, isPrivate: isPrivate || !isGear(kind) };
}

/** Throws a `Refusal`. An item that cannot be read is named and left out, and never guessed at. */
export async function readPack(value: Data): Promise<ReadPack> {
  const { version, system: systemId, name } = value;
  if (typeof version === 'number' && version > VERSION) {
    throw new Refusal(
      'This pack comes from a newer Fleshwound. Update this device, then open it again.',
    );
  }
  if (version !== 1 && version !== VERSION) throw damaged('it has no valid “version”');
  if (typeof systemId !== 'string') throw damaged('it has no valid “system”');
  if (!isKnownSystem(systemId)) {
    throw new Refusal(
      `This pack is for “${cutTo(systemId, 40)}”, which this app has no rules for.`,
    );
  }
  const stranger = Object.keys(value).find(
    (key) => !['format', 'version', 'system', 'name', ...keysOf(LIBRARY_KINDS)].includes(key),
  );

  const system = await loadSystem(systemId);
  const leftOut = stranger === undefined ? [] : [`A pack has no “${cutTo(stranger, 40)}”.`];
  let letters = 0;
  const contents = mapValues(LIBRARY_KINDS, ({ heading, one, most }, kind) => {
    const items = value[kind] ?? [];
    const shape = kindShape(system, kind);
    if (!Array.isArray(items)) throw damaged(`its “${kind}” is not a list`);
    if (!shape && items.length > 0) leftOut.push(`${heading}: these rules have no list of them.`);
    if (!shape) return [];
    if (items.length > most) throw tooLarge(`${withCommas(most)} items under ${heading}`);
    return items.flatMap((given, index) => {
      const item = readItem(shape, kind, given);
      if (typeof item === 'string') {
        const called = nameOf(given) ? `“${cutTo(nameOf(given), 80)}”` : `in place ${index + 1}`;
        leftOut.push(`The ${one} ${called}: ${item}.`);
        return [];
      }
      letters += JSON.stringify(item).length;
      if (letters <= MOST_LIBRARY_LETTERS) return [item];
      throw tooLarge(`${MOST_LIBRARY_LETTERS / 1e6} MB in one library`);
    });
  });

  if (Object.values(contents).flat().length === 0) {
    throw new Refusal(['Nothing in this pack can be used.', ...leftOut.slice(0, 3)].join(' '));
  }
  return { name: coerce(nameField, name).trim(), systemId, contents, leftOut };
}
