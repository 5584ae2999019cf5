// Hours, the days of the dead, rerolls and a second GM: time that two devices must count once.
import { describe, expect, test } from 'vitest';
import { hitsOn, pair } from './pair';
import { meet, newSeat } from './seats';

const CURSE = { name: 'Curse', lasts: 'hours', duration: 90 };

/** The curse counts every hour that the sheet lives through. */
async function cursed() {
  const table = await pair({}, { inFight: false });
  const { gm, log } = table;
  await gm.tap(log, 'addTrait', CURSE);
  await table.meetAll();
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
          async () => {
            for (const hours of onBoard) await gm.passHours(party, hours);
          },
          async () => {
            for (const hours of onPhone) await phone.passHours(log, hours);
          },
        ];
        for (const side of first === 'GM' ? sides : sides.toReversed()) await side();
        const { doubts } = await merged();
        expect([hoursLived(), doubts]).toEqual([all, 0]);
      },
    );
  });

  test.each(spans)('%j on the board, after hearing of %j', async (onBoard, onPhone, all) => {
    const { gm, phone, log, party, merged, hoursLived } = await cursed();
    for (const hours of onPhone) await phone.passHours(log, hours);
    await merged();
    for (const hours of onBoard) await gm.passHours(party, hours);
    expect([hoursLived(), (await merged()).doubts]).toEqual([all, 0]);
  });

  test.each([true, false])(
    'hours that a phone passed before a fight are not the GM’s hours after it (heard of: %s)',
    async (isHeard) => {
      const { gm, phone, log, party, merged, startFight, hoursLived } = await cursed();
      await phone.passHours(log, 6);
      if (isHeard) await merged();
      await startFight();
      await gm.passHours(party, 8);
      await merged();
      expect(hoursLived()).toBe(14);
    },
  );

  test('nor are hours that someone passed before joining', async () => {
    const { gm, party } = await pair({}, { inFight: false });
    const log = await gm.make('Hale');
    await gm.tap(log, 'addTrait', CURSE);
    await gm.passHours(log, 6);
    await gm.moveCharacter(gm.view(log), party);
    await gm.passHours(party, 8);
    expect(gm.sheet(log).traits[0].spent / 60).toBe(14);
  });
});

describe('someone whom the GM took for dead', () => {
  async function sparedOnPhone() {
    const table = await pair({ bloodLoss: 6 }, { second: true });
    const { gm, phone, log, party } = table;
    const hit = await gm.strike(log, { damage: 60, location: 'head' });
    expect(gm.sheet(log).dead).toBe(true);
    await table.merged();
    await phone.correct(log, hit, { damage: 0 });
    await table.endFight();
    await gm.rest(party, 3);
    return table;
  }

  test('lives the days that passed, and then keeps the party’s calendar', async () => {
    const { gm, party, merged } = await sparedOnPhone();
    expect(await merged()).toMatchObject({ dead: false, bloodLoss: 3, doubts: 0 });
    await gm.rest(party, 1);
    expect(await merged()).toMatchObject({ bloodLoss: 2, doubts: 0 });
  });

  test('has the days once if their phone played them, and the GM’s next day too', async () => {
    const { gm, phone, log, party, merged } = await sparedOnPhone();
    await phone.tap(log, 'endFight');
    await phone.rest(log, 3);
    expect(await merged()).toMatchObject({ dead: false, bloodLoss: 3, doubts: 0 });
    await gm.rest(party, 1);
    expect(await merged()).toMatchObject({ bloodLoss: 2, doubts: 0 });
  });
});

describe('a sync never kills', () => {
  test('a death in rounds that missed the bleeding’s end is taken back', async () => {
    const { gm, phone, log, endRound, merged } = await pair({ bleeding: 4 });
    await phone.edit(log, { bleeding: 0 });
    for (let round = 0; round < 6; round++) await endRound();
    expect(gm.sheet(log).dead).toBe(true);
    expect(await merged()).toMatchObject({ dead: false, bloodLoss: 0, doubts: 0 });
  });

  async function bledUnseen() {
    const table = await pair();
    await table.phone.edit(table.log, { bleeding: 4 });
    for (let round = 0; round < 8; round++) await table.endRound();
    expect(await table.merged()).toMatchObject({ dead: false, doubts: 1 });
    return table;
  }

  test('a round that would now kill waits for a tap', async () => {
    const { gm, log, merged } = await bledUnseen();
    expect((await gm.doubt(log))!.detail).toMatch(
      /^With “Sheet edited”, which the board had not heard of, round \d/,
    );
    for (let doubt = await gm.doubt(log); doubt; doubt = await gm.doubt(log))
      await gm.playAgain(log);
    expect(await merged()).toMatchObject({ dead: true, doubts: 0 });
  });

  test('or can be kept as it was played, with all the rounds after it', async () => {
    const { phone, log, merged } = await bledUnseen();
    await phone.answer(log, 'Keep');
    expect(await merged()).toMatchObject({ dead: false, doubts: 0 });
  });

  test('a blow that kills whatever the phone had done needs no answer to kill', async () => {
    const { gm, phone, log, merged } = await pair();
    await phone.strike(log, { damage: 5 });
    await gm.strike(log, { damage: 60, location: 'head' });
    expect(await merged()).toMatchObject({ dead: true });
  });
});

