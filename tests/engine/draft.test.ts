import { expect, test } from 'vitest';
import { coerce } from '../../src/engine/coerce';
import { draftOf } from '../../src/engine/draft';
import { flag, group, integer, list, optional } from '../../src/engine/fields';

const shape = group('Sheet', {
  dead: flag('Dead'),
  armour: group('Armour', { head: integer('Head', { max: 9 }) }),
  toxin: optional(group('Toxin', { rating: integer('Rating', { max: 9 }) })),
  wounds: list('Wounds', { days: integer('Days') }),
});
const fresh = () =>
  coerce(shape, {
    armour: { head: 2 },
    toxin: { rating: 1 },
    wounds: [{ id: 'a' }, { id: 'b', days: 3 }],
  });

test.each<[string, (sheet: any) => unknown]>([
  ['sets a field', (sheet) => (sheet.dead = true)],
  ['goes out of range', (sheet) => (sheet.armour.head += 20)],
  ['changes an item', (sheet) => (sheet.wounds[1].days -= 5)],
  ['adds part of an item', (sheet) => sheet.wounds.unshift({ id: 'c' })],
  ['removes an item', (sheet) => (sheet.wounds = sheet.wounds.slice(1))],
  ['assigns several fields', (sheet) => Object.assign(sheet, { armour: {}, stranger: 1 })],
  ['changes an optional group', (sheet) => (sheet.toxin.rating += 20)],
  ['clears an optional group', (sheet) => (sheet.toxin = null)],
  [
    'moves a changed item',
    (sheet) => (sheet.wounds.toReversed()[0].days = sheet.wounds.reverse().length),
  ],
  [
    'copies a changed item',
    (sheet) => sheet.wounds.push({ ...Object.assign(sheet.wounds[0], { days: 7 }), id: 'c' }),
  ],
  ['changes a spread copy', (sheet) => ({ ...sheet }).wounds.pop()],
])('a rule that %s leaves what it would on a whole copy', (_, rule) => {
  const [original, copy] = [fresh(), fresh()];
  const draft = draftOf(shape, original);
  rule(draft.sheet);
  rule(copy);
  expect(structuredClone(draft.finished())).toEqual(coerce(shape, copy));
  expect(original).toEqual(fresh());
});

test('a sheet that ends as it began is the same object', () => {
  const original = fresh();
  const draft = draftOf(shape, original);
  draft.sheet.wounds[0].days += 1;
  draft.sheet.wounds[0].days -= 1;
  expect(draft.finished()).toBe(original);
});
