import { expect, test, vi } from 'vitest';
import { conduct, type Rehearsed } from '../../../src/screens/prepare/rehearsal/conduct';
import { easierThan, harderThan } from '../../../src/table/rehearsal/changes';
import { chancesIn } from '../../../src/table/rehearsal/figures';
import { rehearse } from '../../../src/table/rehearsal/rehearse';
import { WorkPool } from '../../../src/worker/pool';
import { castOf, FOES, group } from './casts';

const inShort = ({ label, groups }) =>
  `${label}: ${groups.map(({ count, weapons }) => `${count} ${weapons[0]?.name}`).join(', ')}`;

test('the changes start from those who did the harm', () => {
  const culprits = [
    { foes: 'Zealot', weapon: 'Flamer' },
    { foes: 'Cultists', weapon: 'Autogun' },
  ];
  expect([...easierThan(FOES.lethal, culprits), ...harderThan(FOES.lethal)].map(inShort)).toEqual([
    'Without the flamer: 5 Autogun, 1 Autogun, 2 Fangs',
    'Without the autogun: 5 Fangs, 1 Flamer, 2 Fangs',
    'Without the Zealot: 5 Autogun, 2 Fangs',
    'With only 3 of the 5 Cultists: 3 Autogun, 1 Flamer, 2 Fangs',
    'With only 1 of the 5 Cultists: 1 Autogun, 1 Flamer, 2 Fangs',
    'With half of each group: 3 Autogun, 1 Flamer, 1 Fangs',
    'With 8 Cultists: 8 Autogun, 1 Flamer, 2 Fangs',
  ]);
});

test('no change leaves an encounter empty, or past its limit', () => {
  const culprits = [{ foes: 'Troll', weapon: 'Weapon' }];
  expect(easierThan([group('Troll', 1, {}, {})], culprits)).toEqual([]);
  expect(harderThan([group('Rats', 900, {}, {})])).toEqual([]);
});

test(
  'figures come early and sharpen, and a change gives the figure that it promised',
  { tags: ['long'] },
  async () => {
    const foes = [
      group(
        'Brute',
        1,
        {},
        { name: 'Cannon', rating: 20, pool: 4 },
        { name: 'Stick', rating: 1, pool: 2 },
      ),
    ];
    const hero = { weapons: [{ id: '1', name: 'Rifle', rating: 9, pool: 6 }] };
    const cast: any = await castOf('hellcrashers', foes, [hero]);
    vi.stubGlobal('navigator', { hardwareConcurrency: 3 });
    const shown: Rehearsed[] = [];
    const { signal } = new AbortController();
    const { stage, outcomes, changes } = await conduct(
      cast,
      new WorkPool(),
      (soFar) => shown.push(soFar),
      signal,
    );

    expect([shown[0].outcomes.length, outcomes.length, stage]).toEqual([20, 1000, 'done']);
    expect(changes[0].label).toBe('Without the cannon');
    expect(chancesIn(outcomes).dead - chancesIn(changes[0].outcomes).dead).toBeGreaterThan(0.2);
    const changed = rehearse({ ...cast, groups: changes[0].groups }, { first: 0, count: 1000 });
    expect(chancesIn(changed)).toEqual(chancesIn(changes[0].outcomes));
  },
);
