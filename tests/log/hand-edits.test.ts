import { expect, test } from 'vitest';
import { mergeValues } from '../../src/log/hand-edits';

const rows = (...names: string[]) => names.map((name) => ({ id: name[0]!, name }));

test.each([
  ['different rows', rows('arm!', 'leg'), rows('arm', 'leg!'), rows('arm!', 'leg!'), false],
  [
    'an added row',
    rows('arm', 'leg', 'eye'),
    rows('arm!', 'leg'),
    rows('arm!', 'leg', 'eye'),
    false,
  ],
  ['a deleted row', rows('arm'), rows('arm!', 'leg'), rows('arm!'), false],
  ['one row, alike', rows('arm!', 'leg'), rows('arm!', 'leg'), rows('arm!', 'leg'), false],
  ['one row, differently', rows('arm!', 'leg'), rows('arm?', 'leg!'), rows('arm!', 'leg!'), true],
  ['a row that one deleted and one changed', rows('arm'), rows('arm', 'leg!'), rows('arm'), true],
])('merging two changes to %s', (_, mine, theirs, value, clashes) => {
  expect(mergeValues(rows('arm', 'leg'), mine, theirs)).toEqual({ value, clashes });
});
