import fc from 'fast-check';
import { expect, test } from 'vitest';
import { coerce } from '../../src/engine/coerce';
import { apply, difference, type Effect } from '../../src/engine/effects';
import { flag, group, list, optional, track, integer } from '../../src/engine/fields';

const shape = group('Sheet', {
  toughness: integer('Toughness', { initial: 30, max: 100 }),
  fatigue: track('Fatigue', { max: 20 }),
  dead: flag('Dead'),
  clock: optional(group('Clock', { left: track('Left') })),
  wounds: list('Wounds', { level: track('Level') }),
});
const start = shape.initial;

test('tracks changed apart add up, and other numbers do not', () => {
  const effects = difference(shape, start, { ...start, fatigue: 2, toughness: 40 });
  expect(apply(shape, start, [...effects, ...effects])).toMatchObject({
    fatigue: 4,
    toughness: 40,
  });
});

test('a track set by hand on two devices is set once', () => {
  const effects = difference(shape, start, { ...start, fatigue: 5 }, true);
  expect(apply(shape, start, [...effects, ...effects]).fatigue).toBe(5);
});

test('items added apart are both kept, and a change to a removed one is ignored', () => {
  const adding = (id: string) => difference(shape, start, { ...start, wounds: [{ id, level: 1 }] });
  const late: Effect[] = [
    ['drop', ['wounds', 'a']],
    ['add', ['wounds', 'a', 'level'], 1],
  ];
  const both = apply(shape, start, [...adding('a'), ...adding('b')]);
  expect(both.wounds.map(({ id }) => id)).toEqual(['a', 'b']);
  expect(apply(shape, both, late).wounds).toEqual([{ id: 'b', level: 1 }]);
});

test('any effects at all leave a sheet that fits its fields', () => {
  const key = fc.constantFrom(
    ...Object.keys(shape.fields),
    'left',
    'level',
    'id',
    'a',
    '__proto__',
  );
  const path = fc.array(key, { maxLength: 4 });
  const effect = fc.oneof(
    fc.tuple(fc.constant('add'), path, fc.double({ noNaN: true, noDefaultInfinity: true })),
    fc.tuple(fc.constant('set'), path, fc.jsonValue()),
    fc.tuple(fc.constant('drop'), path),
  );
  fc.assert(
    fc.property(fc.array(effect), (effects) => {
      const sheet = apply(shape, start, effects as Effect[]);
      expect(sheet).toEqual(coerce(shape, sheet));
    }),
    { seed: 1, numRuns: 500 },
  );
});
