/**
 * All that a group saves for reuse. The shared part is in the rules, which every player has. The
 * private part is in the GM's own log, and has the same shape.
 */
import {
  group,
  list,
  mapValues,
  text,
  type Data,
  type GroupField,
  type ListField,
} from '../../engine/fields';
import { itemShape, type System } from '../../engine/system';
import { encounterShape, foesShape } from './encounters';

/** What one item is called, and how many of them a library may have. */
export const LIBRARY_KINDS = {
  weapons: { heading: 'Weapons', one: 'weapon', most: 500 },
  armour: { heading: 'Armour', one: 'piece of armour', most: 500 },
  traits: { heading: 'Talents and traits', one: 'trait', most: 500 },
  foes: { heading: 'Foes', one: 'foe', most: 500 },
  encounters: { heading: 'Encounters', one: 'encounter', most: 200 },
};

/** As JSON. A pack comes in as one entry, which every device must read and send in one piece. */
export const MOST_LIBRARY_LETTERS = 1_500_000;
/** Of each kind, on one sheet. */
export const MOST_CARRIED = 50;

/** The sheet's list that each kind of gear is carried in. */
export const SHEET_LISTS = { weapons: 'weapons', armour: 'pieces', traits: 'traits' } as const;

export type LibraryKind = keyof typeof LIBRARY_KINDS;
export type GearKind = keyof typeof SHEET_LISTS;
export type LibraryItem = Data & { id: string; name: string };
export type Library = Record<LibraryKind, LibraryItem[]>;

export function isGear(kind: LibraryKind): kind is GearKind {
  return kind in SHEET_LISTS;
}

/** The fields of one item. Not every system has pieces of armour. */
export function kindShape(system: System, kind: LibraryKind): GroupField | undefined {
  if (isGear(kind)) return itemShape(system, SHEET_LISTS[kind]);
  return (kind === 'foes' ? foesShape(system) : encounterShape(system)) as GroupField;
}

/** With no system, as for one from a newer version, only the names can be read. */
export function libraryList(system: System | undefined, kind: LibraryKind): ListField<LibraryItem> {
  const own = system && kindShape(system, kind)?.fields;
  return {
    ...list(LIBRARY_KINDS[kind].heading, { ...own, name: own?.name ?? text('Name') }),
    sparse: true,
  } as ListField<LibraryItem>;
}

export function libraryShape(system: System | undefined): GroupField<Library> {
  return group(
    'Library',
    mapValues(LIBRARY_KINDS, (_, kind) => libraryList(system, kind)),
  );
}
