import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { coerce } from '../../src/engine/coerce';
import { foesShape } from '../../src/log/records/encounters';
import { loadSystem } from '../../src/systems/registry';
import { libraryEntries, libraryOf, whyNoRoom } from '../../src/table/library';
import { afterReceiving, emptyTable } from '../support/memory';
import { gmRecord } from '../../src/table/party';
import { newGm } from '../support/table';

const fixture = (name: string) =>
  JSON.parse(readFileSync(new URL(`../fixtures/${name}`, import.meta.url), 'utf8'));

async function gmWith(item: object) {
  const gm = await newGm('lethal');
  const keep = (changed: any) =>
    gm.write(
      libraryEntries(gm.table, gm.party, 'Kept', [{ kind: 'weapons', id: 'gun', item: changed }]),
    );
  keep(item);
  const stored = () =>
    [gmRecord(gm.table, gm.party), gm.record.rules].map(({ library }) => library.weapons);
  return { gm, keep, stored };
}

test('an item is stored with only what differs from the defaults, and read with them', async () => {
  const { gm, stored } = await gmWith({ name: 'Gun', pen: 2, semi: 0, cover: 8, toxic: 0 });
  expect(stored()).toEqual([[], [{ id: 'gun', name: 'Gun', pen: 2, toxic: 0 }]]);
  expect(libraryOf(gm.table, gm.party, 'weapons')).toMatchObject([
    { damage: '1d10', pen: 2, semi: 0, isPrivate: false },
  ]);
});

test('an item is in one part at a time', async () => {
  const { keep, stored } = await gmWith({ name: 'Gun', isPrivate: true });
  const counts = () => stored().map(({ length }) => length);
  expect(counts()).toEqual([1, 0]);
  keep({ name: 'Gun', isPrivate: false });
  expect(counts()).toEqual([0, 1]);
  keep(undefined);
  expect(counts()).toEqual([0, 0]);
});

test('a library that is past a limit can shrink, and cannot grow', async () => {
  const gm = await newGm('lethal');
  const weapon = (index: number) => ({
    kind: 'weapons' as const,
    id: `${index}`,
    item: { name: 'Gun' },
  });
  gm.write(
    libraryEntries(
      gm.table,
      gm.party,
      'Kept',
      Array.from({ length: 502 }, (_, index) => weapon(index)),
    ),
  );
  expect(whyNoRoom(gm.table, gm.party, [weapon(502)])).toContain('at most 500');
  expect(whyNoRoom(gm.table, gm.party, [{ kind: 'weapons', id: '0' }])).toBeUndefined();
});

describe('the library holds all that was stored by', () => {
  test('0.2.0', async () => {
    const system = await loadSystem('lethal');
    const { party, gear, templates, attacks, encounters, reserve } = fixture(
      'library-0.2.0/records.json',
    );
    const table = afterReceiving(emptyTable('gm'), fixture('library-0.2.0/backup.json').entries);
    const saved = attacks.map(({ id, name, input }) => ({ ...input, id, name, isPrivate: true }));
    const shared = gear.weapons.map((weapon) => ({ ...weapon, isPrivate: false }));
    expect(libraryOf(table, party, 'weapons')).toMatchObject([...saved, ...shared]);
    expect(libraryOf(table, party, 'armour')).toMatchObject(gear.armour);
    expect(libraryOf(table, party, 'traits')).toMatchObject(gear.traits);
    expect(libraryOf(table, party, 'foes')).toMatchObject(templates);
    expect(libraryOf(table, party, 'encounters')).toMatchObject(encounters);
    const [{ id: _, inReserve: __, ...waiting }] = reserve;
    expect(coerce(foesShape(system), gmRecord(table, party).reserve[0])).toMatchObject(waiting);
  });

  test('0.1.0, whose saved attack was a whole hit', async () => {
    await loadSystem('lethal');
    const old = fixture('0.1.0/backup.json').entries.find(({ log }) => log.startsWith('gm:'));
    const effects = [
      ['set', ['templates', 't'], { name: 'Guards', count: 3, input: { bonus: 4 } }],
      ['set', ['attacks', 'a'], { name: 'Trap', input: { damage: 9, type: 'R', cover: 2 } }],
    ];
    const table = afterReceiving(emptyTable('gm'), [{ ...old, effects }]);
    const party = old.log.replace('gm:', 'party:');
    expect(libraryOf(table, party, 'foes')).toMatchObject([
      { name: 'Guards', count: 3, input: { bonus: 4 }, weapons: [] },
    ]);
    expect(libraryOf(table, party, 'weapons')).toMatchObject([
      { name: 'Trap', damage: 9, type: 'R' },
    ]);
  });
});
