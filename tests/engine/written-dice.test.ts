import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { coerce } from '../../src/engine/coerce';
import { readAmount } from '../../src/engine/written-dice';
import { damageFields, weaponDamageField, weaponsField } from '../../src/systems/lethal/gear';
import { weaponDamage } from '../../src/systems/lethal/rules/weapon-damage';
import { sheetShape } from '../../src/systems/lethal/sheet';
import * as wfrpGear from '../../src/systems/wfrp/data/gear';
import { weaponDamage as wfrpDamage } from '../../src/systems/wfrp/rules/weapon-damage';
import { sheetShape as wfrpSheet } from '../../src/systems/wfrp/sheet';

test.each([
  ['7', 7],
  [' 12 ', 12],
  ['10+3', 13],
  ['d10', '1d10'],
  ['1D10 + 3', '1d10+3'],
  ['2d10−1', '2d10-1'],
  ['d5+0', '1d5'],
  ['２ｄ１０', '2d10'],
  ['2W10', '2d10'],
  ['3+1d10', '1d10+3'],
  ['4+2d10', '2d10+4'],
  ['-2+1d10', '1d10-2'],
  ['1d10+3+2', '1d10+5'],
  ['1d10 + -1', '1d10-1'],
  ['1d10+1d10+1', '2d10+1'],
  ['(1d10+2)+1', '1d10+3'],
  ['1d10+SB', '1d10+SB'],
  ['sb + 2 + d10', '1d10+SB+2'],
  ['WPB', 'WPB'],
  ['1d10 + WP Bonus', '1d10+WPB'],
  ['1d10 + (2 × WPB)', '1d10+2WPB'],
  ['1d10+WSB', '1d10+CCB'],
])('%s is read as %s, which reads as itself', (typed, value) => {
  expect(readAmount(typed, weaponDamageField)).toEqual({ value });
  expect(coerce(weaponDamageField, value)).toBe(value);
});

test.each([
  ['2D10 + 3 E', '2d10+3', 'E'],
  ['1d10+4X', '1d10+4', 'X'],
  ['1d10+SB R', '1d10+SB', 'R'],
  ['1d10 (Impact)', '1d10', 'I'],
  ['14, rending', 14, 'R'],
])('%s names its damage type', (typed, value, type) => {
  expect(readAmount(typed, weaponDamageField)).toEqual({ value, type });
});

test.each([
  ['', 'Type a number.'],
  ['1.5', 'whole number'],
  ['1 2', 'whole number'],
  ['-2', 'from 0 to 999'],
  ['1000', 'from 0 to 999'],
  ['d10+', 'dice such as'],
  ['1d10 3', 'dice such as'],
  ['1d10+1d5', 'dice such as'],
  ['5-1d10', 'dice such as'],
  ['10-(1+2)', 'dice such as'],
  ['2(1d10+2)', 'dice such as'],
  ['1d10*2', 'dice such as'],
  ['1d10x2', 'dice such as'],
  ['1d10+PR', 'dice such as'],
  ['1d10+3 Q', 'dice such as'],
  ['21d10', '1 to 20 dice'],
  ['0d10', '1 to 20 dice'],
  ['d1', '2 to 100 sides'],
])('"%s" is refused', (typed, words) => {
  expect(readAmount(typed, weaponDamageField).problem).toContain(words);
});

test('a bonus is refused where nobody has one, and dice where the rules roll none', () => {
  expect(readAmount('1d10+SB', damageFields.damage).problem).toContain('Type its number');
  expect(readAmount('1d10+4', wfrpGear.weaponDamageField).problem).toContain('No dice');
});

test('terms in any order and spacing come to the same dice and the same total', () => {
  const terms = fc.array(fc.oneof(fc.integer({ min: -99, max: 99 }), fc.constant('d10')), {
    maxLength: 6,
  });
  fc.assert(
    fc.property(terms, fc.nat(6), fc.constantFrom('', ' '), (others, place, gap) => {
      const all = others.toSpliced(place, 0, 'd10');
      const typed = all.join(`${gap}+${gap}`).replaceAll(`+${gap}-`, `-${gap}`);
      const count = all.filter((term) => term === 'd10').length;
      const total = all.reduce((sum, term) => sum + (Number(term) || 0), 0);
      const expected = `${count}d10${total > 0 ? '+' : ''}${total || ''}`;
      expect(readAmount(typed, damageFields.damage).value).toBe(expected);
    }),
    { seed: 1 },
  );
});

describe('a bonus in a weapon’s damage', () => {
  test.each([
    ['1d10+2', true, '1d10+6'],
    ['1d10+2+SB', true, '1d10+6'],
    ['1d10+2+SB', false, '1d10+6'],
    ['1d10+2SB', true, '1d10+8'],
    ['1d10+WPB', false, '1d10+5'],
    ['1d10+WPB', true, '1d10+9'],
    ['WPB', false, 5],
  ])('Lethal Injuries, S 42 and WP 55: %s, melee %s, deals %s', (damage, melee, dealt) => {
    const weapon = coerce(weaponsField.item, { damage, melee });
    expect(weaponDamage(weapon, coerce(sheetShape, { S: 42, WP: 55 }))).toBe(dealt);
  });

  test.each([
    [4, true, 8],
    ['SB+4', true, 8],
    ['SB+3', false, 7],
    ['WPB+3', false, 8],
  ])('WFRP, S 42 and WP 55: %s, melee %s, deals %s', (damage, melee, dealt) => {
    const weapon = coerce(wfrpGear.weapons.item, { damage, melee });
    expect(wfrpDamage(weapon, coerce(wfrpSheet, { S: 42, WP: 55 }))).toBe(dealt);
  });
});
