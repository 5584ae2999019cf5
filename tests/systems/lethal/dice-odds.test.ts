/** The odds of rolled damage, against a plain count of every roll that owes nothing to the rules' code. */
import { expect, test } from 'vitest';
import { range, sum, tens } from '../../../src/engine/numbers';
import { oddsOf } from '../../../src/engine/odds';
import { situationOf, system } from './support';

const NAMES = [
  'Shrugged off',
  'Light injury',
  'Heavy injury',
  'Serious injury',
  'Acute injury',
  'Crippling injury',
];
/** The Resist table's column for TB 4. */
const CELLS = [0, 10, 5, 0, -5, -10];
const [TOUGHNESS, BONUS, ARMOUR, DEGREES] = [45, 4, 5, 3];

interface Weapon {
  count: number;
  sides: number;
  bonus: number;
  tearing?: boolean;
  proven?: number;
  primitive?: number;
  vengeful?: number;
  pen?: number;
  razorSharp?: boolean;
}

function everyThrow(count: number, sides: number): number[][] {
  if (count === 0) return [[]];
  return everyThrow(count - 1, sides).flatMap((rest) =>
    range(1, sides).map((face) => [face, ...rest]),
  );
}

function countEveryRoll(weapon: Weapon, { field = 0, grit = 0 }) {
  const {
    count,
    sides,
    bonus,
    tearing,
    proven = 0,
    primitive = 99,
    vengeful = 10,
    pen = 0,
  } = weapon;
  const throws = everyThrow(count + (tearing ? 1 : 0), sides);
  const defence = Math.max(0, ARMOUR - pen * (weapon.razorSharp ? 2 : 1));
  const chances: Record<string, number> = field > 0 ? { 'Stopped by Field': field / 100 } : {};

  for (const faces of throws) {
    const kept = faces.toSorted((one, other) => other - one).slice(0, count);
    const dice = sum(kept.map((face) => Math.min(primitive, Math.max(proven, face))));
    const net = dice + bonus + (kept.some((face) => face >= vengeful) ? DEGREES : 0) - defence;
    const category = range(1, 6).filter((multiple) => net > multiple * BONUS).length;
    for (const resist of range(1, 100)) {
      const target = TOUGHNESS + (CELLS[category] ?? 0) + defence + grit;
      const degrees = resist <= Math.min(95, target) ? 1 + tens(target) - tens(resist) : 0;
      const resisted = NAMES[Math.max(0, category - degrees)]!;
      const label = category === 6 ? 'Dead' : category === 0 ? 'No injury' : resisted;
      chances[label] = (chances[label] ?? 0) + (1 - field / 100) / throws.length / 100;
    }
  }
  return chances;
}

const rounded = (chances: [string, number][]) =>
  Object.fromEntries(chances.map(([label, chance]) => [label, chance.toFixed(10)]));

test.each<[string, Weapon, { field?: number; grit?: number }]>([
  ['a plain die', { count: 1, sides: 10, bonus: 6 }, {}],
  ['Tearing', { count: 1, sides: 10, bonus: 5, tearing: true, pen: 4 }, {}],
  ['Tearing on two dice', { count: 2, sides: 10, bonus: 8, tearing: true }, {}],
  ['Tearing on three dice', { count: 3, sides: 10, bonus: 2, tearing: true }, {}],
  ['Proven', { count: 2, sides: 10, bonus: 3, proven: 4 }, {}],
  ['Primitive', { count: 2, sides: 10, bonus: 6, primitive: 7 }, {}],
  ['Vengeful', { count: 2, sides: 10, bonus: 4, vengeful: 8 }, {}],
  ['Razor Sharp', { count: 1, sides: 10, bonus: 7, pen: 2, razorSharp: true }, {}],
  ['Tearing on a d5', { count: 2, sides: 5, bonus: 8, tearing: true }, {}],
  [
    'all at once, against a field and True Grit',
    { count: 2, sides: 10, bonus: 9, tearing: true, proven: 3, primitive: 8, vengeful: 9, pen: 1 },
    { field: 30, grit: 10 },
  ],
])('%s', (_, weapon, victim) => {
  const { count, sides, bonus, ...qualities } = weapon;
  const traits = [
    { id: 'field', name: 'Field', kind: 'gear', field: victim.field ?? 0, overload: 10 },
    { id: 'grit', name: 'True Grit', kind: 'talent', modifier: victim.grit ?? 0, tests: 'resist' },
  ];
  const situation = situationOf({ T: TOUGHNESS, armour: { torso: { I: ARMOUR } }, traits });
  const input = { ...qualities, damage: `${count}d${sides}+${bonus}`, degrees: DEGREES };
  const { method, outcomes } = oddsOf(system.actions.hit, situation, input);

  expect(method).toBe('exact');
  expect(rounded(outcomes.map(({ label, chance }) => [label, chance]))).toEqual(
    rounded(Object.entries(countEveryRoll(weapon, victim))),
  );
});
