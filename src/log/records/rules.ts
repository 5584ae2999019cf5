import type { TableSet } from '../../engine/action';
import { group, list, opaque, text, type Data, type GroupField } from '../../engine/fields';
import type { System } from '../../engine/system';
import { libraryShape, type Library } from './library';

/** What a party plays by, or a character who has no party. */
export type Rules = { options: Data; tableSets: TableSet[]; library: Library };

export function rulesShape(system: System | undefined): GroupField<Rules> {
  return group('Rules', {
    options: system?.options ?? group('House rules', {}),
    tableSets: list('Tables', { name: text('Name'), tables: opaque('Tables') }),
    library: libraryShape(system),
  });
}
