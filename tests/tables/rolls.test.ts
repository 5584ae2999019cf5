import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { STANDARD_SET, rowsOf, type Table } from '../../src/engine/system/tables';
import { readTable, type Choices } from '../../src/files/tables/read';
import { withDice, withIds, withRows } from '../../src/files/tables/sets';
import { tableAsCsv } from '../../src/files/tables/write';
import { tables as injuries } from '../../src/systems/hellcrashers/data/tables';
import { tables as criticals } from '../../src/systems/wfrp/data/tables';

const rolled: Table = injuries.moderate;
const lookedUp: Table = criticals.head;

/** "2d6: 6 Nick, 12 Tear", or the problems. */
function outline(text: string, table: Table, choices?: Choices) {
  const { rows, dice, problems } = readTable(text, table, choices);
  const listed = rows.map(({ upTo, name }) => `${upTo} ${name}`).join(', ');
  return problems.join(' ') || (dice ? `${dice}: ${listed}` : listed);
}

describe('the column of rolls is known by its cells', () => {
  test.each([
    'd%,Result\n01–90,Nick\n91–00,Tear',
    'W100;Folge\n1-90;Nick\n91-100;Tear',
    'Noppa\tVamma\n1-90\tNick\n91-100\tTear',
    'Result,Injury\n1-90,Nick\n91-100,Tear',
    'Injury,Odds\nNick,1-90\nTear,91-100',
    ',Name\n1-90,Nick\n91-100,Tear',
    '#,Throw,Name\n1,1-90,Nick\n2,91-100,Tear',
    'Name,Throw\nTear,91-100\nNick,1-90',
    'Alku,Loppu,Name\n1,90,Nick\n91,100,Tear',
    'Dice,Name\n90,Nick\n100,Tear',
    'Throw,Name\n1-90%,Nick\n91-100 (rare),Tear',
    '1-90 Nick 91-100 Tear',
    '| d% | Name |\n|-|-|\n| 1-90 | Nick |\n| 91-00 | Tear |\n\nFrom our campaign',
    'Wounds of war\n1-90,Nick\n91-100,Tear',
    '| **Throw** | **What** |\n|:-:|---|\n| 1–90 | **Nick.** It stings. |\n| 91–100 | *Tear* |',
  ])('%j', (text) => {
    expect(outline(text, rolled)).toBe('d100: 90 Nick, 100 Tear');
  });

  test('numbers that may or may not be the rolls wait for the user to say', () => {
    const text = 'Name,Weight\nNick,5\nTear,20';
    expect(outline(text, rolled)).toContain('“Weight” holds numbers');
    expect(outline(text, rolled, { columns: { 1: 'upTo' } })).toBe('d20: 5 Nick, 20 Tear');
    expect(outline(text, rolled, { columns: { 1: '' } })).toBe('d2: 1 Nick, 2 Tear');
  });

  test.each([
    ['Throw,Name\n1-5,A\n,B\n,C\n,D\n6-10,E', '“Throw” holds numbers'],
    ['Name,Description\n1-95 Nick,Ow\n96-100 Tear,Ow', 'starts with a range'],
  ])('ranges are never replaced by counting from 1 (%#)', (text, problem) => {
    expect(outline(text, rolled)).toContain(problem);
  });

  test('the user’s word on a column outweighs its heading', () => {
    const text = 'd4,d6,Name,Hurt\n1-2,1-5,Nick,1\n3-4,6,Tear,2';
    expect(outline(text, rolled)).toContain('“d4” and “d6” are each read as Roll');
    expect(readTable(text, rolled, { columns: { 1: 'upTo', 3: 'dice' } })).toMatchObject({
      dice: 'd6',
      rows: [
        { upTo: 5, dice: 1 },
        { upTo: 6, dice: 2 },
      ],
    });
  });

  test.each([
    '10-Jan',
    'Jan-10',
    '01. Okt',
    '3-mars',
    '1/10/2031',
    '2031-01-10',
    '47858',
    '1月10日',
  ])('%s is named as a date that the spreadsheet made', (date) => {
    expect(outline(`Throw;Name\n${date};Nick\n13-20;Tear`, rolled)).toMatch(
      /^Row 2: .* is a date\. The spreadsheet has turned a range/,
    );
  });
});

