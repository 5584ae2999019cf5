import { expect, test } from 'vitest';
import { readNumber } from '../../src/ui/form/read-number';

const limits = { min: -20, max: 2000 };

test.each([
  [' 07 ', 7],
  ['+5', 5],
  ['−3', -3],
  ['- 3', -3],
  ['-0', 0],
  ['12.0', 12],
  ['１２', 12],
])('%j is %i', (typed, value) => {
  expect(readNumber(typed, limits)).toEqual({ value });
});

test.each([
  ['', 'Type a number.'],
  ['-', 'Type a number.'],
  ['1e3', 'Type a whole number in plain digits, such as 12.'],
  ['1,5', 'Type a whole number in plain digits, such as 12.'],
  ['1,000', 'Type a whole number in plain digits, such as 12.'],
  ['0x10', 'Type a whole number in plain digits, such as 12.'],
  ['2001', 'Type a number from −20 to 2000.'],
])('%j gets a message', (typed, problem) => {
  expect(readNumber(typed, limits)).toEqual({ problem });
});
