import { describe, expect, test } from 'vitest';
import { readTable } from '../../src/files/tables/read';
import { tables as injuries } from '../../src/systems/hellcrashers/data/tables';
import { tables as criticals } from '../../src/systems/wfrp/data/tables';

const critical = (text: string) => readTable(text, criticals.arm);
const injury = (text: string) => readTable(text, injuries.moderate);

describe('a rulebook’s table', () => {
  const expected = [
    {
      upTo: 2,
      name: 'Jarred Elbow',
      wounds: 1,
      note: 'The arm hangs numb for a while. Gain 2 Stunned Conditions.',
    },
    { upTo: 6, name: 'Opened Forearm', wounds: 3, note: 'Needs stitching.', kills: false },
    { upTo: 7, name: 'Torn Away', wounds: 0, kills: true },
  ];

  test.each(
    Object.entries({
      'as cells':
        'Roll\tDescription\tWounds\tAdditional Effects\n1–2\tJarred Elbow\t1\tThe arm hangs numb for a while. Gain 2 Stunned Conditions.\n3–6\tOpened Forearm\t3\tNeeds stitching.\n7+\tTorn Away\tDeath\t',
      'as wrapped lines from a PDF':
        'ARM WOUNDS\nRoll Description Wounds Additional Effects\n01–02 Jarred Elbow 1 The arm hangs numb for a while. Gain\n2 Stunned Conditions.\n03–06 Opened Forearm 3 Needs stitch-\ning.\nRoll Description Wounds Additional Effects\n07+ Torn Away Death',
      'with each cell on a line':
        '1-2\nJarred Elbow\n1\nThe arm hangs numb for a while. Gain 2 Stunned Conditions.\n3-6\nOpened Forearm\n3\nNeeds stitching.\n7+\nTorn Away\nDeath',
    }),
  )('%s', (_, text) => expect(critical(text).rows).toMatchObject(expected));

  test('times are read in their units', () => {
    const { rows } = critical('Name,Days\nA,4 days\nB,2 weeks\nC,20+d10 days\nD,Permanent');
    expect(rows).toMatchObject([
      { days: 4 },
      { days: 14 },
      { days: '1d10+20' },
      { permanent: true },
    ]);
    expect(
      injury('Name,Heals in,Rounds out,Dice off\nA,2d6 weeks,1 round,-2 dice').rows,
    ).toMatchObject([{ unit: 'weeks', rounds: 1, dice: 2 }]);
  });

  test('what a row cannot hold is taken at its nearest, and the preview says so', () => {
    expect(injury('Roll,Name,Heals in\n1,A,3 weeks')).toMatchObject({
      rows: [{ unit: 'weeks' }],
      notes: ['Row 2: “3 weeks” is read as 2d6 weeks, as the rules roll it.'],
    });
    expect(critical('Value,Name,Wounds\n1,A,T')).toMatchObject({
      rows: [{ wounds: 0 }],
      notes: [expect.stringContaining('trivial')],
    });
  });

  test('a description that is too long is cut, and the preview says so', () => {
    const { rows, notes } = critical(`Value,Name,Description\n1,Nick,${'o'.repeat(600)}`);
    expect(rows[0]?.story).toBe(`${'o'.repeat(499)}…`);
    expect(notes).toEqual(['Row 2: Description is cut to its first 500 characters.']);
  });

  test('a row that is called Dead and does not kill is pointed out', () => {
    expect(critical('Value,Name\n1,Dead').notes).toEqual([
      expect.stringContaining('will not kill'),
    ]);
  });
});

test.each([
  '1. Nick: It stings, a little.\n2. Tear: It gapes.',
  '1 Nick. It stings,\na little.\n2 Tear – It gapes.',
  'd2 Injury\n1   Nick   It stings, a little.\n2   Tear   It gapes.',
  'Injury\n1) Nick\nIt stings, a little.\n2) Tear\nIt gapes.',
])('a name is parted from its description in %j', (text) => {
  expect(injury(text).rows).toMatchObject([
    { upTo: 1, name: 'Nick', story: 'It stings, a little.' },
    { upTo: 2, name: 'Tear', story: 'It gapes.' },
  ]);
});

test('a gap in pasted lines is named by its line', () => {
  expect(injury('1-4 Nick\n7-10 Tear').problems).toEqual([
    'Line 2: it starts at 7, so no row serves 5 to 6.',
  ]);
});

test.each(['Name,\n"Cuts, scrapes",', 'Name;;\n"Cuts, scrapes";;', 'Name\nCuts, scrapes'])(
  'one column of names, as %j',
  (text) => expect(injury(text).rows).toMatchObject([{ name: 'Cuts, scrapes' }]),
);

