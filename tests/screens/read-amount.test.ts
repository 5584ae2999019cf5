import { expect, test } from 'vitest';
import { readAmount } from '../../src/widgets/form/read-amount';

test.each([
  ['7', 7],
  [' 12 ', 12],
  ['d10', '1d10'],
  ['1D10 + 3', '1d10+3'],
  ['2d10−1', '2d10-1'],
  ['d5+0', '1d5'],
  ['２ｄ１０', '2d10'],
])('%s is read as %s', (typed, value) => {
  expect(readAmount(typed, 999)).toEqual({ value });
});

test.each([
  ['', 'Type a number.'],
  ['1.5', 'whole number'],
  ['-2', 'from 0 to 999'],
  ['1000', 'from 0 to 999'],
  ['1 2', 'whole number'],
  ['10+3', 'dice such as'],
  ['d10+', 'dice such as'],
  ['d10+3 E', 'dice such as'],
  ['21d10', '1 to 20 dice'],
  ['0d10', '1 to 20 dice'],
  ['d1', '2 to 100 sides'],
])('"%s" is refused', (typed, words) => {
  expect(readAmount(typed, 999).problem).toContain(words);
});
