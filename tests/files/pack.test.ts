import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { withoutIds, writePack, type ReadPack } from '../../src/files/pack';
import { readFile } from '../../src/files/read';
import { registry } from '../../src/systems/registry';
import { tableToPrepare, tableWithAmbush } from '../board/ambush';

const HEADER = { format: 'fleshwound-pack', version: 1, system: 'lethal', name: 'Hive gear' };
const AUTOGUN = { name: 'Autogun', damage: '1d10+3', type: 'I' };

async function read(given: string | object) {
  const text = typeof given === 'string' ? given : JSON.stringify({ ...HEADER, ...given });
  return (await readFile(new Blob([text])))[0] as { pack: ReadPack; problem?: string };
}

describe.each(Object.keys(registry))('in %s', (systemId) => {
  test('all of a pack reaches another party, and a second import writes nothing', async () => {
    const maker = await tableWithAmbush(systemId);
    const presets = await maker.system.presets();
    const own = (items: any[], prefix: string) =>
      items.map((item, index) => ({ ...item, id: `${prefix}${index}` }));
    const library = {
      weapons: own([...presets.weapons, { name: 'Café “spoon” <b>' }], 'w'),
      armour: own(presets.armour, 'a'),
      traits: own(presets.traits, 't'),
    };
    await maker.changeRules(maker.party, 'Gear', { ...maker.record().rules, library });
    const made = maker.packOf(maker.party, maker.system);
    const { pack } = await read(writePack(made));
    expect(pack.leftOut).toEqual([]);

    const taker = await tableToPrepare(systemId);
    await taker.importPack(pack, taker.party, taker.system, false);
    expect(withoutIds(taker.packOf(taker.party, taker.system).contents)).toBe(
      withoutIds(made.contents),
    );

    const stored = await taker.database.entries.count();
    for (const replaces of [false, true])
      await taker.importPack(pack, taker.party, taker.system, replaces);
    expect(await taker.database.entries.count()).toBe(stored);

    expect(await taker.startEncounter(taker.party, taker.ambush())).toBeUndefined();
    expect(taker.sheet(taker.crowdOf(taker.tableNow(), taker.party)[0]).weapons[0].name).toBe(
      'Heirloom blade',
    );
  });
});

test('a namesake is kept unless it is to be replaced, and nothing else is touched', async () => {
  const table = await tableToPrepare();
  const bring = async (weapons: object[], replaces: boolean) => {
    await table.importPack((await read({ weapons })).pack, table.party, table.system, replaces);
    return table.record().rules.library.weapons.map(({ name, pen }) => [name, pen]);
  };
  const [knife, better] = [{ name: 'Knife' }, { ...AUTOGUN, name: 'autogun ', pen: 3 }];
  expect(await bring([AUTOGUN, knife, knife], false)).toEqual([
    ['Autogun', 0],
    ['Knife', 0],
  ]);
  expect(await bring([better], false)).toEqual([
    ['Autogun', 0],
    ['Knife', 0],
  ]);
  expect(await bring([better], true)).toEqual([
    ['autogun ', 3],
    ['Knife', 0],
  ]);
});

test('whatever a party has and a pack holds, importing twice is importing once', async () => {
  const weapons = fc.array(
    fc.record({ name: fc.constantFrom('Axe', 'axe', 'Bow'), pen: fc.nat(2) }),
    { minLength: 1, maxLength: 5 },
  );
  const table = await tableToPrepare();
  const property = fc.asyncProperty(weapons, fc.boolean(), async (packed, replaces) => {
    const { pack } = await read({ weapons: packed });
    await table.importPack(pack, table.party, table.system, replaces);
    const once = table.record().rules.library;
    await table.importPack(pack, table.party, table.system, replaces);
    expect(table.record().rules.library).toEqual(once);
  });
  await fc.assert(property, { seed: 1, numRuns: 60 });
});

test('a pack’s encounters and its name stay out of the log that players get', async () => {
  const table = await tableToPrepare();
  const { pack } = await read({ weapons: [AUTOGUN], encounters: [{ name: 'The traitor' }] });
  await table.importPack(pack, table.party, table.system, false);
  const shared = JSON.stringify(await table.packetFor(table.party, ['stranger']));
  expect(shared).toContain('Autogun');
  expect(shared).not.toMatch(/traitor|Hive gear/);
});

test.each([
  [{ pen: 100 }, '“pen” must be a whole number from 0 to 99'],
  [{ pen: '4' }, 'without quotes'],
  [{ pen: 1.5 }, 'whole number'],
  [{ damage: 'lots' }, '“damage” must be a number'],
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
  [{ version: 2, weapons: [AUTOGUN] }, 'newer Fleshwound'],
  [{ version: '1', weapons: [AUTOGUN] }, '“version”'],
  [{ system: 'constructor', weapons: [AUTOGUN] }, 'no rules for'],
  [{ weapons: AUTOGUN }, '“weapons” is not a list'],
  [{}, 'Nothing in this pack'],
  [{ weapons: many(501, AUTOGUN) }, 'limit of 500'],
  [{ encounters: many(201, { name: 'Rats' }) }, 'limit of 200'],
  [{ encounters: [{ name: 'Rats', groups: many(31, { name: 'Rat' }) }] }, 'more than 30'],
  [{ encounters: [{ name: 'Rats', groups: [{ name: 'Rat', count: 1001 }] }] }, '“groups.1.count”'],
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
  await table.importPack(
    (await read({ encounters: numbered(199, 'Rats') })).pack,
    table.party,
    table.system,
    false,
  );
  const { pack } = await read({ weapons: [AUTOGUN], encounters: numbered(2, 'Bats') });
  expect(table.whyNoRoom(pack, table.party, table.system)).toContain('limit of 200');
  expect(() => table.importPack(pack, table.party, table.system, false)).toThrow(
    'Nothing was changed',
  );
  expect(table.record().rules.library.weapons).toEqual([]);
});