describe('one copy of a step', () => {
  test.each(['before', 'after'])(
    'a reroll for Fate stands unasked, %s the GM’s device hears of the first roll',
    async (when) => {
      const { phone, log, endRound, merged } = await pair({
        bleeding: 1,
        fate: 2,
        WP: 40,
        traits: [{ id: 'a', name: 'Die Hard', dieHard: true }],
      });
      const saved = await phone.tap(log, 'endRound', {}, () => 60);
      await merged();
      await endRound();
      if (when === 'after') await merged();
      await phone.reroll(saved, () => 1);
      const rerolled = phone.sheet(log);
      expect(await merged()).toMatchObject({ ...rerolled, fateSpent: 1, doubts: 0 });
    },
  );

  test('a turn ended without knowing of a hit gives way to the GM’s, unasked', async () => {
    const { gm, phone, log, endRound, merged } = await pair();
    await gm.tap(log, 'gainCondition', { condition: 'stunned', amount: 2 });
    const { stunned } = gm.sheet(log);
    await endRound();
    // Five seconds after the GM's tap, and not the minute that each tap here takes.
    phone.clock.wrongBy = -55_000;
    await phone.tap(log, 'endTurn');
    phone.clock.wrongBy = 0;
    expect(await merged()).toMatchObject({ stunned: stunned - 1, doubts: 0 });
  });

  test('a day that the GM undid is the GM’s to restore, and then keeps the calendar', async () => {
    const { gm, phone, log, party, merged } = await pair({ bloodLoss: 6 }, { inFight: false });
    await phone.rest(log, 1);
    await gm.rest(party, 1);
    await merged();
    await gm.remove(log, 'day:0');
    await gm.restoreEvent((await gm.event(log, 'day:0'))!);
    await gm.rest(party, 1);
    expect(await merged()).toMatchObject({ bloodLoss: 4, doubts: 0 });
  });

  test('a correction cannot change how long a day is', async () => {
    const { gm, log, party } = await pair({ bloodLoss: 6 }, { inFight: false });
    await gm.rest(party, 1);
    await gm.passHours(party, 2);
    for (const event of (await gm.readEvents(log)).slice(-2)) {
      const request = gm.requestAgain(gm.view(log), event)!;
      const [, replay] = gm.replayOf(log, event.entry, request, { mark: 'corrected' }).args;
      const fields = Object.entries(gm.requestIn(gm.view(log), replay).action.input.fields);
      const offered = fields.filter(([, { hidden }]) => !hidden).map(([name]) => name);
      expect(offered).toEqual(Object.keys(gm.system.recovery.day.input.fields));
    }
  });
});

test.each([
  [3, 0],
  [5, 1],
])('two GM devices pass 3 and %i days, and the calendar asks %i times', async (days, asked) => {
  const { gm, phone, log, party, merged } = await pair({ bloodLoss: 9 }, { inFight: false });
  const spare = await newSeat();
  await spare.receive([...(await gm.readLog(party)), ...(await gm.readLog(log))]);
  await spare.now(() => spare.amend(party, { gm: spare.id }));
  await gm.rest(party, 3);
  await spare.rest(party, days);
  await merged();
  await meet(party, phone, spare);
  await meet(party, phone, spare);
  expect(spare.sheet(log).bloodLoss).toBe(9 - days);
  expect(spare.snapshots()[party]).toMatchObject({ record: { days }, doubts: asked });
});

describe('a move', () => {
  test('from an earlier fight lands in that fight, before the days that followed', async () => {
    const table = await pair({}, { second: true });
    const { gm, log, other, party } = table;
    const hit = await gm.strike(log, { damage: 8 });
    await table.endFight();
    await gm.rest(party, 1);
    await table.startFight();
    await gm.strike(other, { damage: 5, location: 'head' });
    const moved = await gm.moveTo(log, hit, other);
    expect(await hitsOn(gm, other)).toEqual([8, 5]);
    expect((await gm.event(other, moved))!.when).toEqual((await gm.event(log, hit))!.when);
  });

  test('to a foe and back again leaves one hit, and tells the phone no name', async () => {
    const { gm, phone, log, party, merged, endRound } = await pair();
    const foe = 'foe:lethal:raider';
    const raider = { name: 'Raider', sheet: { T: 34 }, party };
    await gm.now(() => gm.save('Foe', [gm.creationEntry(foe, gm.system, raider)]));
    const hit = await phone.strike(log, { damage: 8 });
    await merged();
    await endRound();
    const moved = await gm.moveTo(log, hit, foe);
    await merged();
    expect([await hitsOn(phone, log), await hitsOn(gm, foe)]).toEqual([[], [8]]);
    await gm.moveTo(foe, moved, log);
    await merged();
    expect([await hitsOn(phone, log), await hitsOn(gm, foe)]).toEqual([[8], []]);
    expect(JSON.stringify(await phone.readLog(log))).not.toContain('Raider');
  });

  test('that is moved on again cannot be restored as a second hit', async () => {
    const { gm, log, other, party } = await pair({}, { second: true });
    const third = await gm.now(() => gm.make('Hale', { party }));
    const hit = await gm.strike(log, { damage: 8 });
    await gm.moveTo(other, await gm.moveTo(log, hit, other), third);
    await gm.restoreEvent((await gm.event(log, hit))!);
    const hits = await Promise.all([log, other, third].map((each) => hitsOn(gm, each)));
    expect(hits).toEqual([[8], [], []]);
  });
});
