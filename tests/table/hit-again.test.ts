import { expect, test } from 'vitest';
import { weaponsOf } from '../../src/engine/fight';
import { attackAgain } from '../../src/table/attacks/again';
import { targetAt, typedAttack, weaponAttack } from '../../src/table/attacks/attack';
import { attackBatch } from '../../src/table/attacks/batch';
import { actionBatch } from '../../src/table/single-action';
import { newGm, unlucky } from '../support/table';

test('Hit again meets the same shield and cover, and keeps no number that was rolled', async () => {
  const gm = await newGm();
  const evan = gm.join('Evan', { T: 60, shield: 3 });
  const kept = { type: 'R', pen: 1, cover: 8, shield: true };
  const first = typedAttack([targetAt(evan, 'torso')], { ...kept, damage: 12, fury: 2 });
  const again = attackAgain(gm.table, gm.system, first, unlucky)!;
  expect(again.input).toEqual(kept);

  const { played } = gm.play(
    attackBatch(evan, { ...again, input: { ...again.input, damage: 12 } }),
  );
  expect(played[0]!.result.stakes[0]).toBe('Damage 12 − DV 10 = 2');
});

test('it keeps the rate of fire, the chips and the Dodge, and leaves out whoever is down', async () => {
  const gm = await newGm();
  const weapons = [{ id: 'gun', name: 'Autogun', damage: '1d10+3', semi: 3, full: 10 }];
  const [varn, korr, evan] = [
    gm.join('Varn', { RC: 40, weapons }),
    gm.join('Korr'),
    gm.join('Evan'),
  ];
  const view = gm.view(varn);
  const burst = {
    ...weaponAttack(view, weaponsOf(view.character.sheet)[0]!, [korr, evan]),
    mode: 'full',
    chips: { short: true },
    reactions: { [korr]: 'dodge' },
  };
  gm.play(actionBatch(evan, { action: 'hit', input: { damage: 99 } }));
  expect(attackAgain(gm.table, gm.system, burst, unlucky)).toEqual({
    ...burst,
    targets: [targetAt(korr)],
  });
});

test.each([
  ['wfrp', { damage: 9, roll: 33, levels: 2 }, { shield: true }],
  ['hellcrashers', { successes: 3 }, { rating: 5, calledShot: true }],
  ['twilight', { damage: 9 }, { stun: true }],
  ['fudge', { attack: 2, defence: 1 }, { strength: 2, other: 1 }],
])('in %s it drops %o and keeps %o', async (systemId, rolled, kept) => {
  const gm = await newGm(systemId);
  const attack = typedAttack([targetAt(gm.join('Evan'))], { ...rolled, ...kept });
  expect(attackAgain(gm.table, gm.system, attack, unlucky)!.input).toEqual(kept);
});

test('a field hides the damage neither on the pad nor in the log', async () => {
  const gm = await newGm();
  const evan = gm.join('Evan', { T: 34, traits: [{ id: 'f', name: 'Refractor', field: 30 }] });
  const batch = attackBatch(evan, typedAttack([targetAt(evan, 'torso')], { damage: 13 }));
  const { played, entries } = gm.play(batch, () => 20);
  expect(played[0]!.result.stakes).toEqual(['Damage 13, no armour', 'Refractor on 30']);
  expect(entries[0]!.content).toMatchObject({
    detail: '13 Impact',
    outcome: { label: 'Stopped by Refractor' },
  });
});

test('nor does it hide that of a burst, which it stops as one', async () => {
  const gm = await newGm();
  const evan = gm.join('Evan', { T: 34, traits: [{ id: 'f', name: 'Refractor', field: 30 }] });
  const burst = typedAttack([targetAt(evan, 'torso'), targetAt(evan, 'head')], { damage: 13 });
  const { entries } = gm.play(attackBatch(evan, burst), () => 20);
  expect(entries[0]!.content.detail).toBe('13 Impact');
  expect(entries[0]!.content.steps!.slice(-2)).toEqual([
    { label: 'Stopped', value: '13 Impact' },
    { label: 'Stopped', value: '13 Impact' },
  ]);
});
