import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { withoutIds, writePack, type ReadPack } from '../../src/files/pack';
import { readFile } from '../../src/files/read';
import { registry } from '../../src/systems/registry';
import { tableToPrepare, tableWithAmbush } from '../store/ambush';

const HEADER = { format: 'fleshwound-pack', version: 1, system: 'lethal', name: 'Hive gear' };
const AUTOGUN = { name: 'Autogun', damage: '1d10+3', type: 'I' };

async function read(given: string | object) {
  const text = typeof given === 'string' ? given : JSON.stringify({ ...HEADER, ...given });
  return (await readFile(new Blob([text])))[0] as { pack: ReadPack; problem?: string };
}

type Table = Awaited<ReturnType<typeof tableToPrepare>>;

function bringIn(table: Table, pack: ReadPack, replaces = false) {
  const coming = table.comingIn(table.arrivalsOf(pack, table.party, table.system), replaces);
  return table.changeLibrary(table.party, 'Brought in a pack', coming);
}

describe.each(Object.keys(registry))('in %s', (systemId) => {
  test('all of a pack reaches another party, and a second import writes nothing', async () => {
    const maker = await tableWithAmbush(systemId);
    const presets = await maker.system.presets();
    for (const kind of ['weapons', 'armour', 'traits', 'foes'] as const) {
      for (const item of presets[kind] ?? []) {
        await maker.keepItem(maker.party, kind, { ...item, isPrivate: kind === 'foes' });
      }
    }
    await maker.keepItem(maker.party, 'weapons', { name: 'Café “spoon” <b>', isPrivate: true });
    const made = maker.packOf(maker.party);
    const { pack } = await read(writePack(made, maker.system));
    expect(pack.leftOut).toEqual([]);

    const taker = await tableToPrepare(systemId);
    await bringIn(taker, pack);
    expect(withoutIds(taker.packOf(taker.party).contents)).toBe(withoutIds(made.contents));

    const stored = await taker.database.entries.count();
    for (const replaces of [false, true]) await bringIn(taker, pack, replaces);
    expect(await taker.database.entries.count()).toBe(stored);

    expect(await taker.startEncounter(taker.party, taker.ambush())).toBeUndefined();
    expect(taker.sheet(taker.crowdOf(taker.tableNow(), taker.party)[0]).weapons[0].name).toBe(
      'Heirloom blade',
    );
  });
});

test('a pack that 0.2.0 saved opens whole', async () => {
  const text = readFileSync(
    new URL('../fixtures/library-0.2.0/pack.json', import.meta.url),
    'utf8',
  );
  const table = await tableToPrepare();
  const { pack } = await read(text);
  await bringIn(table, pack);
  const { weapons, armour, traits, encounters } = JSON.parse(text);
  expect(table.packOf(table.party).contents).toMatchObject({ weapons, armour, traits, encounters });
});

test('damage is read as people write it, in an encounter too', async () => {
  const weapons = [{ name: 'Arc rifle', damage: '3 + 2D10 E' }];
  const { pack } = await read({
    weapons,
    encounters: [{ name: 'Lab', groups: [{ name: 'Adept', weapons }] }],
  });
  const expected = [{ damage: '2d10+3', type: 'E' }];
  expect(pack.contents).toMatchObject({
    weapons: expected,
    encounters: [{ groups: [{ weapons: expected }] }],
  });
});

test('a namesake is kept unless it is to be replaced, and nothing else is touched', async () => {
  const table = await tableToPrepare();
  const bring = async (weapons: object[], replaces: boolean) => {
    await bringIn(table, (await read({ weapons })).pack, replaces);
    return table.items('weapons').map(({ name, pen }) => `${name}${pen}`);
  };
  const [knife, better] = [{ name: 'Knife' }, { ...AUTOGUN, name: 'autogun ', pen: 3 }];
  expect(await bring([AUTOGUN, knife, knife], false)).toEqual(['Autogun0', 'Knife0']);
  expect(await bring([better], false)).toEqual(['Autogun0', 'Knife0']);
  expect(await bring([better], true)).toEqual(['autogun 3', 'Knife0']);
});

test('whatever a party has and a pack holds, importing twice is importing once', async () => {
  const weapons = fc.array(
    fc.record({
      name: fc.constantFrom('Axe', 'axe', 'Bow'),
      pen: fc.nat(2),
      private: fc.boolean(),
    }),
    { minLength: 1, maxLength: 5 },
  );
  const table = await tableToPrepare();
  const property = fc.asyncProperty(weapons, fc.boolean(), async (packed, replaces) => {
    const { pack } = await read({ weapons: packed });
    await bringIn(table, pack, replaces);
    const once = table.items('weapons');
    await bringIn(table, pack, replaces);
    expect(table.items('weapons')).toEqual(once);
  });
  await fc.assert(property, { seed: 1, numRuns: 60 });
});

