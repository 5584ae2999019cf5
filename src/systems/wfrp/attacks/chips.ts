/** The circumstances that change an attack roll. */
import type { Chip } from '../../../engine/attacks';
import { SIZE_WORDS } from '../data/terms';
import { isProne, stacksOf } from '../rules/character';
import type { Sheet, Weapon } from '../sheet';

const TO_SHOOT_SIZE = [
  [-3, -30],
  [-2, -20],
  [-1, -10],
  [1, 20],
  [2, 40],
  [3, 60],
] as const;

const ALWAYS: Chip[] = [
  { id: 'called', label: 'Called shot', modifier: -20, needsLocation: true },
  { id: 'offHand', label: 'Off hand', modifier: -20 },
];

function atRange(target?: Sheet): Chip[] {
  return [
    { id: 'aim', label: 'Aim', modifier: 20, likely: true },
    { id: 'pointBlank', label: 'Point blank', modifier: 40, group: 'range' },
    { id: 'short', label: 'Short', modifier: 20, group: 'range', likely: true },
    { id: 'long', label: 'Long', modifier: -10, group: 'range', likely: true },
    { id: 'extreme', label: 'Extreme', modifier: -30, group: 'range' },
    ...TO_SHOOT_SIZE.map(([size, modifier]) => ({
      id: `size${size}`,
      label: `${SIZE_WORDS[size]} target`,
      modifier,
      group: 'size',
      isOfTarget: true,
      isLit: target?.size === size,
    })),
  ];
}

function inMelee(attacker: Sheet, target?: Sheet): Chip[] {
  const isOpen = target && (isProne(target) || stacksOf(target, 'surprised') > 0);
  return [
    { id: 'twoToOne', label: 'Two to one', modifier: 20, group: 'numbers', likely: true },
    { id: 'threeToOne', label: 'Three to one', modifier: 40, group: 'numbers', likely: true },
    {
      id: 'open',
      label: 'Target Prone or Surprised',
      modifier: 20,
      isOfTarget: true,
      isLit: isOpen,
    },
    {
      id: 'larger',
      label: 'Target larger',
      modifier: 10,
      isOfTarget: true,
      isLit: target && target.size > attacker.size,
    },
  ];
}

export function chips({ melee }: Weapon, attacker: Sheet, target?: Sheet): Chip[] {
  return [...(melee ? inMelee(attacker, target) : atRange(target)), ...ALWAYS];
}
