import { dequal } from 'dequal/lite';
import { coerce } from '../../engine/coerce';
import type { Data, GroupField } from '../../engine/fields';
import { playStateOf, type Presets } from '../../engine/fight';
import type { System } from '../../engine/system';
import { kindShape, type GearKind, type LibraryItem } from '../../log/records/library';

/** Today's preset in the place of an item that still equals the earlier one. Nothing for any other. */
export function withNewerPreset(
  system: System,
  presets: Presets,
  kind: GearKind,
  item: Data,
): LibraryItem | undefined {
  const shape = kindShape(system, kind) as GroupField;
  const [earlier, newer] = [presets.earlier?.[kind], presets[kind]].map((all) => {
    const preset = all?.find(({ name }) => name === item.name);
    return preset && coerce(shape, { ...preset, ...playStateOf(item), id: item.id });
  });
  return dequal(earlier, coerce(shape, item)) ? (newer as LibraryItem | undefined) : undefined;
}
