import { expect, test } from 'vitest';
import { coerce } from '../../src/engine/coerce';
import { kindShape } from '../../src/log/records/library';
import { loadSystem } from '../../src/systems/registry';
import { withNewerPreset } from '../../src/widgets/library/newer-preset';

async function offerFor(systemId: string, kind: 'weapons' | 'traits', stored: object) {
  const system = await loadSystem(systemId);
  const item = coerce(kindShape(system, kind)!, { ...stored, id: 'mine' });
  return withNewerPreset(system, await system.presets(), kind, item);
}

const FLAMER = { name: 'Flamer', damage: '1d10+4', type: 'E', pen: 2, flame: true, ignites: true };

test.each([
  ['lethal', 'weapons', FLAMER, { spray: true, ignites: false, clip: 6 }],
  [
    'lethal',
    'traits',
    { name: 'Power field', kind: 'gear', field: 80, overload: 10, off: true },
    { rangedOnly: true, off: true },
  ],
  [
    'wfrp',
    'weapons',
    { name: 'Great axe', damage: 6, melee: true, hack: true, impact: true },
    { tiring: true },
  ],
  ['wfrp', 'traits', { name: 'Shield', kind: 'gear', shield: 2 }, { defensive: true }],
] as const)(
  'in %s, one of 0.2.0’s %s is offered today’s numbers, once',
  async (system, kind, stored, gains) => {
    const newer = await offerFor(system, kind, stored);
    expect(newer).toMatchObject({ id: 'mine', ...gains });
    expect(await offerFor(system, kind, newer!)).toBeUndefined();
  },
);

test('a weapon that was changed or renamed is left alone', async () => {
  expect(await offerFor('lethal', 'weapons', { ...FLAMER, pen: 3 })).toBeUndefined();
  expect(await offerFor('lethal', 'weapons', { ...FLAMER, name: 'Old Faithful' })).toBeUndefined();
});