describe('every number has one row', () => {
  test.each([
    ['Value,Name\n1+,Nick\n5+,Tear\n11+,End', '4 Nick, 10 Tear, 11 End'],
    ['From,Name\n1,Nick\n5,Tear\n11,End', '4 Nick, 10 Tear, 11 End'],
    ['Value,Name\n0-4,Nick\n+5 to +10,Tear\n11 or more,End', '4 Nick, 10 Tear, 11 End'],
    ['Value,Name\n1-2,Nick\n3-5,Tear\n9+,End', 'Row 4: it starts at 9, so no row serves 6 to 8.'],
    ['Value,Name\n1-2,Nick\n3-5,Tear\n9,End', 'Row 4: it starts at 9, so no row serves 6 to 8.'],
    ['Value,Name\n3+,Nick\n5+,Tear', 'Row 2: it starts at 3, so no row serves 1 to 2.'],
    ['Value,Name\n1-6,Nick\n5+,Tear', 'Row 3: row 2 already serves 5.'],
    ['Value,Name\n1+,Nick\n1+,Tear', 'Row 3: row 2 already serves 1.'],
  ])('%j', (text, expected) => expect(outline(text, lookedUp)).toBe(expected));

  test('single numbers are the tops of ranges, and the preview says what they take in', () => {
    const { rows, notes } = readTable('Value,Name\n1,Nick\n5,Tear', lookedUp);
    expect(rows.map(({ upTo }) => upTo)).toEqual([1, 5]);
    expect(notes).toEqual(['Row 3: no row has 2 to 4, so “Tear” serves 2 to 5.']);
  });

  test('a table is read if its ranges cover each roll once, and is refused if not', () => {
    const end = fc.integer({ min: 1, max: 6 });
    const ranges = fc.array(fc.tuple(end, end), { minLength: 1, maxLength: 3 });
    const property = fc.property(ranges, (given) => {
      const spans = given.map((ends) => [Math.min(...ends), Math.max(...ends)] as const);
      const lines = spans.map(([from, upTo], index) => `${from}-${upTo},Row${index}`);
      const { rows } = readTable(['d6,Name', ...lines].join('\n'), rolled);
      const serving = [1, 2, 3, 4, 5, 6].map((roll) =>
        spans.flatMap(([from, upTo], index) => (from <= roll && roll <= upTo ? `Row${index}` : [])),
      );
      const found = serving.map((_, index) => rows.find(({ upTo }) => upTo > index)?.name);
      const isSound = serving.every((names) => names.length === 1);
      expect(found).toEqual(serving.map(([name]) => (isSound ? name : undefined)));
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });
});

describe('the dice', () => {
  test.each([
    ['Roll (2D6),Name\n2-8,Nick\n9-12,Tear', '2d6: 8 Nick, 12 Tear'],
    ['3k6,Name\n8 or less,Nick\n9+,Tear', '3d6: 8 Nick, 18 Tear'],
    ['Roll,Name\n2-8,Nick\n9-12,Tear', '2d6: 8 Nick, 12 Tear'],
    ['Roll,Name\n2,Nick\n3-11,Tear\n12,End', '2d6: 2 Nick, 11 Tear, 12 End'],
    ['Roll,Name\n2,Nick\n7,Tear\n12,End', 'd12: 2 Nick, 7 Tear, 12 End'],
    ['Roll 2d10 when hit\nRoll,Name\n8,Nick\n20,Tear', '2d10: 8 Nick, 20 Tear'],
    ['d6+2,Name\n3-5,Nick\n6-8,Tear', 'd6+2: 5 Nick, 8 Tear'],
    ['Roll,Name\n1-95,Nick\n96+,Tear', 'd100: 95 Nick, 100 Tear'],
    ['d100,Name\n1-99,Nick\n0,Tear', 'd100: 99 Nick, 100 Tear'],
    ['Roll,Name\n1 or 2,Nick\n"3, 4",Tear', 'd4: 2 Nick, 4 Tear'],
    [
      'Roll,Name\n00-49,Nick\n50-99,Tear',
      'Row 2: it starts at 0. Number the rows from 1, with 00 for 100.',
    ],
    ['d20,Name\n1-9,Nick\n10-18,Tear', 'No row serves 19 to 20, which d20 can roll.'],
    ['2d6,Name\n1-9,Nick\n10-12,Tear', 'Row 2: 2d6 cannot roll 1.'],
    ['d6,Name\n1-5,Nick\n6-7,Tear', 'd6: 5 Nick, 7 Tear'],
    ['Roll,Name\n1-60,Nick\n61-100,Tear\n101-150,Ruin', 'd100: 60 Nick, 100 Tear, 150 Ruin'],
    ['d100,Name\n1-100,Nick\n101+,Ruin', 'd100: 100 Nick, 101 Ruin'],
    ['Roll,Name\n11-50,Nick\n51-100,Tear', 'Row 2: it starts at 11, so no row serves 1 to 10.'],
  ])('%j', (text, expected) => expect(outline(text, rolled)).toBe(expected));

  test('can be typed, and come back from an export', () => {
    const { rows, dice } = readTable('Roll,Name\n8,Nick\n12,Tear', rolled, { dice: '2 d6' });
    expect(outline(tableAsCsv(rolled, rows, dice), rolled)).toBe('2d6: 8 Nick, 12 Tear');
  });

  test('are stored beside the rows, unless they are one plain die', () => {
    const set = withDice(STANDARD_SET, 'severe', '2d6', 12);
    expect(set.tables).toEqual({ 'severe dice': '2d6' });
    expect(withDice(set, 'severe', 'd12', 12).tables).toEqual({});
    expect(withDice(set, 'severe', 'd100', 150).tables).toEqual({ 'severe dice': '1d100' });
  });
});

test('a row keeps its id when others are deleted, and when it is imported again', () => {
  const [, second, third] = rowsOf(STANDARD_SET, 'head', lookedUp);
  const stored = rowsOf(withRows(STANDARD_SET, 'head', [third!, second!]), 'head', lookedUp);
  expect(stored).toEqual([second, third]);
  const { rows } = readTable(`Name\nNew\n${third!.name}\n${third!.name}`, lookedUp);
  expect(withIds(rows, stored, () => 'new').map(({ id }) => id)).toEqual(['new', third!.id, 'new']);
});
