/** A pack carries a group's weapons, armour, traits and encounters. docs/formats.md describes it. */
import { dequal } from 'dequal/lite';
import { coerce, cutTo } from '../engine/coerce';
import {
  isData,
  keysOf,
  mapValues,
  noInput,
  type Data,
  type Field,
  type GroupField,
  type Json,
} from '../engine/fields';
import { itemShape, type System } from '../engine/system';
import { exampleFor, readAmount } from '../engine/written-dice';
import { withCommas } from '../input/limits';
import { damaged, Refusal, tooLarge } from '../input/refusal';
import { nameField } from '../log/records/character';
import { encountersShape, MOST_ENCOUNTERS, MOST_GROUPS } from '../log/records/encounters';
import { MOST_IN_LIBRARY, MOST_ITEMS, SHEET_LISTS } from '../log/records/rules';
import { isKnownSystem, loadSystem } from '../systems/registry';

const FORMAT_NAME = 'fleshwound-pack';
const VERSION = 1;

/** The lists of a pack, with what one item is called, and how many a pack or a party may have. */
export const PACK_LISTS = {
  weapons: { heading: 'Weapons', one: 'weapon', most: MOST_IN_LIBRARY },
  armour: { heading: 'Armour', one: 'piece of armour', most: MOST_IN_LIBRARY },
  traits: { heading: 'Traits', one: 'trait', most: MOST_IN_LIBRARY },
  encounters: { heading: 'Encounters', one: 'encounter', most: MOST_ENCOUNTERS },
};

export type PackList = keyof typeof PACK_LISTS;
export type PackItem = Data & { name: string };
export type PackContents = Record<PackList, PackItem[]>;

export interface Pack {
  name: string;
  systemId: string;
  contents: PackContents;
}

export interface ReadPack extends Pack {
  /** Why each item that could not be read was left out. */
  leftOut: string[];
}

/** An id means something only in the party that made it, so a pack has none. */
export function withoutIds(value: unknown, indent?: number): string {
  return JSON.stringify(value, (key, inner: Json) => (key === 'id' ? undefined : inner), indent);
}

export function writePack({ name, systemId, contents }: Pack): string {
  const header = { format: FORMAT_NAME, version: VERSION, system: systemId, name };
  return `${withoutIds({ ...header, ...contents }, 1)}\n`;
}

export function isPack(value: unknown): value is Data {
  return isData(value) && value.format === FORMAT_NAME;
}

function shapeOf(system: System, list: PackList): GroupField {
  if (list === 'encounters') return encountersShape(system).item;
  return itemShape(system, SHEET_LISTS[list]) ?? noInput;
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
    const most = path.at(-1) === 'groups' ? MOST_GROUPS : MOST_ITEMS;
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

/** Throws a `Refusal`. An item that cannot be read is named and left out, and never guessed at. */
export async function readPack(value: Data): Promise<ReadPack> {
  const { version, system: systemId, name } = value;
  if (typeof version === 'number' && version > VERSION) {
    throw new Refusal(
      'newer',
      'This pack comes from a newer Fleshwound. Update this device, then open it again.',
    );
  }
  if (version !== VERSION) throw damaged('it has no valid “version”');
  if (typeof systemId !== 'string') throw damaged('it has no valid “system”');
  if (!isKnownSystem(systemId)) {
    throw new Refusal(
      'newer',
      `This pack is for “${cutTo(systemId, 40)}”, which this app has no rules for.`,
    );
  }
  const stranger = Object.keys(value).find(
    (key) => !['format', 'version', 'system', 'name', ...keysOf(PACK_LISTS)].includes(key),
  );

  const system = await loadSystem(systemId);
  const leftOut = stranger === undefined ? [] : [`A pack has no “${cutTo(stranger, 40)}”.`];
  const contents = mapValues(PACK_LISTS, ({ heading, one, most }, list) => {
    const items = value[list] ?? [];
    const shape = shapeOf(system, list);
    if (shape === noInput && Array.isArray(items) && items.length > 0) {
      leftOut.push(`${heading}: these rules have no list of them.`);
      return [];
    }
    if (!Array.isArray(items)) throw damaged(`its “${list}” is not a list`);
    if (items.length > most) throw tooLarge(`${withCommas(most)} items under ${heading}`);
    return items.flatMap((item, index) => {
      const called = nameOf(item);
      const fault = isData(item) ? faultIn(shape, item, []) : 'it is not a record';
      if (!fault) return [numbered(coerce(shape, withWrittenTypes(shape, item))) as PackItem];
      leftOut.push(
        `The ${one} ${called ? `“${cutTo(called, 80)}”` : `in place ${index + 1}`}: ${fault}.`,
      );
      return [];
    });
  });

  if (Object.values(contents).flat().length === 0) {
    throw new Refusal(
      'damaged',
      ['Nothing in this pack can be used.', ...leftOut.slice(0, 3)].join(' '),
    );
  }
  return { name: coerce(nameField, name).trim(), systemId, contents, leftOut };
}
