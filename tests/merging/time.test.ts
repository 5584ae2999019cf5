// Hours, the days of the dead, and a second GM: time that two devices must count once.
import { describe, expect, test } from 'vitest';
import { requestAgain } from '../../src/table/history/events';
import { replayOf, requestIn } from '../../src/table/history/replay';
import {
  answer,
  correct,
  eventOf,
  hitsOn,
  move,
  playAgain,
  remove,
  restore,
} from '../support/history';
import { meet, pair, successorOf } from './pair';

const CURSE = { name: 'Curse', lasts: 'hours', duration: 90 };

/** The curse counts every hour that the sheet lives through. */
async function cursed() {
  const table = await pair({}, { inFight: false });
  const { gm, log } = table;
  gm.tap(log, 'addTrait', CURSE);
  table.merged();
  return { ...table, hoursLived: () => gm.sheet(log).traits[0].spent / 60 };
}

describe('hours count once', () => {
  // A day has 20 hours in these rules.
  const spans = [
    [[8], [8], 8],
    [[8], [4, 4], 8],
    [[4], [8], 8],
    [[8], [20], 20],
    [[20], [8], 20],
    [[8, 12], [20], 20],
    [[24], [8, 8, 8], 24],
  ] as const;

  describe.each(['GM', 'phone'])('with the %s first', (first) => {
    test.each(spans)(
      'apart, %j on the board and %j on the phone',
      async (onBoard, onPhone, all) => {
        const { gm, phone, log, party, merged, hoursLived } = await cursed();
        const sides = [
          () => {
            for (const hours of onBoard) gm.passHours(party, hours);
          },
          () => {
            for (const hours of onPhone) phone.passHours(log, hours);
          },
        ];
        for (const side of first === 'GM' ? sides : sides.toReversed()) side();
        const { doubts } = merged();
        expect([hoursLived(), doubts]).toEqual([all, 0]);
      },
    );
  });

  test.each(spans)('%j on the board, after hearing of %j', async (onBoard, onPhone, all) => {
    const { gm, phone, log, party, merged, hoursLived } = await cursed();
    for (const hours of onPhone) phone.passHours(log, hours);
    merged();
    for (const hours of onBoard) gm.passHours(party, hours);
    expect([hoursLived(), merged().doubts]).toEqual([all, 0]);
  });

  test.each([true, false])(
    'hours that a phone passed before a fight are not the GM’s hours after it (heard of: %s)',
    async (isHeard) => {
      const { gm, phone, log, party, merged, startFight, hoursLived } = await cursed();
      phone.passHours(log, 6);
      if (isHeard) merged();
      startFight();
      gm.passHours(party, 8);
      merged();
      expect(hoursLived()).toBe(14);
    },
  );
});

describe('someone whom the GM took for dead', () => {
  async function sparedOnPhone() {
    const table = await pair({ bloodLoss: 6 }, { second: true });
    const { gm, phone, log, party } = table;
    const hit = gm.strike(log, { damage: 60, location: 'head' });
    expect(gm.sheet(log).dead).toBe(true);
    table.merged();
    correct(phone, log, hit, { damage: 0 });
    table.endFight();
    gm.passDays(party, 3);
    return table;
  }

  test('lives the days that passed, and then keeps the party’s calendar', async () => {
    const { gm, party, merged } = await sparedOnPhone();
    expect(merged()).toMatchObject({ dead: false, bloodLoss: 3, doubts: 0 });
    gm.passDays(party, 1);
    expect(merged()).toMatchObject({ bloodLoss: 2, doubts: 0 });
  });

  test('has the days once if their phone played them, and the GM’s next day too', async () => {
    const { gm, phone, log, party, merged } = await sparedOnPhone();
    phone.tap(log, 'endFight');
    phone.passDays(log, 3);
    expect(merged()).toMatchObject({ dead: false, bloodLoss: 3, doubts: 0 });
    gm.passDays(party, 1);
    expect(merged()).toMatchObject({ bloodLoss: 2, doubts: 0 });
  });
});

