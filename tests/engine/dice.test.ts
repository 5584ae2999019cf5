import { expect, test } from 'vitest';
import { d100, distributionOf, fudgeDice, throwDice } from '../../src/engine/dice';
import { sum } from '../../src/engine/numbers';
import { percent } from '../../src/engine/words';

const showing =
  (...faces: number[]) =>
  () =>
    faces.shift()!;

test('4dF has the known 81 ways', () => {
  const ways = distributionOf(fudgeDice).map(([total, chance]) => [total, Math.round(chance * 81)]);
  expect(ways).toEqual([1, 4, 10, 16, 19, 16, 10, 4, 1].map((count, index) => [index - 4, count]));
});

test('an exploding die adds another on its top face, and so never totals 6', () => {
  const die = { count: 1, sides: 6, explodes: true };
  expect(throwDice(die, showing(6, 6, 2))).toBe(14);
  expect(new Map(distributionOf(die)).has(6)).toBe(false);
  expect(new Map(distributionOf(die)).get(7)).toBeCloseTo(1 / 36);
});

test('keeping the lowest two of 3d6 gives 2 in 16 of 216 throws', () => {
  const dice = { count: 3, sides: 6, keepLowest: 2 };
  expect(throwDice(dice, showing(5, 1, 3))).toBe(4);
  expect(new Map(distributionOf(dice)).get(2)).toBeCloseTo(16 / 216);
});

test.each([d100, fudgeDice, { count: 4, sides: 6, explodes: true, keepLowest: 2 }])(
  'the chances of %o sum to 1',
  (dice) => {
    expect(sum(distributionOf(dice).map(([, chance]) => chance))).toBeCloseTo(1, 12);
  },
);

test('a slim chance is never shown as none, nor a near certainty as certain', () => {
  expect([0, 0.001, 0.5, 0.999, 1].map(percent)).toEqual(['0%', '<1%', '50%', '>99%', '100%']);
});
