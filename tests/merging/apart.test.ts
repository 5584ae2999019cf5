// What a GM and a player get once they meet, after each has played on without the other.
import { describe, expect, test } from 'vitest';
import { rowsOf, STANDARD_SET, tablesOf } from '../../src/engine/system/tables';
import { withRows, withSet } from '../../src/files/tables/sets';
import { ifAnswered, answerEntries } from '../../src/table/settle/answers';
import { answer, correct, hitsOn, remove } from '../support/history';
import { showing } from '../support/table';
import { meet, pair, successorOf } from './pair';

const YEAR = 365 * 24 * 3_600_000;

describe('a step of time happens once', () => {
  test.each([
    ['player', 3],
    ['GM', 0],
  ])('after the %s undoes a round that both ended, %i blood is lost', async (who, bloodLoss) => {
    const { gm, phone, log, endRound, merged } = await pair({ bleeding: 3 });
    phone.tap(log, 'endRound');
    endRound();
    (who === 'GM' ? gm : phone).undo();
    expect(merged()).toMatchObject({ bloodLoss, doubts: 0 });
  });

  test('the GM’s copy stands even if it was written after seeing the player’s', async () => {
    const { phone, log, endRound, merged } = await pair({ bleeding: 3, stunned: 3 });
    phone.tap(log, 'endTurn');
    phone.tap(log, 'endRound');
    merged();
    endRound();
    phone.undo();
    phone.undo();
    expect(merged()).toMatchObject({ bloodLoss: 3, stunned: 2, doubts: 0 });
  });

  test('the GM’s Undo takes back the copies that the GM has seen, and Redo brings them back', async () => {
    const { gm, phone, log, endRound, merged } = await pair({ bleeding: 3 });
    phone.tap(log, 'endRound');
    endRound();
    merged();
    gm.undo();
    expect(merged()).toMatchObject({ bloodLoss: 0, doubts: 0 });
    gm.redo();
    expect(merged()).toMatchObject({ bloodLoss: 3, doubts: 0 });
  });

  test.each(['endTurn', 'markActed'])('End round plays no second turn after %s', async (turn) => {
    const { phone, log, endRound, merged } = await pair({ stunned: 3 });
    endRound();
    phone.tap(log, turn);
    phone.tap(log, 'endRound');
    const stunned = turn === 'endTurn' ? 2 : 3;
    expect(merged()).toMatchObject({ stunned, turnCounted: false, doubts: 0 });
  });

  test.each(['gm', 'phone'] as const)(
    'a hit entered on the %s after the phone ended the round early bleeds in that round',
    async (who) => {
      const table = await pair();
      const { phone, log, party, endRound, merged } = table;
      phone.tap(log, 'endRound');
      merged();
      phone.table = { ...phone.table, liveWithGm: [party] };
      table[who].strike(log, { location: 'leftLeg', type: 'R', damage: 17 });
      merged();
      endRound();
      expect(merged()).toMatchObject({ bleeding: 3, bloodLoss: 3, doubts: 0 });
    },
  );

  test('a round between fights counts as well as the next fight’s first', async () => {
    const table = await pair({ bleeding: 3 }, { inFight: false });
    const { phone, log, merged } = table;
    phone.tap(log, 'endRound');
    table.startFight();
    table.endRound();
    expect(merged()).toMatchObject({ bloodLoss: 6, doubts: 0 });
  });

  test('a phone that takes up the GM’s fight in its third round is lined up with it', async () => {
    const table = await pair({ T: 64 }, { inFight: false });
    const { phone, log, merged } = table;
    table.startFight();
    for (let round = 1; round <= 4; round++) {
      if (round === 3) phone.strike(log, { damage: 0, ignites: true });
      if (round >= 3) phone.tap(log, 'endRound');
      table.endRound();
    }
    expect(merged()).toMatchObject({ burns: 2, doubts: 0 });
  });

  test('a fight on a phone that missed the GM’s week comes after that week', async () => {
    const { gm, phone, log, party, merged } = await pair({ bloodLoss: 2 }, { inFight: false });
    gm.passDays(party, 7);
    phone.strike(log, { damage: 0, ignites: true });
    phone.tap(log, 'endRound');
    expect(merged()).toMatchObject({ bloodLoss: 0, burns: 1, doubts: 0 });
  });

  test('where both devices rolled for one round, the player’s dice count', async () => {
    const { gm, phone, log, endRound, merged } = await pair({ T: 30 }, { systemId: 'wfrp' });
    gm.tap(log, 'hit', { location: 'body', damage: 26 });
    gm.edit(log, { conditions: { ...gm.sheet(log).conditions, bleeding: 2 } });
    endRound(showing({ bleeding: 98 }));
    merged();
    endRound(showing({ bleeding: 1 }));
    phone.tap(log, 'endRound', {}, showing({ bleeding: 98 }));
    expect([gm.sheet(log).dead, phone.sheet(log).dead]).toEqual([true, false]);
    expect(merged()).toMatchObject({ dead: false, doubts: 0 });
  });

  test('a week is seven days, however it was tapped', async () => {
    const table = await pair({ bloodLoss: 15, T: 54 }, { inFight: false, second: true });
    const { gm, phone, log, party, other, merged } = table;
    gm.edit(other, { medicae: 55 });
    gm.passDays(party, 7);
    phone.passDays(log, 7);
    expect(merged()).toMatchObject({ bloodLoss: 8, doubts: 0 });
  });

  test('three days on the board and three taps of A day are the same three days', async () => {
    const { gm, phone, log, party, merged } = await pair(
      { STR: 6, CON: 6 },
      { inFight: false, systemId: 'twilight' },
    );
    gm.tap(log, 'hit', { location: 'chest', damage: 30 }, showing({ conscious: 1 }));
    gm.tap(log, 'endFight');
    merged();
    gm.passDays(party, 3);
    const once = gm.sheet(log);
    for (let day = 0; day < 3; day++) phone.passDays(log, 1);
    expect(merged()).toMatchObject({ ...once, doubts: 0 });
    expect(gm.view(log).status.brief).toBe('Light');
  });

  test('days that a phone played before one of the party’s fights do not swallow the GM’s next', async () => {
    const table = await pair({ bloodLoss: 9 }, { inFight: false });
    const { gm, phone, log, party, merged } = table;
    phone.passDays(log, 2);
    merged();
    table.startFight();
    gm.passDays(party, 3);
    expect(merged()).toMatchObject({ bloodLoss: 4, doubts: 0 });
  });

  test('a phone that has only scanned the GM’s code shows its own sheet, and that it waits', async () => {
    const { gm, phone, log, endRound, merged } = await pair({ bleeding: 4 });
    phone.edit(log, { bleeding: 0 });
    for (let round = 0; round < 6; round++) endRound();
    phone.hear(gm);
    expect(phone.view(log).isWaiting).toBe(true);
    expect(phone.sheet(log)).toMatchObject({ dead: false, bloodLoss: 0 });
    phone.strike(log, { damage: 8 });
    expect(merged()).toMatchObject({ dead: false, bloodLoss: 0, doubts: 0 });
    expect([phone.view(log).isWaiting, hitsOn(phone, log)]).toEqual([false, [8]]);
  });
});

