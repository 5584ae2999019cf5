// What a GM and a player get once they meet, after each has played on without the other.
import { describe, expect, test } from 'vitest';
import { rowsOf, STANDARD_SET, tablesOf } from '../../src/engine/system/tables';
import { withRows, withSet } from '../../src/files/tables/sets';
import { hitsOn, pair } from './pair';
import { meet, newSeat, showing } from './seats';

const YEAR = 365 * 24 * 3_600_000;

describe('a step of time happens once', () => {
  test.each([
    ['player', 3],
    ['GM', 0],
  ])('after the %s undoes a round that both ended, %i blood is lost', async (who, bloodLoss) => {
    const { gm, phone, log, endRound, merged } = await pair({ bleeding: 3 });
    await phone.tap(log, 'endRound');
    await endRound();
    await (who === 'GM' ? gm : phone).undoLast();
    expect(await merged()).toMatchObject({ bloodLoss, doubts: 0 });
  });

  test('the GM’s copy stands even if it was written after seeing the player’s', async () => {
    const { phone, log, endRound, merged } = await pair({ bleeding: 3, stunned: 3 });
    await phone.tap(log, 'endTurn');
    await phone.tap(log, 'endRound');
    await merged();
    await endRound();
    await phone.undoLast();
    await phone.undoLast();
    expect(await merged()).toMatchObject({ bloodLoss: 3, stunned: 2, doubts: 0 });
  });

  test('the GM’s Undo takes back the copies that the GM has seen, and Redo brings them back', async () => {
    const { gm, phone, log, endRound, merged } = await pair({ bleeding: 3 });
    await phone.tap(log, 'endRound');
    await endRound();
    await merged();
    await gm.undoLast();
    expect(await merged()).toMatchObject({ bloodLoss: 0, doubts: 0 });
    await gm.redoLast();
    expect(await merged()).toMatchObject({ bloodLoss: 3, doubts: 0 });
  });

  test.each(['endTurn', 'markActed'])('End round plays no second turn after %s', async (turn) => {
    const { phone, log, endRound, merged } = await pair({ stunned: 3 });
    await endRound();
    await phone.tap(log, turn);
    await phone.tap(log, 'endRound');
    const stunned = turn === 'endTurn' ? 2 : 3;
    expect(await merged()).toMatchObject({ stunned, acted: false, doubts: 0 });
  });

  test.each(['gm', 'phone'] as const)(
    'a hit entered on the %s after the phone ended the round early bleeds in that round',
    async (who) => {
      const table = await pair();
      const { phone, log, party, endRound, merged } = table;
      await phone.tap(log, 'endRound');
      await merged();
      phone.useStore.setState({ liveWithGm: [party] });
      await table[who].strike(log, { location: 'leftLeg', type: 'R', damage: 17 });
      await merged();
      await endRound();
      expect(await merged()).toMatchObject({ bleeding: 3, bloodLoss: 3, doubts: 0 });
    },
  );

  test('a round between fights counts as well as the next fight’s first', async () => {
    const table = await pair({ bleeding: 3 }, { inFight: false });
    const { phone, log, merged } = table;
    await phone.tap(log, 'endRound');
    await table.startFight();
    await table.endRound();
    expect(await merged()).toMatchObject({ bloodLoss: 6, doubts: 0 });
  });

  test('a phone that takes up the GM’s fight in its third round is lined up with it', async () => {
    const table = await pair({ T: 64 }, { inFight: false });
    const { phone, log, merged } = table;
    await table.startFight();
    for (let round = 1; round <= 4; round++) {
      if (round === 3) await phone.strike(log, { damage: 0, ignites: true });
      if (round >= 3) await phone.tap(log, 'endRound');
      await table.endRound();
    }
    expect(await merged()).toMatchObject({ burns: 2, doubts: 0 });
  });

  test('a fight on a phone that missed the GM’s week comes after that week', async () => {
    const { gm, phone, log, party, merged } = await pair({ bloodLoss: 2 }, { inFight: false });
    await gm.rest(party, 7);
    await phone.strike(log, { damage: 0, ignites: true });
    await phone.tap(log, 'endRound');
    expect(await merged()).toMatchObject({ bloodLoss: 0, burns: 1, doubts: 0 });
  });

  test('where both devices rolled for one round, the player’s dice count', async () => {
    const { gm, phone, log, endRound, merged } = await pair({ T: 30 }, { systemId: 'wfrp' });
    await gm.tap(log, 'hit', { location: 'body', damage: 26 });
    await gm.edit(log, { conditions: { ...gm.sheet(log).conditions, bleeding: 2 } });
    await endRound(showing({ bleeding: 98 }));
    await merged();
    await endRound(showing({ bleeding: 1 }));
    await phone.tap(log, 'endRound', {}, showing({ bleeding: 98 }));
    expect([gm.sheet(log).dead, phone.sheet(log).dead]).toEqual([true, false]);
    expect(await merged()).toMatchObject({ dead: false, doubts: 0 });
  });

  test('a week is seven days, however it was tapped', async () => {
    const table = await pair({ bloodLoss: 15, T: 54 }, { inFight: false, second: true });
    const { gm, phone, log, party, other, merged } = table;
    await gm.edit(other, { medicae: 55 });
    await gm.rest(party, 7);
    await phone.rest(log, 7);
    expect(await merged()).toMatchObject({ bloodLoss: 8, doubts: 0 });
  });

  test('three days on the board and three taps of A day are the same three days', async () => {
    const { gm, phone, log, party, merged } = await pair(
      { STR: 6, CON: 6 },
      { inFight: false, systemId: 'twilight' },
    );
    await gm.tap(log, 'hit', { location: 'chest', damage: 30 }, showing({ conscious: 1 }));
    await gm.tap(log, 'endFight');
    await merged();
    await gm.rest(party, 3);
    const once = gm.sheet(log);
    for (let day = 0; day < 3; day++) await phone.rest(log, 1);
    expect(await merged()).toMatchObject({ ...once, doubts: 0 });
    expect(gm.view(log).status.brief).toBe('Light');
  });

  test('days that a phone played before one of the party’s fights do not swallow the GM’s next', async () => {
    const table = await pair({ bloodLoss: 9 }, { inFight: false });
    const { gm, phone, log, party, merged } = table;
    await phone.rest(log, 2);
    await merged();
    await table.startFight();
    await gm.rest(party, 3);
    expect(await merged()).toMatchObject({ bloodLoss: 4, doubts: 0 });
  });

  test('five rounds that missed a wound’s bleeding are played again, with one Undo', async () => {
    const { gm, phone, log, endRound, merged } = await pair({ T: 94 });
    await phone.edit(log, { bleeding: 1 });
    for (let round = 0; round < 5; round++) await endRound();
    expect(await merged()).toMatchObject({ bloodLoss: 5, doubts: 0 });
    expect(await gm.undoLast()).toBe('Play again');
    expect(await merged()).toMatchObject({ bleeding: 1, bloodLoss: 0, doubts: 0 });
    await gm.redoLast();
    expect(await merged()).toMatchObject({ bloodLoss: 5, doubts: 0 });
  });

  test('a phone that has only scanned the GM’s code shows its own sheet, and that it waits', async () => {
    const { gm, phone, log, party, endRound, merged } = await pair({ bleeding: 4 });
    await phone.edit(log, { bleeding: 0 });
    for (let round = 0; round < 6; round++) await endRound();
    await phone.scan(await gm.packetFor(party, [phone.id]));
    expect(phone.view(log).isWaiting).toBe(true);
    expect(phone.sheet(log)).toMatchObject({ dead: false, bloodLoss: 0 });
    await phone.strike(log, { damage: 8 });
    expect(await merged()).toMatchObject({ dead: false, bloodLoss: 0, doubts: 0 });
    expect([phone.view(log).isWaiting, await hitsOn(phone, log)]).toEqual([false, [8]]);
  });

  test.each([true, false])(
    'rounds played after a player has left do not count (they knew of the fight: %s)',
    async (inFight) => {
      const table = await pair({ bleeding: 4 }, { inFight });
      const { phone, log, party, merged } = table;
      if (!inFight) await table.startFight();
      await phone.now(() => phone.moveCharacter(phone.view(log), ''));
      for (let round = 0; round < 6; round++) await table.endRound();
      expect(table.gm.sheet(log).dead).toBe(true);
      await table.endFight();
      await phone.now(() => phone.play(party, log));
      expect(await merged()).toMatchObject({ dead: false, bloodLoss: 0 });
    },
  );
});

