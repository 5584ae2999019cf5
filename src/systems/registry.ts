import type { Data } from '../engine/fields';
import { inWordsOf, type System } from '../engine/system';

interface Listing {
  name: string;
  load(): Promise<{ system: System }>;
}

/** The keys are stored in every log's id, so they never change. The first is the default. */
export const registry: Record<string, Listing> = {
  lethal: { name: 'Lethal Injuries for Dark Heresy', load: () => import('./lethal') },
  hellcrashers: { name: 'Hellcrashers', load: () => import('./hellcrashers') },
  twilight: { name: 'Twilight: 2000 lethality rules', load: () => import('./twilight') },
  fudge: { name: 'Fudge: Deryni wounds', load: () => import('./fudge') },
  wfrp: { name: 'WFRP 4: Andy Law’s injuries', load: () => import('./wfrp') },
};

export const DEFAULT_SYSTEM = Object.keys(registry)[0] as string;

const loaded = new Map<string, System>();

export function isKnownSystem(id: string): boolean {
  return Object.hasOwn(registry, id);
}

export async function loadSystem(id: string): Promise<System> {
  const listing = isKnownSystem(id) ? registry[id] : undefined;
  if (!listing) throw new Error('This needs a rule system from a newer version of Fleshwound.');
  const system = loaded.get(id) ?? (await listing.load()).system;
  loaded.set(id, system);
  return system;
}

/** A system whose loading has finished. */
export function loadedSystem(id: string): System | undefined {
  return loaded.get(id);
}

/** House rules can give a system other words, but every wording of it has the same `status`. */
export function idOfSystem(system: System): string {
  return [...loaded.keys()].find((id) => loaded.get(id)?.status === system.status) as string;
}

/** As a value that holds a system is sent to the worker, since code cannot be. */
export type WithSystemId<Holder> = Omit<Holder, 'system'> & { system: string };

export function withSystemId<Holder extends { system: System }>(
  holder: Holder,
): WithSystemId<Holder> {
  return { ...holder, system: idOfSystem(holder.system) };
}

export async function withSystem<Holder extends { system: string; options: Data }>(
  holder: Holder,
): Promise<Omit<Holder, 'system'> & { system: System }> {
  return { ...holder, system: inWordsOf(await loadSystem(holder.system), holder.options) };
}