test('a GM who has moved to a new device lines a phone up with the rounds of the old one', async () => {
  const { gm, phone, log, startFight, endRound } = await pair({ bleeding: 1 }, { inFight: false });
  startFight();
  for (let round = 0; round < 2; round++) {
    endRound();
    phone.tap(log, 'endRound');
  }
  const tablet = successorOf(gm);
  meet(phone, tablet);
  expect([phone.sheet(log).bloodLoss, phone.view(log).doubts]).toEqual([2, 0]);
});

describe('a revision names what it replaces', () => {
  test('Redo of the latest event needs no settling', async () => {
    const { gm, log } = await pair();
    gm.strike(log, { damage: 8 });
    gm.undo();
    gm.redo();
    expect(gm.table.logs[log]!.filter(({ settles }) => settles)).toEqual([]);
  });

  test('of two revisions, the one that kills nobody stands', async () => {
    const { gm, phone, log, merged } = await pair();
    const hit = gm.strike(log, { damage: 30 });
    merged();
    correct(phone, log, hit, { location: 'head' });
    gm.undo();
    expect(merged()).toMatchObject({ dead: false, asks: 'fork' });
  });

  test('of two corrections the GM’s stands, and the table is asked', async () => {
    const { gm, phone, log, merged } = await pair();
    const hit = gm.strike(log, { damage: 8 });
    merged();
    correct(phone, log, hit, { damage: 13 });
    correct(gm, log, hit, { damage: 6 });
    expect(merged()).toMatchObject({ doubts: 1, asks: 'fork' });
    expect(hitsOn(gm, log)).toEqual([6]);
    expect(gm.doubt(log)!.detail).toBe('The GM says damage 6, and Evan’s player says damage 13.');
  });

  test('the same correction made twice raises no question', async () => {
    const { gm, phone, log, merged } = await pair();
    const hit = gm.strike(log, { damage: 8 });
    merged();
    for (const seat of [phone, gm]) correct(seat, log, hit, { damage: 6 });
    expect(merged()).toMatchObject({ doubts: 0 });
  });

  test('a player can undo a hit that the GM’s device has played again', async () => {
    const { gm, phone, log, merged } = await pair();
    gm.strike(log, { damage: 8 });
    phone.strike(log, { damage: 5, location: 'head' });
    merged();
    phone.undo();
    expect(merged()).toMatchObject({ doubts: 0 });
    expect(hitsOn(gm, log)).toEqual([8]);
  });

  test('a hit typed twice, and removed on each device, is asked about', async () => {
    const { gm, phone, log, merged } = await pair();
    const hits = [gm.strike(log, { damage: 8 }), phone.strike(log, { damage: 8 })];
    expect(merged()).toMatchObject({ asks: 'twice' });
    remove(gm, log, hits[0]!);
    remove(phone, log, hits[1]!);
    merged();
    expect(gm.doubt(log)!.title).toBe('Did “Hit to the torso” happen at all?');
    answer(gm, log, 'Yes, once');
    expect(merged()).toMatchObject({ doubts: 0 });
    expect(hitsOn(gm, log)).toEqual([8]);
  });
});