test('a pack’s name and all that is private stay out of the log that players get', async () => {
  const table = await tableToPrepare();
  const { pack } = await read({
    weapons: [AUTOGUN, { name: 'The traitor’s knife', private: true }],
    foes: [{ name: 'The traitor’s dog', private: false }],
    encounters: [{ name: 'The traitor' }],
  });
  await bringIn(table, pack);
  const shared = JSON.stringify(await table.packetFor(table.party, ['stranger']));
  expect(shared).toContain('Autogun');
  expect(shared).not.toMatch(/traitor|Hive gear/);
});

test.each([
  [{ pen: 100 }, '“pen” must be a whole number from 0 to 99'],
  [{ pen: '4' }, 'without quotes'],
  [{ pen: 1.5 }, 'whole number'],
  [{ damage: 'lots' }, '“damage” must be a number'],
  [{ damage: '1d10 E' }, 'one type in “damage” and another in “type”'],
  [{ type: 'Q' }, '“type” must be one of E, I'],
  [{ tearing: 'yes' }, 'true or false'],
  [{ toxic: -1 }, '“toxic” must be'],
  [{ taering: true }, 'these rules have no “taering”'],
  [{ name: 'x'.repeat(81) }, 'up to 80 characters'],
  [{ name: ' ' }, 'in place 2: it has no name'],
])('an item with %j is named and left out', async (change, words) => {
  const { pack } = await read({ weapons: [{ name: 'Knife' }, { ...AUTOGUN, ...change }] });
  expect(pack.contents.weapons.map(({ name }) => name)).toEqual(['Knife']);
  expect(pack.leftOut).toEqual([expect.stringContaining(words)]);
});

const many = (count: number, item: object) => Array.from({ length: count }, () => item);

test.each<[string | object, string]>([
  [{ version: 3, weapons: [AUTOGUN] }, 'newer Fleshwound'],
  [{ version: '1', weapons: [AUTOGUN] }, '“version”'],
  [{ system: 'constructor', weapons: [AUTOGUN] }, 'no rules for'],
  [{ weapons: AUTOGUN }, '“weapons” is not a list'],
  [{}, 'Nothing in this pack'],
  [{ weapons: many(501, AUTOGUN) }, 'limit of 500'],
  [{ encounters: many(201, { name: 'Rats' }) }, 'limit of 200'],
  [{ encounters: [{ name: 'Rats', groups: many(31, { name: 'Rat' }) }] }, 'more than 30'],
  [{ encounters: [{ name: 'Rats', groups: [{ name: 'Rat', count: 1001 }] }] }, '“groups.1.count”'],
  [
    { encounters: [{ name: 'Rats', groups: many(30, { name: 'Rat', count: 1000 }) }] },
    'more than 1,000 foes',
  ],
  [
    {
      encounters: many(30, {
        name: 'Rats',
        groups: many(30, { name: 'Rat', weapons: many(50, AUTOGUN) }),
      }),
    },
    'limit of 1.5 MB',
  ],
  [{ encounters: [{ name: 'Rats', groups: [{ count: 2 }] }] }, '“groups.1” has no name'],
  [{ weapons: [JSON.parse(`${'['.repeat(40)}${']'.repeat(40)}`)] }, 'levels of nesting'],
  [JSON.stringify({ ...HEADER, weapons: [AUTOGUN] }).slice(0, -5), 'damaged'],
  [
    JSON.stringify({ ...HEADER, weapons: [AUTOGUN] }).replace('"type"', '"__proto__"'),
    'no “__proto__”',
  ],
])('bad pack %# is refused', async (given, words) => {
  expect((await read(given)).problem).toContain(words);
});

test('a party that has no room takes none of a pack', async () => {
  const table = await tableToPrepare();
  const numbered = (count: number, name: string) =>
    many(count, {}).map((_, index) => ({ name: `${name} ${index}` }));
  await bringIn(table, (await read({ encounters: numbered(199, 'Rats') })).pack);
  const { pack } = await read({ weapons: [AUTOGUN], encounters: numbered(2, 'Bats') });
  expect(await bringIn(table, pack)).toContain('at most 200');
  expect(table.items('weapons')).toEqual([]);
});
