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

export function chips({ melee, spray }: Weapon, _attacker: Sheet, target?: Sheet): Chip[] {
  if (spray) return [];
  const sizes = Object.entries(SIZE_WORDS)
    .map(([size, word]) => ({
      id: `size${size}`,
      label: `${word} target`,
      modifier: 10 * (Number(size) - HUMAN_SIZE),
      group: 'size',
      isLit: target?.size === Number(size),
    }))
    .filter(({ modifier }) => modifier !== 0);
  const ofTarget = [
    { id: 'stunned', label: 'Target Stunned', modifier: 20, isLit: (target?.stunned ?? 0) > 0 },
    {
      id: 'unaware',
      label: 'Target unaware',
      modifier: 30,
      isLit: !!target && !!traitWith(target, 'unaware'),
    },
    {
      id: 'prone',
      label: 'Target Prone',
      modifier: melee ? 10 : -10,
      isLit: target?.stance === 'prone',
    },
    ...sizes,
  ];
  return [
    ...AIMS,
    ...(melee ? IN_MELEE : AT_RANGE),
    { id: 'darkness', label: 'Darkness', modifier: melee ? -20 : -30 },
    ...ofTarget.map((chip) => ({ ...chip, isOfTarget: true })),
  ];
}
