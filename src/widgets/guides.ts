import type { Guide, System } from '../engine/system';

const guides = new Map<System, Promise<Guide>>();

/** The same promise each time, as `use` needs. */
export function guideOf(system: System): Promise<Guide> {
  const guide = guides.get(system) ?? system.guide();
  guides.set(system, guide);
  return guide;
}
