import { choice, group } from '../../engine/fields';
import { commonFields } from '../../engine/fight';
import { defineFoes } from '../../engine/system';
import { ladder } from './data/ladder';
import { LEVEL_NAMES } from './data/wounds';
import { OUT_AT_NAMES, armourModifier, type Sheet } from './sheet';

export const foes = defineFoes({
  input: group('Foes', {
    damageCapacity: ladder('Damage Capacity'),
    stamina: ladder('Stamina'),
    armourLevel: ladder('Armour level'),
    armourModifier,
    outAt: choice('Out of the fight at', OUT_AT_NAMES, { initial: 'veryHurt' }),
    fourLegged: { ...commonFields.fourLegged, rare: true },
  }),
  build: (input) => input,
  describe: ({ outAt }: Sheet) =>
    outAt === 'never' ? 'Fight to the end' : `Out at ${LEVEL_NAMES[outAt]}`,
  promote: () => ({ outAt: 'never' as const }),
});
