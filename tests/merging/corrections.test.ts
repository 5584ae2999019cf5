// A correction is settled as a meeting is: later events are played again, with their own dice.
import { expect, test } from 'vitest';
import { correct, eventOf } from '../support/history';
import { showing, type Dice } from '../support/table';
import { pair } from './pair';

const noDice: Dice = ({ question }) => {
  throw new Error(`Asked again: ${question.label}`);
};

test('a correction keeps a die that it does not use', async () => {
  const { gm, log } = await pair();
  const hit = gm.strike(log, { damage: 6 }, showing({ resist: 90 }));
  correct(gm, log, hit, { damage: 71 });
  correct(gm, log, hit, { damage: 7 }, showing({ resist: 1 }));
  expect(eventOf(gm, log, hit)!.entry.cause!.answers.resist).toBe(90);
  expect(gm.sheet(log).boxes[2]).toBe(7);
});

test('a scatter that was left for later, and then typed, outlasts a correction', async () => {
  const { gm, log } = await pair();
  const input = { location: 'rightArm', type: 'R', damage: 14 };
  const hit = gm.strike(log, input, showing({ scatter: 'later' }));
  gm.tap(log, 'rollOwed', { id: gm.sheet(log).owed[0].id }, showing({ scatter: 4 }));
  correct(gm, log, hit, { damage: 17 }, (asked) =>
    (asked.key === 'scatter' ? noDice : showing())(asked),
  );
  expect([gm.sheet(log).owed, gm.view(log).doubts]).toEqual([[], 0]);
  const rolled = gm.events(log).find(({ entry }) => entry.cause?.action === 'rollOwed');
  expect(rolled!.entry.steps![0]!.label).toContain('rolled 4');
});

test('a treatment that falls on another day takes its dice with it, there and back', async () => {
  const table = await pair({}, { second: true });
  const { gm, log, other, party } = table;
  gm.edit(other, { medicae: 50 });
  const hit = gm.strike(log, { damage: 14 });
  table.endFight();
  gm.passDays(party, 4, ({ key }) => (key === 'medicae' ? 11 : 12));
  const rolls = () =>
    gm
      .events(log)
      .filter(({ step }) => step === 'day')
      .map(({ entry }) => JSON.stringify(entry.steps).match(/Rolled \d+/g) ?? []);
  const [before, sheet] = [rolls(), gm.sheet(log)];
  const dayOf = (all: string[][]) => all.findIndex((day) => day.includes('Rolled 11'));

  correct(gm, log, hit, { damage: 11 }, noDice);
  const after = rolls();
  expect(dayOf(after)).toBe(dayOf(before) - 1);
  expect(after.flat()).toEqual(expect.arrayContaining(['Rolled 11', 'Rolled 12']));
  gm.undo();
  expect([rolls(), gm.sheet(log), gm.view(log).doubts]).toEqual([before, sheet, 0]);
});

test('later rows of the log say what is now so', async () => {
  const table = await pair({ T: 54 });
  const { gm, log, party } = table;
  const hit = gm.strike(log, { damage: 22 });
  table.endFight();
  gm.passHours(party, 1);
  const rest = () => gm.events(log).find(({ step }) => step === 'rest')!.entry;
  const before = rest().outcome!.label;
  correct(gm, log, hit, { damage: 7 });
  expect(rest().outcome!.label).toBe(gm.view(log).status.brief);
  expect(gm.view(log).status.brief).not.toBe(before);
});

test('a failed test passes once a correction has lifted its penalty', async () => {
  const { gm, log } = await pair({ WP: 42 });
  const hit = gm.strike(log, { damage: 13, type: 'X', location: 'leftArm' });
  gm.tap(log, 'test', { characteristic: 'WP' }, () => 40);
  correct(gm, log, hit, { damage: 1 });
  const [test, line] = gm
    .events(log)
    .slice(-2)
    .map(({ entry }) => entry);
  expect(test!.outcome?.label).toMatch(/^Pass/);
  expect(line!.summary).toMatch(/\(now Pass.*\) was played again/);
});

test('days that can no longer pass say why', async () => {
  const { gm, log, party, endFight } = await pair();
  const hit = gm.strike(log, { damage: 5, type: 'R', location: 'leftLeg' });
  endFight();
  gm.passDays(party, 2);
  correct(gm, log, hit, { damage: 17 });
  const reason = expect.stringMatching(/Bleeding/i);
  expect(eventOf(gm, log, 'day:1')!.entry.gains).toEqual([{ label: reason }]);
  expect(gm.events(log).at(-1)!.entry.summary).toMatch(/2 days did nothing: .*Bleeding/i);
});

test('a player’s correction is settled on their own phone, and once', async () => {
  const { gm, phone, log, endRound, merged } = await pair();
  const hit = gm.strike(log, { damage: 5, type: 'R', location: 'leftLeg' });
  endRound();
  merged();
  correct(phone, log, hit, { damage: 17 });
  expect(phone.sheet(log).bloodLoss).toBe(3);
  const { count } = phone.table.snapshots[log]!;
  expect(merged()).toMatchObject({ bloodLoss: 3, doubts: 0 });
  expect(gm.table.snapshots[log]!.count).toBe(count);
});
