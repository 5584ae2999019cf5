import { expect, test } from 'vitest';
import type { Data } from '../../../src/engine/fields';
import { seededDie } from '../../../src/engine/seeded';
import { registry } from '../../../src/systems/registry';
import { allAttackBatch } from '../../../src/table/attacks/all-attack';
import type { Attack } from '../../../src/table/attacks/attack';
import { hasAttacked } from '../../../src/table/attacks/attacked';
import { attackBatch } from '../../../src/table/attacks/batch';
import { blowsAt } from '../../../src/table/attacks/post';
import { newGm } from '../../support/table';
import { attackBy, typing, WALL } from './range';

async function mob(weapon: Data = { damage: 1 }, sheet: Data = WALL, systemId = 'lethal') {
  const gm = await newGm(systemId);
  const [ann, bob] = [gm.join('Ann', sheet), gm.join('Bob', sheet)] as const;
  const foes = gm.addFoes(5);
  gm.write(
    foes.map((log) => ({
      log,
      content: {
        summary: 'Armed',
        effects: [['set', ['sheet', 'weapons', 'a'], { name: 'Gun', ...weapon }]],
      },
    })),
  );
  const all = (targets: string[] = [], changes: Partial<Attack> = {}) =>
    allAttackBatch(gm.party, attackBy(gm, foes[0]!, targets, changes));
  const attacked = () => foes.map((log) => Number(hasAttacked(gm.table, gm.view(log)))).join('');
  return { gm, ann, bob, foes, all, attacked };
}

test('the targets that were tapped are shared out in turn, and each is asked for a reaction once', async () => {
  const { gm, ann, bob, all } = await mob();
  const { hits, asked } = typing(gm, all([ann, bob]), [35, 'none', 35, 'dodge', 99, 35, 35, 35]);
  expect(hits.map(({ on }) => on)).toEqual(['Ann', 'Bob', 'Ann', 'Bob', 'Ann']);
  expect(asked.filter((name) => name === 'reaction')).toHaveLength(2);
});

test('targets are otherwise picked at random among those who are still up', async () => {
  const { gm, all } = await mob({ damage: 99 }, {});
  const { played } = gm.play(all([], { mode: undefined }), seededDie(1));
  expect(
    played
      .map(({ request, result }) => `${request.view.character.name} ${result.verdict.label}`)
      .toSorted(),
  ).toEqual(['Ann Dead', 'Bob Dead']);
});

test('those who cannot act or have attacked are left out, until the next round, and one Undo takes it all back', async () => {
  const { gm, ann, foes, all, attacked } = await mob();
  gm.play(attackBatch(gm.party, attackBy(gm, foes[1]!, [ann])));
  gm.act(foes[2]!, 'gainCondition', { condition: 'stunned', amount: 1 });
  expect(attacked()).toBe('01000');
  const { played } = gm.play(all(), (sides) => (sides === 100 ? 90 : 1));
  expect(played.map(({ request }) => request.view.log).filter((log) => log !== ann)).toEqual([
    foes[0],
    foes[3],
    foes[4],
  ]);
  expect(attacked()).toBe('11011');
  gm.undo();
  expect(attacked()).toBe('01000');
  gm.endRound();
  expect(attacked()).toBe('00000');
});

test('a player on a phone is sent each blow, though two are just alike', async () => {
  const { gm, ann, all } = await mob();
  gm.phoneFor(ann);
  gm.play(all([ann], { sentTo: [ann] }), () => 5);
  expect(blowsAt(gm.table, ann)).toHaveLength(5);
});

test.each(Object.keys(registry))(
  'in %s every foe attacks, and no hit names a hidden one',
  async (systemId) => {
    const { system } = await newGm(systemId);
    const [weapon] = (await system.presets()).weapons;
    const { gm, ann, all, attacked } = await mob(
      weapon,
      { ...system.samples[0]!.sheet, traits: [{ id: 'a', damage: -99 }] },
      systemId,
    );
    gm.play(all([ann], { mode: undefined }), seededDie(2));
    expect(attacked()).toBe('11111');
    expect(gm.table.logs[ann]!.flatMap(({ by }) => by ?? [])).toEqual(
      Array(5).fill({ attacker: 'A foe' }),
    );
  },
);