describe('a Foundry RollTable', () => {
  const table = (formula: string, ...results: object[]) =>
    JSON.stringify({ name: 'Hurts', formula, results }, null, 2);

  test.each([
    [{ text: 'Bléssure: It & fades.' }, { text: '<p><b>Tear</b></p><p>For [[/r 1d4]] days.</p>' }],
    [
      { text: '@UUID[Item.a]{Bl&eacute;ssure} It &amp; fades.' },
      { text: '<strong>Tear.</strong> For 1d4 days.' },
    ],
    [
      { name: 'Bléssure', description: '<p>It &amp; fades.</p>' },
      { name: 'Tear', description: 'For 1d4 days.' },
    ],
    [
      { name: '', description: 'Bléssure: It & fades.' },
      { name: 'Tear', description: 'For 1d4 days.' },
    ],
  ])('%j', (low, high) => {
    expect(
      injury(table('2d6', { ...high, range: [10, 12] }, { ...low, range: [2, 9] })),
    ).toMatchObject({
      dice: '2d6',
      rows: [
        { upTo: 9, name: 'Bléssure', story: 'It & fades.' },
        { upTo: 12, name: 'Tear', story: 'For 1d4 days.' },
      ],
    });
  });

  test('rows that only a bonus reaches are kept, and those that need a penalty are named', () => {
    const ranges = { Luck: [-20, -1], Nick: [0, 60], Tear: [61, 100], Ruin: [101, 150] };
    const results = Object.entries(ranges).map(([text, range]) => ({ text, range }));
    expect(injury(table('1d100', ...results))).toMatchObject({
      dice: 'd100',
      rows: [{ upTo: 60 }, { upTo: 100 }, { upTo: 150, name: 'Ruin' }],
      notes: expect.arrayContaining([
        'Result 1 is left out: only a penalty reaches it.',
        'Result 4: d100 reaches 101 to 150 only with a bonus.',
      ]),
    });
  });

  test('a pack offers its tables by name, even after one has been refused', () => {
    const line = (name: string, formula: string) =>
      JSON.stringify({ _id: name, name, formula, results: [{ text: name, range: [1, 6] }] });
    const pack = `${line('Axes', '2d6kh')}\n${line('Maces', '1d6')}\n`;
    const choose = (rollTable?: number) => readTable(pack, injuries.moderate, { rollTable });
    expect(choose()).toMatchObject({ rollTables: ['Axes', 'Maces'], rows: [] });
    expect(choose(0)).toMatchObject({ rollTables: ['Axes', 'Maces'], rows: [] });
    expect(choose(1).rows).toMatchObject([{ name: 'Maces', upTo: 6 }]);
  });

  test('with no ranges, the weights give them', () => {
    const { rows } = injury(table('', { text: 'Nick', weight: 3 }, { text: 'Tear', weight: 1 }));
    expect(rows.map(({ upTo }) => upTo)).toEqual([3, 4]);
  });

  test.each([
    [table('2d6kh', { text: 'Nick', range: [1, 6] }), 'rolled on “2d6kh”'],
    [`[${table('1d6')},${table('1d8')}]`, 'holds 2 tables'],
    ['{"name":"Otto","system":{}}', 'holds no RollTable'],
    ['{"results":[', 'damaged'],
    [`// Ours\n${table('1d6', { text: 'Nick', range: [1, 6] })}`, 'begin with “{”'],
  ])('%j is refused', (text, why) => {
    expect(injury(text).problems).toEqual([expect.stringContaining(why)]);
  });
});

test.each([
  '1. **Bent nose:** It whistles, a bit.\n2. **Lost tooth:** Soup for a week.',
  '1. **Bent nose**: It whistles, a bit.\n2. **Lost tooth**: Soup for a week.',
  '1) **Bent nose** – It whistles, a bit.\n2) **Lost tooth**—Soup for a week.',
  '1. __Bent nose.__ It whistles, a *bit*.\n2. _Lost tooth_ Soup for a week.',
  '1. **Bent nose:** It whistles, a bit.\n1. **Lost tooth:** Soup for a week.',
  '# Knocks\n\n- **Bent nose:** It whistles, a bit.\n- **Lost tooth:** Soup for a week.',
  '* **1.** Bent nose: It whistles, a bit.\n* **2.** Lost tooth: Soup for a week.',
  '**1. Bent nose:** It whistles, a bit.\n\n**2. Lost tooth:** Soup for a week.',
  '### 1. Bent nose\nIt whistles, a bit.\n\n---\n### 2. Lost tooth\nSoup for a week.',
  '1. **Bent nose**\n   - It whistles, a bit.\n2. **Lost tooth**\n   - Soup for a week.',
  '> 1\\. [Bent nose](#nose): It whistles, a bit.\n> 2\\. Lost tooth: Soup for a week.',
])('a list in Markdown: %j', (text) => {
  expect(injury(text).rows).toMatchObject([
    { upTo: 1, name: 'Bent nose', story: 'It whistles, a bit.' },
    { upTo: 2, name: 'Lost tooth', story: 'Soup for a week.' },
  ]);
});