describe('a sync never kills', () => {
  test('a death in rounds that missed the bleeding’s end is taken back', async () => {
    const { gm, phone, log, endRound, merged } = await pair({ bleeding: 4 });
    phone.edit(log, { bleeding: 0 });
    for (let round = 0; round < 6; round++) endRound();
    expect(gm.sheet(log).dead).toBe(true);
    expect(merged()).toMatchObject({ dead: false, bloodLoss: 0, doubts: 0 });
  });

  async function bledUnseen() {
    const table = await pair();
    table.phone.edit(table.log, { bleeding: 4 });
    for (let round = 0; round < 8; round++) table.endRound();
    expect(table.merged()).toMatchObject({ dead: false, doubts: 1 });
    return table;
  }

  test('a round that would now kill waits for a tap', async () => {
    const { gm, log, merged } = await bledUnseen();
    expect(gm.doubt(log)!.detail).toMatch(
      /^With “Sheet edited”, which the board had not heard of, round \d/,
    );
    for (let doubt = gm.doubt(log); doubt; doubt = gm.doubt(log)) playAgain(gm, log);
    expect(merged()).toMatchObject({ dead: true, doubts: 0 });
  });

  test('or can be kept as it was played, with all the rounds after it', async () => {
    const { phone, log, merged } = await bledUnseen();
    answer(phone, log, 'Keep');
    expect(merged()).toMatchObject({ dead: false, doubts: 0 });
  });

  test('a blow that kills whatever the phone had done needs no answer to kill', async () => {
    const { gm, phone, log, merged } = await pair();
    phone.strike(log, { damage: 5 });
    gm.strike(log, { damage: 60, location: 'head' });
    expect(merged()).toMatchObject({ dead: true });
  });
});

describe('one copy of a step', () => {
  test('a turn ended without knowing of a hit gives way to the GM’s, unasked', async () => {
    const { gm, phone, log, endRound, merged } = await pair();
    gm.tap(log, 'gainCondition', { condition: 'stunned', amount: 2 });
    const { stunned } = gm.sheet(log);
    endRound();
    // Five seconds after the GM's tap, and not the half minute that each tap here takes.
    phone.clockLead = -25_000;
    phone.tap(log, 'endTurn');
    phone.clockLead = 0;
    expect(merged()).toMatchObject({ stunned: stunned - 1, doubts: 0 });
  });

  test('a day that the GM undid is the GM’s to restore, and then keeps the calendar', async () => {
    const { gm, phone, log, party, merged } = await pair({ bloodLoss: 6 }, { inFight: false });
    phone.passDays(log, 1);
    gm.passDays(party, 1);
    merged();
    remove(gm, log, 'day:0');
    restore(gm, log, 'day:0');
    gm.passDays(party, 1);
    expect(merged()).toMatchObject({ bloodLoss: 4, doubts: 0 });
  });

  test('a correction cannot change how long a day is', async () => {
    const { gm, log, party } = await pair({ bloodLoss: 6 }, { inFight: false });
    gm.passDays(party, 1);
    gm.passHours(party, 2);
    for (const event of gm.events(log).slice(-2)) {
      const request = requestAgain(gm.view(log), event)!;
      const [, replay] = replayOf(log, event.entry, request, { mark: 'corrected' }).args;
      const fields = Object.entries(requestIn(gm.table, gm.view(log), replay).action.input.fields);
      const offered = fields.filter(([, { hidden }]) => !hidden).map(([name]) => name);
      expect(offered).toEqual(Object.keys(gm.system.recovery.care.fields));
    }
  });
});

test.each([
  [3, 0],
  [5, 1],
])('two GM devices pass 3 and %i days, and the calendar asks %i times', async (days, asked) => {
  const { gm, phone, log, party, merged } = await pair({ bloodLoss: 9 }, { inFight: false });
  const spare = successorOf(gm);
  gm.passDays(party, 3);
  spare.passDays(party, days);
  merged();
  meet(phone, spare);
  meet(phone, spare);
  expect(spare.sheet(log).bloodLoss).toBe(9 - days);
  expect(spare.table.snapshots[party]).toMatchObject({ record: { days }, doubts: asked });
});

describe('a move', () => {
  test('from an earlier fight lands in that fight, before the days that followed', async () => {
    const table = await pair({}, { second: true });
    const { gm, log, other, party } = table;
    const hit = gm.strike(log, { damage: 8 });
    table.endFight();
    gm.passDays(party, 1);
    table.startFight();
    gm.strike(other, { damage: 5, location: 'head' });
    const moved = move(gm, log, hit, other);
    expect(hitsOn(gm, other)).toEqual([8, 5]);
    expect(eventOf(gm, other, moved)!.when).toEqual(eventOf(gm, log, hit)!.when);
  });

  test('to a foe and back again leaves one hit, and tells the phone no name', async () => {
    const { gm, phone, log, merged, endRound } = await pair();
    const [foe] = gm.addFoes(1, {}, 'Raider');
    const hit = phone.strike(log, { damage: 8 });
    merged();
    endRound();
    const moved = move(gm, log, hit, foe);
    merged();
    expect([hitsOn(phone, log), hitsOn(gm, foe)]).toEqual([[], [8]]);
    move(gm, foe, moved, log);
    merged();
    expect([hitsOn(phone, log), hitsOn(gm, foe)]).toEqual([[8], []]);
    expect(JSON.stringify(phone.table.logs[log]!)).not.toContain('Raider');
  });
});
