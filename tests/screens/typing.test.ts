import { expect, test } from 'vitest';
import { d10, d100, d5 } from '../../src/engine/dice';
import { amount, type IntegerField } from '../../src/engine/fields';
import { hit } from '../../src/systems/wfrp/rules/hit';
import { afterKey, readDie, readTyped } from '../../src/widgets/pad/typing';

const damage = amount('Damage', { sides: [10, 5] });

test.each([
  ['0 7', 7],
  ['1 3 erase', 1],
  ['dice', '1d10'],
  ['2 dice 3', '2d10+3'],
  ['2 dice dice 3', '2d5+3'],
  ['dice 1 dice dice', '1d10-1'],
  ['2 dice 3 erase erase', 2],
  ['2 dice 1 0', '2d10+10'],
  ['2 d 1 0', '2d10'],
  ['d 5', '1d5'],
  ['2 d 1 0 plus 3', '2d10+3'],
  ['1 d 5 plus 1', '1d5+1'],
  ['1 d 1 0 minus 1', '1d10-1'],
  ['1 d plus 4', '1d10+4'],
  ['2 d 5 erase 1 0', '2d10'],
  ['2 d dice 3', '2d10+3'],
])('the keys %s mean %s', (keys, value) => {
  const text = keys.split(' ').reduce((typed, key) => afterKey(typed, key, damage.sides), '');
  expect(readTyped(text, damage)).toEqual({ value });
});

test.each(['', '-', '1000', '21d10+', '1.5', '1,5', '1d10+1.5', '7+3', '2d', '2d3'])(
  'damage of %j gets a message',
  (text) => {
    expect(readTyped(text, damage).problem).toEqual(expect.any(String));
  },
);

test('00 is 100 on percentile dice, and 0 is 10 on a d10', () => {
  expect([readDie('00', d100), readDie('0', d10)]).toEqual([{ value: 100 }, { value: 10 }]);
});

test('a WFRP attack roll of 00 hits the right leg, and a lone 0 is no roll', () => {
  const titles = ['00', '0'].map((text) => {
    const roll = readTyped(text, hit.input.fields.roll as IntegerField).value!;
    return hit.title!({ ...hit.input.initial, roll }, {} as never);
  });
  expect(titles).toEqual(['Hit to the right leg', 'Hit to the body']);
});

test('a die outside its range is refused', () => {
  const problems = [readDie('0', d100), readDie('101', d100), readDie('6', d5)].map(
    ({ problem }) => problem,
  );
  expect(problems).toEqual([
    'Type a number from 1 to 100.',
    'Type a number from 1 to 100.',
    'Type a number from 1 to 5.',
  ]);
});
