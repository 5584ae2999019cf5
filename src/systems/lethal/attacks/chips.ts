/** The circumstances that change an attack roll. */
import type { Chip } from '../../../engine/attacks';
import { HUMAN_SIZE, SIZE_WORDS } from '../data/terms';
import type { Weapon } from '../gear';
import { traitWith } from '../rules/character';
import type { Sheet } from '../sheet';

const AIMS: Chip[] = [
  { id: 'aim', label: 'Aim', modifier: 10, group: 'aim', likely: true },
  { id: 'fullAim', label: 'Full aim', modifier: 20, group: 'aim' },
];

const AT_RANGE: Chip[] = [
  { id: 'pointBlank', label: 'Point blank', modifier: 30, group: 'range' },
  { id: 'short', label: 'Short', modifier: 10, group: 'range', likely: true },
  { id: 'long', label: 'Long', modifier: -10, group: 'range', likely: true },
  { id: 'extreme', label: 'Extreme', modifier: -30, group: 'range' },
  { id: 'intoMelee', label: 'Into a melee', modifier: -20 },
  { id: 'fog', label: 'Fog', modifier: -20 },
];

const IN_MELEE: Chip[] = [
  { id: 'twoToOne', label: 'Two to one', modifier: 10, group: 'numbers', likely: true },
  { id: 'threeToOne', label: 'Three to one', modifier: 20, group: 'numbers', likely: true },
];

export function isAim(id: string): boolean {
  return AIMS.some((aim) => aim.id === id);
}

const SIZES = Object.entries(SIZE_WORDS)
  .map(([size, word]) => ({ size: Number(size), id: `size${size}`, label: `${word} target` }))
  .filter(({ size }) => size !== HUMAN_SIZE);

function ofTarget(
  id: string,
  label: string,
  modifier: number,
  isLit: boolean,
  group?: string,
): Chip {
  return { id, label, modifier, group, isLit, isOfTarget: true };
}

export function chips({ melee, spray }: Weapon, _attacker: Sheet, target?: Sheet): Chip[] {
  if (spray) return [];
  return [
    ...AIMS,
    ...(melee ? IN_MELEE : AT_RANGE),
    { id: 'darkness', label: 'Darkness', modifier: melee ? -20 : -30 },
    ofTarget('stunned', 'Target Stunned', 20, (target?.stunned ?? 0) > 0),
    ofTarget('unaware', 'Target unaware', 30, !!target && !!traitWith(target, 'unaware')),
    ofTarget('prone', 'Target Prone', melee ? 10 : -10, target?.stance === 'prone'),
    ...SIZES.map(({ size, id, label }) =>
      ofTarget(id, label, 10 * (size - HUMAN_SIZE), target?.size === size, 'size'),
    ),
  ];
}
