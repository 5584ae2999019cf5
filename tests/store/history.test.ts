// Changing the past, where the store has a part: its undo list, its settings, and a second log to read.
import { expect, test } from 'vitest';
import { hitsOn, newSeat, pair } from '../sync/seats';

test('a removed event stays with its first author', async () => {
  const phone = await newSeat();
  const evan = await phone.make('Evan');
  await phone.writeSetting(phone.authorName, 'Sam');
  const hit = await phone.strike(evan, { damage: 4 });
  await phone.writeSetting(phone.authorName, 'Alex');
  await phone.remove(evan, hit);
  expect(await phone.event(evan, hit)).toMatchObject({
    copy: { first: { author: 'Sam' } },
    entry: { author: 'Alex' },
  });
});

test('Undo on a medic’s own sheet takes back her staunch, and not an older action of hers', async () => {
  const { gm, phone, log, other, meetAll } = await pair(
    { medicae: 55 },
    { inFight: false, second: true },
  );
  await gm.edit(other, { bleeding: 3 });
  await meetAll();
  await phone.strike(log, { damage: 5 });
  const hurt = phone.sheet(log);
  await phone.tap(other, 'staunch', { medic: { skill: 55, member: log } }, () => 1);
  expect(phone.sheet(other).bleeding).toBe(0);
  expect(await phone.undo((each) => each === log)).toBe('Staunch the bleeding');
  expect([phone.sheet(other).bleeding, phone.sheet(log)]).toEqual([3, hurt]);
});

test('Undo and Redo leave the GM’s later correction alone, and say who made it', async () => {
  const { gm, phone, log, merged } = await pair();
  const hit = await phone.strike(log, { damage: 18 });
  await merged();
  await gm.correct(log, hit, { damage: 8 });
  await merged();
  await expect(phone.undoLast()).rejects.toThrow(/The GM has changed “Hit to the torso” since/);
  await phone.redoLast();
  await merged();
  expect(await hitsOn(gm, log)).toEqual([8]);
});

test('Undo and Redo do not bring back a hit that the GM has moved', async () => {
  const { gm, phone, log, other, merged } = await pair({}, { second: true });
  const hit = await phone.strike(log, { damage: 8 });
  await merged();
  await gm.moveTo(log, hit, other);
  await merged();
  await expect(phone.undoLast()).rejects.toThrow(/The GM/);
  await phone.redoLast();
  await merged();
  expect([await hitsOn(gm, log), await hitsOn(gm, other)]).toEqual([[], [8]]);
});

test('a hit that is moved and corrected at once is one hit, whichever is chosen', async () => {
  const { gm, phone, log, other, merged } = await pair({}, { second: true });
  const hit = await phone.strike(log, { damage: 8 });
  await merged();
  await gm.moveTo(log, hit, other);
  await phone.correct(log, hit, { damage: 5 });
  expect(await merged()).toMatchObject({ asks: 'fork' });
  expect([await hitsOn(gm, log), await hitsOn(gm, other)]).toEqual([[], [8]]);

  await expect(phone.answer(log, 'player')).rejects.toThrow(/only the GM/);
  await gm.answer(log, 'player');
  expect(await merged()).toMatchObject({ doubts: 0 });
  expect([await hitsOn(gm, log), await hitsOn(gm, other)]).toEqual([[5], []]);

  await gm.undoLast();
  expect(await merged()).toMatchObject({ asks: 'fork' });
  expect([await hitsOn(gm, log), await hitsOn(gm, other)]).toEqual([[], [8]]);
});

test('restoring a moved hit takes it off the sheet where it went', async () => {
  const { gm, log, other } = await pair({}, { second: true });
  const hit = await gm.strike(log, { damage: 8 });
  await gm.moveTo(log, hit, other);
  await gm.restoreEvent((await gm.event(log, hit))!);
  expect([await hitsOn(gm, log), await hitsOn(gm, other)]).toEqual([[8], []]);
});

test('a hit that is moved on again cannot be restored as a second hit', async () => {
  const { gm, log, other, party } = await pair({}, { second: true });
  const third = await gm.now(() => gm.make('Hale', { party }));
  const hit = await gm.strike(log, { damage: 8 });
  await gm.moveTo(other, await gm.moveTo(log, hit, other), third);
  await gm.restoreEvent((await gm.event(log, hit))!);
  const hits = await Promise.all([log, other, third].map((each) => hitsOn(gm, each)));
  expect(hits).toEqual([[8], [], []]);
});
