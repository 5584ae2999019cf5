import { expect, test } from 'vitest';
import { d10, d100, d20, d5, distributionOf } from '../../src/engine/dice';
import { amount, type IntegerField } from '../../src/engine/fields';
import { hit } from '../../src/systems/wfrp/rules/hit';
import { afterKey, readTyped } from '../../src/widgets/pad/typing';
import { readDie } from '../../src/widgets/tray/die-typing';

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
  ['3 plus 1 d 1 0', '1d10+3'],
  ['4 plus 2 d 1 0', '2d10+4'],
  ['4 plus 2 dice', '2d10+4'],
  ['1 d 1 0 plus 3 plus 2', '1d10+5'],
  ['dice 3 minus 1', '1d10+2'],
  ['dice minus 1', '1d10-1'],
  ['7 plus 3', 10],
  ['2 d 5 erase 1 0', '2d10'],
])('the keys %s mean %s', (keys, value) => {
  const text = keys.split(' ').reduce((typed, key) => afterKey(typed, key, damage.sides), '');
  expect(readTyped(text, damage)).toEqual({ value });
});

test.each([
  '',
  '-',
  '1000',
  '21d10+',
  '1.5',
  '1,5',
  '1d10+1.5',
  '7+',
  '2d',
  '1d+4',
  '1d10+SB',
  '1d10+1d5',
  '3-1d10',
])('damage of %j gets a message', (text) => {
  expect(readTyped(text, damage).problem).toEqual(expect.any(String));
});

test.each([
  ['00', d100, 100],
  ['07', d100, 7],
  ['0', d10, 10],
  ['1', d10, 1],
  ['3', d20, 3],
  ['01', d20, 1],
  ['662', { count: 1, sides: 6, explodes: true }, 14],
])('the digits %s are a whole roll', (digits, dice, value) => {
  expect(readDie(digits, dice)).toEqual({ value, isComplete: true });
});

test.each([d5, d10, d20, d100, { count: 2, sides: 10 }, { count: 3, sides: 6 }])(
  'every total of %o can be typed, and moves on only at its last digit',
  (dice) => {
    const length = dice === d100 ? 2 : dice === d10 ? 1 : `${dice.count * dice.sides}`.length;
    for (const [total] of distributionOf(dice)) {
      const digits = `${total}`.padStart(length, '0').slice(-length);
      expect(readDie(digits, dice)).toEqual({ value: total, isComplete: true });
      expect(readDie(digits.slice(0, -1), dice).isComplete).toBe(false);
    }
  },
);

test('a WFRP attack roll of 00 hits the right leg, and a lone 0 is no roll', () => {
  const titles = ['00', '0'].map((text) => {
    const roll = readTyped(text, hit.input.fields.roll as IntegerField).value!;
    return hit.title!({ ...hit.input.initial, roll }, {} as never);
  });
  expect(titles).toEqual(['Hit to the right leg', 'Hit to the body']);
});

test('a roll that the dice cannot show is refused', () => {
  expect(
    [readDie('6', d5), readDie('0', d5), readDie('21', d20)].map(({ problem }) => problem),
  ).toEqual(['d5 cannot show 6.', 'd5 cannot show 0.', 'd20 cannot show 21.']);
});
