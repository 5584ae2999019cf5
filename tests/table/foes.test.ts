import { expect, test } from 'vitest';
import { cardsOf, clearingEntries, foesOf, whyTooMany } from '../../src/table/foes';
import { promotionEntries } from '../../src/table/turns/promotion';
import { newGm } from '../support/table';
import { strike } from './brawl';

test.each([
  [{ rank: 'mook', outAt: 2 }, 7, true],
  [{ rank: 'mook', outAt: 3 }, 7, false],
  [{ rank: 'elite' }, 10, false],
  [{ rank: 'elite' }, 13, true],
  [{ rank: 'master' }, 13, false],
  [{ rank: 'mook', outAt: 2, nature: 'daemon' }, 7, false],
])('a foe %o with TB 3, hit for %i, is down: %s', async (input, damage, down) => {
  const gm = await newGm();
  const [foe] = gm.addFoes(1, input);
  strike(gm, { damage }, [[foe!, 'leftLeg']]);
  expect(gm.status(foe!).down).toBe(down);
});

test('reinforcements go on counting', async () => {
  const gm = await newGm();
  gm.addFoes(2);
  const more = gm.addFoes(2);
  expect(more.map((log) => gm.view(log).character.name)).toEqual(['Cultists 3', 'Cultists 4']);
});

test('a fight holds 1,000 foes and no more', async () => {
  const gm = await newGm();
  expect(whyTooMany(gm.table, gm.party, 1001)).toBe('A fight can hold 1,000 foes.');
  gm.addFoes(6);
  expect(whyTooMany(gm.table, gm.party, 994)).toBeUndefined();
  expect(() => gm.addFoes(995)).toThrow('there is room for 994 more');
  expect(foesOf(gm.table, gm.party)).toHaveLength(6);
});

test('a promoted mook keeps its wounds and fights on', async () => {
  const gm = await newGm();
  const [foe] = gm.addFoes(2);
  strike(gm, { damage: 7 }, [[foe!, 'leftLeg']]);
  gm.write(promotionEntries(gm.table, gm.view(foe!)));
  expect(gm.status(foe!)).toMatchObject({ brief: 'Heavy', down: false });
  expect(cardsOf(gm.table, gm.party)).toEqual([foe]);
});

test('a foe who is added after a promotion gets a name of their own', async () => {
  const gm = await newGm();
  const [, second] = gm.addFoes(2, {}, 'Guard');
  gm.write(promotionEntries(gm.table, gm.view(second!)));
  const [added] = gm.addFoes(1, {}, 'Guard');
  expect(gm.view(added!).character.name).toBe('Guard 3');
});

test('a group whose only foe was promoted is cleared without a score', async () => {
  const gm = await newGm();
  const [boss] = gm.addFoes(1, {}, 'Boss');
  gm.write(promotionEntries(gm.table, gm.view(boss!)));
  expect(clearingEntries(gm.table, gm.party)[0]!.content.summary).toBe('Cleared Boss');
});