describe('a hand edit records what its author saw', () => {
  test('both changes count where the value adds up', async () => {
    const { gm, phone, log, endRound, merged } = await pair({ T: 84 });
    phone.edit(log, { bleeding: 3 });
    for (let round = 0; round < 3; round++) {
      phone.tap(log, 'endRound');
      endRound();
    }
    gm.edit(log, { bloodLoss: 1 });
    expect(merged()).toMatchObject({ bloodLoss: 10, doubts: 0 });
  });

  test('and so they do on a phone that holds the GM’s change, but waits to show it', async () => {
    const { gm, phone, log, merged } = await pair();
    phone.edit(log, { S: 31 });
    gm.edit(log, { fatigue: 2 });
    phone.hear(gm);
    phone.edit(log, { fatigue: 1 });
    expect(merged()).toMatchObject({ fatigue: 3, doubts: 0 });
  });

  test('the same number typed on both devices is not doubled unasked', async () => {
    const { gm, phone, log, merged } = await pair();
    for (const seat of [gm, phone]) seat.edit(log, { fatigue: 2 });
    expect(merged()).toMatchObject({ fatigue: 2, asks: 'value' });
  });

  test('an edit stays as typed when an earlier event that its author saw is undone', async () => {
    const { gm, log } = await pair();
    const tiring = gm.tap(log, 'tire', { points: 4 });
    gm.edit(log, { fatigue: 1 });
    remove(gm, log, tiring);
    expect(gm.sheet(log).fatigue).toBe(1);
  });

  test('a wrong clock on one phone does not decide later edits, nor move later hits', async () => {
    const { gm, phone, log, endRound, merged } = await pair();
    phone.clockLead = 3 * YEAR;
    phone.edit(log, { S: 31 });
    phone.clockLead = 0;
    merged();
    endRound();
    gm.edit(log, { S: 32 });
    gm.edit(log, { T: 40 });
    phone.tap(log, 'endRound');
    phone.edit(log, { T: 45 });
    phone.strike(log, { damage: 9 });
    expect(merged()).toMatchObject({ T: 45, asks: 'value' });
    const actions = gm.events(log).flatMap(({ entry }) => entry.cause?.action ?? []);
    expect(actions).toEqual(['endRound', 'hit']);

    const doubt = gm.doubt(log)!;
    expect(doubt.detail).toBe('The GM has 40, and Evan’s player 45. Before that it was 34.');
    const { record } = ifAnswered(
      gm.table,
      gm.meeting(log),
      answerEntries(doubt, doubt.answers[1]!),
    );
    expect(record.sheet).toMatchObject({ T: 40 });
    answer(gm, log, 'player');
    expect(merged()).toMatchObject({ T: 45, doubts: 0 });
  });

  test.each([
    [1, 0, ['First', 'Second']],
    [0, 1, ['First', undefined]],
  ])('edits to rows 0 and %i of one table raise %i questions', async (second, doubts, names) => {
    const { gm, phone, party } = await pair({}, { systemId: 'hellcrashers' });
    const [id, table] = Object.entries(tablesOf(gm.system))[0]!;
    const starter = rowsOf(STANDARD_SET, id, table);
    for (const [seat, row, name] of [
      [gm, 0, 'First'],
      [phone, second, 'Second'],
    ] as const) {
      const set = withRows(STANDARD_SET, id, starter.with(row, { ...starter[row]!, name }));
      seat.changeRules(party, { tableSets: withSet([], set) });
    }
    meet(phone, gm);
    expect(gm.table.snapshots[party]!.doubts).toBe(doubts);
    if (doubts > 0) answer(gm, party, 'The GM');
    const rows = rowsOf(gm.record.rules.tableSets[0]!, id, table);
    expect(rows.map(({ name }) => name)).toEqual(
      starter.map(({ name }, row) => names[row] ?? name),
    );
  });
});
