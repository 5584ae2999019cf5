import { choice, group, integer } from '../../engine/fields';
import { commonFields } from '../../engine/fight';
import { defineFoes } from '../../engine/system';
import { ARMOUR_NAMES } from './data/terms';
import type { Sheet } from './sheet';

export const foes = defineFoes({
  input: group('Foes', {
    resolve: integer('Resolve', { initial: 1, max: 5 }),
    brawn: integer('Brawn', { initial: 2, max: 5 }),
    armour: choice('Armour', ARMOUR_NAMES),
    fourLegged: { ...commonFields.fourLegged, rare: true },
  }),
  build: (input) => ({ ...input, minor: true }),
  describe: ({ resolve, brawn }: Sheet) => `Resolve ${resolve}, Brawn ${brawn}`,
  promote: () => ({ minor: false }),
});
