import { coerce } from '../../../engine/coerce';
import type { Data, GroupField } from '../../../engine/fields';
import { itemShape, type System } from '../../../engine/system';
import type { LogId } from '../../../log/ids';
import { savePreset } from '../parties';

/** Keeps what a weapon has, and so nothing that belongs to one shot, such as cover or Fury. */
export function saveAsWeapon(
  party: LogId,
  system: System,
  name: string,
  hit: Data,
): Promise<boolean> {
  const input = coerce(itemShape(system, 'weapons') as GroupField, hit);
  return savePreset(party, 'attacks', { name, input });
}
