import { expect, test } from 'vitest';
import { apply } from '../../src/engine/effects';
import { migrated } from '../../src/log/formats/migrations';
import { partyShape } from '../../src/log/records/party';

test.each(['attack', 'dodge'])(
  'an old %s roll keeps its words and what it cost, and has no cause',
  (action) => {
    const effects = [['add', ['sheet', 'fateSpent'], 1]];
    const old: any = {
      v: 2,
      log: 'party:lethal:sump',
      summary: 'Attack with Autogun',
      effects,
      cause: { action, input: {}, answers: {} },
    };
    expect(migrated(old)).toEqual({
      v: 2,
      log: 'party:lethal:sump',
      summary: 'Attack with Autogun',
      effects,
    });
  },
);

test('a hit that was sent for a player waits as a blow, until the entry that took it off the list', () => {
  const read = (effect: unknown) =>
    migrated({ v: 2, log: 'party:lethal:sump', effects: [effect] } as any).effects;
  const sent = apply(
    partyShape(undefined),
    partyShape(undefined).initial,
    read(['set', ['sentHits', 'a'], { sheet: 'evan', input: { damage: 9 } }]),
  );
  expect(sent.blows).toMatchObject([
    { id: 'a', aimed: [{ target: 'evan', blow: { hits: [{ damage: 9 }] } }] },
  ]);
  expect(apply(partyShape(undefined), sent, read(['drop', ['sentHits', 'a']])).blows).toEqual([]);
});
