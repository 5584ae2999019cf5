/** The things that can be picked: a group's own, and the presets. */
import { useMemo } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { coerce } from '../../engine/coerce';
import type { System } from '../../engine/system';
import type { LogId } from '../../log/ids';
import { kindShape, type LibraryItem, type LibraryKind } from '../../log/records/library';
import { tableNow, useStore } from '../../store/state';
import { isSameName, libraryOf, storedItems, type Kept } from '../../table/library';
import { useLoaded } from '../../ui/use-loaded';

/** `log` is a party, a character with none, or nothing. */
export function useLibrary<Item = LibraryItem>(log: LogId, kind: LibraryKind): Kept<Item>[] {
  const stored = useStore(useShallow((state) => storedItems(state, log, kind)));
  return useMemo(
    () => (stored.flat().length > 0 ? libraryOf<Item>(tableNow(), log, kind) : []),
    [stored, log, kind],
  );
}

/** The group's own come first, and one with a preset's name takes its place. */
export function useOffered(
  system: System,
  log: LogId,
  kind: Exclude<LibraryKind, 'encounters'>,
  isForPlayer = false,
): LibraryItem[] {
  const own = useLibrary(log, kind).filter(({ isPrivate }) => !(isPrivate && isForPlayer));
  const presets = (useLoaded(system.presets)[kind] ?? []).filter(
    ({ foeOnly }) => !(foeOnly && isForPlayer),
  );
  const shape = kindShape(system, kind);
  if (!shape) return [];
  const unchanged = presets.filter((preset) => !own.some((item) => isSameName(item, preset)));
  return [...own, ...unchanged].map((item) => coerce(shape, item) as LibraryItem);
}
