import fc from 'fast-check';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { coerce } from '../../src/engine/coerce';
import { STANDARD_SET, rowsOf, type Table } from '../../src/engine/system/tables';
import { tables as injuries } from '../../src/systems/hellcrashers/data/tables';
import { tables as criticals } from '../../src/systems/wfrp/data/tables';
import { readTable } from '../../src/files/tables/read';
import { tableAsCsv, tableAsTsv } from '../../src/files/tables/write';

const head: Table = criticals.head;
const rowsFrom = (...rows: object[]) => rows.map((row) => coerce(head.row, row));
const clean = rowsFrom(
  { upTo: 2, name: 'Cut, deep', bleeding: 1 },
  { upTo: 3, name: 'Dazed', penalty: 10, days: '1d10+5', prone: true },
);

describe('a table as people really save it', () => {
  test.each(
    Object.entries({
      'plain CSV':
        'Value,Name,Bleeding,Penalty,Days,Prone\n2,"Cut, deep",1,,,\n3,Dazed,,10,1d10+5,yes',
      'pasted cells':
        'Value\tName\tBleeding\tPenalty\tDays\tProne\r\n2\tCut, deep\t1\r\n3\tDazed\t\t10\t1d10+5\tTRUE\r\n',
      'semicolons under a title, with empty rows':
        '\ufeffsep=;\nOur head table;;\n;;\nVALUE ;name;bleeding;penalty;DAYS_TO_HEAL;prone\n\n2;Cut, deep;1,0;0;0;no\n;;\n3;Dazed;0;10;1d10+5;x',
      'ranges, dashes and loose dice':
        'Roll|Injury|Bleeding|Penalty|Days|Prone\n1–2|Cut, deep|+1|—|-|-\n3+| Dazed |-|−10|5 + D10|✓',
      'Markdown, and a number in scientific form':
        '```md\n| Value | Name | Bleeding | Penalty | Days | Prone |\n|--:|---|---|---|---|---|\n| 2 | Cut, deep | 1 | | | |\n| 3 | Dazed | | 1.0E+01 | 1d10+5 | yes |\n```',
      'a German spreadsheet':
        'Wert;Verletzung;Blutend;Penalty;Tage;Prone\n1 bis 2;Cut, deep;1;;;FALSCH\n3 oder mehr;Dazed;;10 %;1W10+5 Tage;WAHR',
      'units after the numbers':
        'Value,Name,Bleeding,Penalty,Heals in,Prone\n≤2,"Cut, deep",1 stack,,,non\n>2,Dazed,,-10%,(1d10 + 5) days,oui',
      'a column for each end of the range':
        'Min,Max,Name,Bleeding,Penalty,Days,Prone\n1,2,"Cut, deep",1,,,nie\n3,,Dazed,,10,1d10+5,PRAWDA',
      'columns and rows in another order':
        'Prone,Days,Penalty,Bleeding,Name,Value\ny,d10+5,10,,Dazed,3\n,,,1,"Cut, deep",2',
    }),
  )('%s', (_, text) => {
    expect(readTable(text, head).rows).toEqual(clean);
  });

  test('rows with no numbers count up from 1, and unknown columns are named', () => {
    expect(readTable('Name,Page,Effects\nCut,12,Drop it\nGash,13,', head)).toMatchObject({
      rows: rowsFrom({ upTo: 1, name: 'Cut', note: 'Drop it' }, { upTo: 2, name: 'Gash' }),
      notes: ['Left out: “Page”.', 'No column has the Value, so the rows count up from 1.'],
    });
  });

  test('a number, a name and a description need no header', () => {
    expect(readTable('01-95\tInjury\tOw.\n96-00\tGash\t', head)).toMatchObject({
      rows: rowsFrom({ upTo: 95, name: 'Injury', story: 'Ow.' }, { upTo: 100, name: 'Gash' }),
    });
  });
});

describe('a bad table gives no rows, and says why', () => {
  test.each(
    [
      [
        'Title\n\nValue,Name,Wounds\n1,Cut,1\n2,Gash,two',
        'Row 5: Wounds is “two”, but must be a whole',
      ],
      ['Value,Name,Wounds\n1,Cut,1.5', 'Row 2: Wounds is “1.5”'],
      ['Value,Name,Bleeding\n1,Cut,-1', 'Row 2: Bleeding is “-1”'],
      ['Value,Name\nlow,Cut', 'Row 2: Value is “low”'],
      ['Value,Name,Days\n1,Cut,3 hours', 'Days to heal is “3 hours”'],
      ['Value,Name,Wounds\n1,Cut,2 days', 'Wounds is “2 days”'],
      ['Value,Name,Kills\n1,Cut,maybe', 'must be yes or no'],
      ['Value,Name\n1,', 'Row 2: it has no name'],
      ['Value,Name\n1,Cut\n1,Gash', 'Row 3: row 2 already serves 1'],
      ['Value,Name\n1-2,Cut\n4-5,Gash', 'Row 3: it starts at 4, so no row serves 3'],
      ['Value,Name\n1,Cut, deep', 'Row 2: “deep” is under no heading'],
      ['Value,Name\n1,Cut\n2,"Gash\n3,Tear', 'Row 3: a quotation mark'],
      ['Value,Name,Tests\n1,Cut,feet', 'must be one of: All tests, Moving'],
      [`Value,Name\n1,${'a'.repeat(81)}`, 'at most 80 characters'],
      ['Name,Injury\nCut,Gash', '“Name” and “Injury” are each read as Name'],
      ['Value,Name', 'no rows under them'],
      ['apples,pears\n1,3', 'No column has the names'],
      ['Dear diary', 'No table was found'],
      ['Value,Name\n1,Bless\ufffd', 'not UTF-8'],
      [`Name\n${'Cut\n'.repeat(101)}`, 'There are 101 rows'],
      ['x'.repeat(300_001), 'too large'],
    ].map(([text = '', problem = '']) => ({ text, problem })),
  )('$problem', ({ text, problem }) => {
    expect(readTable(text, head)).toMatchObject({
      rows: [],
      problems: [expect.stringContaining(problem)],
    });
  });
});

describe.each([
  { format: 'CSV', write: tableAsCsv, delimiter: ',' },
  { format: 'TSV', write: tableAsTsv, delimiter: '\t' },
])('an export as $format', ({ write, delimiter }) => {
  test.each(Object.entries<Table>({ ...injuries, ...criticals }))(
    '%s reads back the same',
    (id, table) => {
      const rows = rowsOf(STANDARD_SET, id, table).map((row) => coerce(table.row, row));
      expect(readTable(write(table, rows), table).rows).toEqual(rows);
    },
  );

  test('keeps any words whole, and never starts a cell as a formula', () => {
    const words = fc
      .string({ unit: fc.constantFrom(...`=+-@'",;|a1 é`.split('')), minLength: 1, maxLength: 12 })
      .map((text) => text.replace(/ +/g, ' ').trim())
      .filter(Boolean);
    const property = fc.property(words, words, (name, story) => {
      const rows = rowsFrom({ upTo: 1, name, story });
      const text = write(head, rows);
      expect(readTable(text, head).rows).toEqual(rows);
      const cells = Papa.parse<string[]>(text, { delimiter }).data.flat();
      expect(cells.filter((cell) => /^[=+\-@]/.test(cell))).toEqual([]);
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });
});
