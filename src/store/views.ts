/** Sheets out: what screens read from the store. */
import { use } from 'react';
import { useShallow } from 'zustand/react/shallow';
import type { Data } from '../engine/fields';
import type { System } from '../engine/system';
import type { Character } from '../log/records/character';
import type { Snapshot } from '../log/fold/snapshot';
import { systemIdOf, type LogId, type LogKind } from '../log/ids';
import { loadSystem, loadedSystem } from '../systems/registry';
import { characterView, mayChange, snapshotsOf, type CharacterView } from '../table/views';
import { useStore } from './state';

const loading = new Map<string, Promise<System>>();

/** Suspends until the system's code has loaded. */
export function useSystem(id: string): System {
  // React replays a component that suspended, and it must then call `use` again.
  const system = loading.has(id) ? undefined : loadedSystem(id);
  if (system) return system;
  if (!loading.has(id)) loading.set(id, loadSystem(id));
  return use(loading.get(id) as Promise<System>);
}

export function useCharacter(log: LogId): CharacterView | undefined {
  useSystem(systemIdOf(log));
  return useStore((state) => characterView(state, log));
}

export function useSnapshots<Record extends Data>(kind: LogKind): Snapshot<Record>[] {
  return useStore(useShallow((state) => snapshotsOf<Record>(state, kind)));
}

/** The characters that this device may change, deleted ones too, by name. */
export function useOwnCharacters(): Snapshot<Character>[] {
  return useStore(
    useShallow((state) =>
      snapshotsOf<Character>(state, 'sheet')
        .filter(({ record }) => record.name !== '' && mayChange(state, record))
        .toSorted((one, other) => one.record.name.localeCompare(other.record.name)),
    ),
  );
}
