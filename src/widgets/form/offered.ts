/** The things that can be picked: a group's own, and the presets. */
import { use } from 'react';
import { coerce } from '../../engine/coerce';
import type { Data, GroupField } from '../../engine/fields';
import { coverInWords } from '../../systems/shared/armour';
import type { Presets } from '../../engine/fight';
import { describeTrait, itemShape, type System } from '../../engine/system';
import { timeLeftInWords, type Trait } from '../../engine/traits';
import {
  SHEET_LISTS,
  type Library,
  type LibraryItem,
  type LibraryKind,
} from '../../log/records/rules';

const loading = new WeakMap<System, Promise<Presets>>();

/** Suspends until the system's presets have loaded. */
export function usePresets(system: System): Presets {
  const presets = loading.get(system) ?? system.presets();
  loading.set(system, presets);
  return use(presets);
}

export function shapeOf(system: System, kind: LibraryKind): GroupField | undefined {
  return itemShape(system, SHEET_LISTS[kind]);
}

export function isSameName(one: Data, other: Data): boolean {
  const [first, second] = [one, other].map(({ name }) => (name as string).trim().toLowerCase());
  return first === second;
}

/** The group's own come first, and one with a preset's name takes its place. */
export function useOffered(
  system: System,
  kind: LibraryKind,
  library?: Library,
  isForPlayer = false,
): LibraryItem[] {
  const shape = shapeOf(system, kind);
  const own = library?.[kind] ?? [];
  const presets = usePresets(system)[kind].filter(({ foeOnly }) => !(foeOnly && isForPlayer));
  if (!shape) return [];
  const unchanged = presets.filter((preset) => !own.some((item) => isSameName(item, preset)));
  return [...own, ...unchanged.map((preset) => coerce(shape, preset) as LibraryItem)];
}

/** What it does, in one line. */
export function describeItem(
  system: System,
  kind: LibraryKind,
  item: LibraryItem,
  options: Data,
): string {
  if (kind === 'weapons') return system.attacks.describe(item, options);
  if (kind === 'armour') {
    const cover = coverInWords(
      shapeOf(system, kind)?.fields.armour as GroupField,
      item.armour as Data,
    );
    return item.adds ? `+${cover}` : cover;
  }
  const trait = item as unknown as Trait;
  const lasts = timeLeftInWords(trait, system.recovery.hoursInDay);
  return [...describeTrait(system, trait), lasts].filter(Boolean).join(' · ');
}