test('a scan measures a phone’s clock, so its hit lands in the round in which it was entered', async () => {
  const { phone, log, endRound, merged } = await pair();
  phone.clock.wrongBy = -YEAR;
  for (let round = 0; round < 3; round++) await endRound();
  await phone.edit(log, { bleeding: 1 });
  for (let round = 0; round < 2; round++) await endRound();
  expect(await merged()).toMatchObject({ bloodLoss: 2, doubts: 0 });
});

test('a GM who has moved to a new device lines a phone up with the rounds of the old one', async () => {
  const { gm, phone, log, party, startFight, endRound } = await pair(
    { bleeding: 1 },
    { inFight: false },
  );
  await startFight();
  for (let round = 0; round < 2; round++) {
    await endRound();
    await phone.tap(log, 'endRound');
  }
  const tablet = await newSeat();
  await tablet.receive([...(await gm.readLog(party)), ...(await gm.readLog(log))]);
  await tablet.now(() => tablet.amend(party, { gm: tablet.id }));
  await meet(party, phone, tablet);
  expect([phone.sheet(log).bloodLoss, phone.view(log).doubts]).toEqual([2, 0]);
});

describe('a revision names what it replaces', () => {
  test('Redo of the latest event needs no settling', async () => {
    const { gm, log } = await pair();
    await gm.strike(log, { damage: 8 });
    await gm.undoLast();
    await gm.redoLast();
    expect((await gm.readLog(log)).filter(({ settles }) => settles)).toEqual([]);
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

  test('of two revisions, the one that kills nobody stands', async () => {
    const { gm, phone, log, merged } = await pair();
    const hit = await gm.strike(log, { damage: 30 });
    await merged();
    await phone.correct(log, hit, { location: 'head' });
    await gm.undoLast();
    expect(await merged()).toMatchObject({ dead: false, asks: 'fork' });
  });

  test('of two corrections the GM’s stands, and the table is asked', async () => {
    const { gm, phone, log, merged } = await pair();
    const hit = await gm.strike(log, { damage: 8 });
    await merged();
    await phone.correct(log, hit, { damage: 13 });
    await gm.correct(log, hit, { damage: 6 });
    expect(await merged()).toMatchObject({ doubts: 1, asks: 'fork' });
    expect(await hitsOn(gm, log)).toEqual([6]);
    expect((await gm.doubt(log))!.detail).toBe(
      'The GM says damage 6, and Player 1’s player says damage 13.',
    );
  });

  test('the same correction made twice raises no question', async () => {
    const { gm, phone, log, merged } = await pair();
    const hit = await gm.strike(log, { damage: 8 });
    await merged();
    for (const seat of [phone, gm]) await seat.correct(log, hit, { damage: 6 });
    expect(await merged()).toMatchObject({ doubts: 0 });
  });

  test('a player can undo a hit that the GM’s device has played again', async () => {
    const { gm, phone, log, merged } = await pair();
    await gm.strike(log, { damage: 8 });
    await phone.strike(log, { damage: 5, location: 'head' });
    await merged();
    await phone.undoLast();
    expect(await merged()).toMatchObject({ doubts: 0 });
    expect(await hitsOn(gm, log)).toEqual([8]);
  });

  test('a hit typed twice, and removed on each device, is asked about', async () => {
    const { gm, phone, log, merged } = await pair();
    const hits = [await gm.strike(log, { damage: 8 }), await phone.strike(log, { damage: 8 })];
    expect(await merged()).toMatchObject({ asks: 'twice' });
    await gm.remove(log, hits[0]!);
    await phone.remove(log, hits[1]!);
    await merged();
    expect((await gm.doubt(log))!.title).toBe('Did “Hit to the torso” happen at all?');
    await gm.answer(log, 'Yes, once');
    expect(await merged()).toMatchObject({ doubts: 0 });
    expect(await hitsOn(gm, log)).toEqual([8]);
  });
});

describe('a hand edit records what its author saw', () => {
  test('both changes count where the value adds up', async () => {
    const { gm, phone, log, endRound, merged } = await pair({ T: 84 });
    await phone.edit(log, { bleeding: 3 });
    for (let round = 0; round < 3; round++) {
      await phone.tap(log, 'endRound');
      await endRound();
    }
    await gm.edit(log, { bloodLoss: 1 });
    expect(await merged()).toMatchObject({ bloodLoss: 10, doubts: 0 });
  });

  test('and so they do on a phone that holds the GM’s change, but waits to show it', async () => {
    const { gm, phone, log, party, merged } = await pair();
    await phone.edit(log, { S: 31 });
    await gm.edit(log, { fatigue: 2 });
    await phone.scan(await gm.packetFor(party, [phone.id]));
    await phone.edit(log, { fatigue: 1 });
    expect(await merged()).toMatchObject({ fatigue: 3, doubts: 0 });
  });

  test('the same number typed on both devices is not doubled unasked', async () => {
    const { gm, phone, log, merged } = await pair();
    for (const seat of [gm, phone]) await seat.edit(log, { fatigue: 2 });
    expect(await merged()).toMatchObject({ fatigue: 2, asks: 'value' });
  });

  test('an edit stays as typed when an earlier event that its author saw is undone', async () => {
    const { gm, log } = await pair();
    const tiring = (await gm.tap(log, 'tire', { points: 4 })).entries[0]!.event!;
    await gm.edit(log, { fatigue: 1 });
    await gm.remove(log, tiring);
    expect(gm.sheet(log).fatigue).toBe(1);
  });

  test('a wrong clock on one phone does not decide later edits, nor move later hits', async () => {
    const { gm, phone, log, endRound, merged } = await pair();
    phone.clock.wrongBy = 3 * YEAR;
    await phone.edit(log, { S: 31 });
    phone.clock.wrongBy = 0;
    await merged();
    await endRound();
    await gm.edit(log, { S: 32 });
    await gm.edit(log, { T: 40 });
    await phone.tap(log, 'endRound');
    await phone.edit(log, { T: 45 });
    await phone.strike(log, { damage: 9 });
    expect(await merged()).toMatchObject({ T: 45, asks: 'value' });
    const actions = (await gm.readEvents(log)).flatMap(({ entry }) => entry.cause?.action ?? []);
    expect(actions).toEqual(['endRound', 'hit']);

    const doubt = (await gm.doubt(log))!;
    expect(doubt.detail).toBe('The GM has 40, and Player 1’s player 45. Before that it was 34.');
    const { record } = await gm.previewAnswer(doubt, doubt.answers[1]!);
    expect(record.sheet).toMatchObject({ T: 40 });
    await gm.answer(log, 'player');
    expect(await merged()).toMatchObject({ T: 45, doubts: 0 });
  });

  test.each([
    [1, 0, ['First', 'Second']],
    [0, 1, ['First', undefined]],
  ])('edits to rows 0 and %i of one table raise %i questions', async (second, doubts, names) => {
    const { gm, phone, party, meetAll } = await pair({}, { systemId: 'hellcrashers' });
    const [id, table] = Object.entries(tablesOf(await gm.loadSystem('hellcrashers')))[0]!;
    const starter = rowsOf(STANDARD_SET, id, table);
    for (const [seat, row, name] of [
      [gm, 0, 'First'],
      [phone, second, 'Second'],
    ] as const) {
      const { rules } = seat.partyRecord(seat.tableNow(), party)!;
      const set = withRows(STANDARD_SET, id, starter.with(row, { ...starter[row]!, name }));
      await seat.now(() =>
        seat.changeRules(party, 'Row', { ...rules, tableSets: withSet([], set) }),
      );
    }
    await meetAll();
    expect(gm.snapshots()[party]!.doubts).toBe(doubts);
    if (doubts > 0) await gm.answer(party, 'The GM');
    const rows = rowsOf(gm.partyRecord(gm.tableNow(), party)!.rules.tableSets[0]!, id, table);
    expect(rows.map(({ name }) => name)).toEqual(
      starter.map(({ name }, row) => names[row] ?? name),
    );
  });
});
