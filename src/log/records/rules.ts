import type { TableSet } from '../../engine/action';
import {
  group,
  list,
  opaque,
  text,
  type Data,
  type GroupField,
  type ListField,
} from '../../engine/fields';
import { itemShape, type System } from '../../engine/system';

/** Of each kind: far more than anyone carries or a group makes, and few enough to stay quick. */
export const MOST_ITEMS = 50;
export const MOST_IN_LIBRARY = 500;

/** The sheet's list that each of the library's lists holds items for. */
export const SHEET_LISTS = { weapons: 'weapons', armour: 'pieces', traits: 'traits' } as const;
export type LibraryKind = keyof typeof SHEET_LISTS;
export type LibraryItem = Data & { id: string; name: string };

/** A group's own weapons, armour and traits, offered beside the presets. Every player has them. */
export type Library = Record<LibraryKind, LibraryItem[]>;

/** What a party plays by, or a character who has no party. */
export type Rules = { options: Data; tableSets: TableSet[]; library: Library };

function libraryList(
  system: System | undefined,
  kind: LibraryKind,
  label: string,
): ListField<LibraryItem> {
  const bare = list(label, { name: text('Name') });
  return { ...bare, item: (system && itemShape(system, SHEET_LISTS[kind])) ?? bare.item };
}

export function rulesShape(system: System | undefined): GroupField<Rules> {
  return group('Rules', {
    options: system?.options ?? group('House rules', {}),
    tableSets: list('Tables', { name: text('Name'), tables: opaque('Tables') }),
    library: group('The group’s own', {
      weapons: libraryList(system, 'weapons', 'Weapons'),
      armour: libraryList(system, 'armour', 'Armour'),
      traits: libraryList(system, 'traits', 'Traits'),
    }),
  });
}
