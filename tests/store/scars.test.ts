import { expect, test } from 'vitest';
import type { Data } from '../../src/engine/fields';
import type { Scar } from '../../src/store/queries/events';
import type { Circumstances } from '../../src/table/requests';
import { gravest, storyOf } from '../../src/widgets/scars/story';
import { unlucky } from '../support/table';
import { newTable } from './board';

async function withPatient(systemId: string, sheet: Data) {
  const table = await newTable(systemId);
  const { readScars } = await import('../../src/store/queries/events');
  const log = (await table.createCharacter(systemId, { name: 'Quill', sheet }))!;
  return {
    sheet: () => table.sheet(log),
    undo: () => table.undo(() => true),
    stories: async () =>
      (await readScars(table.characterView(table.tableNow(), log)!)).map(storyOf),
    async take(action: string, input: Data, circumstances: Circumstances = {}) {
      const roller = { die: unlucky, rollsAll: true, choosesAll: true };
      await table.attempt(table.actionBatch(log, { ...circumstances, action, input }), [], roller);
    },
  };
}

test('a lost arm says what took it, and since when it has been bionic', async () => {
  const quill = await withPatient('lethal', { T: 45 });
  const by = { weapon: 'Heavy stubber', attacker: 'Gunner' };
  await quill.take('hit', { location: 'rightArm', damage: 22, type: 'E' }, { by });
  expect(await quill.stories()).toEqual(['Right arm, heavy stubber (Gunner), day 1. Lost.']);

  await quill.take('endFight', {});
  for (let day = 0; day < 3; day++) await quill.take('passDays', { days: 1 });
  await quill.take('fitReplacement', { id: quill.sheet().maimings[0].id });
  expect(await quill.stories()).toEqual([
    'Right arm, heavy stubber (Gunner), day 1. Bionic since day 4.',
  ]);
});

test('a hit that did no harm, or was undone, leaves no scar', async () => {
  const quill = await withPatient('lethal', { T: 35 });
  await quill.take('hit', { location: 'head', damage: 2 });
  await quill.take('hit', { location: 'torso', damage: 5, type: 'R' });
  await quill.take('hit', { location: 'leftLeg', damage: 5 });
  await quill.undo();
  expect(await quill.stories()).toEqual(['Torso, rending, day 1.']);
});

test('a bionic that a character was made with has no day', async () => {
  const maimings = [{ id: 'old', kind: 'leg', location: 'leftLeg', replaced: true }];
  expect(await (await withPatient('lethal', { maimings })).stories()).toEqual([
    'Left leg. Bionic.',
  ]);
});

test('without hit locations, a scar is named for the wound', async () => {
  const dee = await withPatient('hellcrashers', { resolve: 2, brawn: 3 });
  await dee.take('hit', { rating: 7, successes: 1 }, { by: { weapon: 'M16' } });
  expect(await dee.stories()).toEqual(['Bruised, M16, day 1.']);
});

test('a short list keeps lost limbs and the worst injuries, in their order', () => {
  const scars: Scar[] = [
    { name: 'lost', severity: 0, isLost: true },
    { name: 'older', severity: 2 },
    { name: 'worst', severity: 4 },
    { name: 'newer', severity: 2 },
    { name: 'light', severity: 1 },
  ];
  expect(gravest(scars, 3).map(({ name }) => name)).toEqual(['lost', 'worst', 'newer']);
});
