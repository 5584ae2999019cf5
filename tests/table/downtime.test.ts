import { describe, expect, test } from 'vitest';
import type { Die } from '../../src/engine/dice';
import { accountOf } from '../../src/engine/downtime/account';
import type { Span } from '../../src/engine/downtime/span';
import type { Data } from '../../src/engine/fields';
import { creationEntry } from '../../src/table/changes';
import { foesOf } from '../../src/table/foes';
import { downtimeOf, imperilledBy, NOT_PICKED } from '../../src/table/time/downtime';
import { timeBatch } from '../../src/table/time/pass';
import { endFightBatch } from '../../src/table/turns/fight';
import { fightStartEntries } from '../../src/table/turns/fight-start';
import { promotionEntries } from '../../src/table/turns/promotion';
import { newGm, unlucky } from '../support/table';

const lucky: Die = () => 1;
const HOUR = 60;
const DAY = 20 * HOUR;

async function partyOf(sheets: Record<string, Data>, systemId?: string) {
  const gm = await newGm(systemId);
  let care = NOT_PICKED;
  const logs: Record<string, string> = {};
  for (const [name, sheet] of Object.entries(sheets)) logs[name] = gm.join(name, sheet);

  function pass(span: Span, die = lucky, from = gm.party, clearsFoes = true) {
    const batch = timeBatch(from, span, clearsFoes, care);
    const saved = gm.attempt(batch, [], { die, rollsAll: true });
    if (!saved.done) throw new Error(`Stopped at "${saved.asked.question.label}".`);
    const stepsOf = (log: string) => saved.played.filter(({ request }) => request.view.log === log);
    return { ...saved, stepsOf };
  }
  const pick = (choice: Data) => (care = { ...NOT_PICKED, ...choice });
  return { gm, logs: logs as Record<'Evan' | 'Hale' | 'Ilse', string>, pass, pick };
}

const hurt = { Evan: { boxes: { 1: 4 } }, Hale: { boxes: { 3: 10 } } };
const ilse = { medicae: 55, Int: 40 };

test('a week is seven days for everyone, ends the fight, moves the calendar and is one undo', async () => {
  const { gm, logs, pass } = await partyOf(hurt);
  gm.addFoes(2);
  gm.write(fightStartEntries(gm.table, gm.party));
  const sheets = Object.values(logs).map(gm.sheet);

  const { stepsOf } = pass({ minutes: 7 * DAY });
  for (const log of Object.values(logs)) {
    expect(stepsOf(log).map(({ request }) => request.input.days)).toEqual(Array(7).fill(1));
  }
  expect(gm.record).toMatchObject({ days: 7, fight: null });
  expect([gm.status(logs.Evan).brief, foesOf(gm.table, gm.party)]).toEqual(['Uninjured', []]);

  gm.undo();
  expect([Object.values(logs).map(gm.sheet), gm.record.days]).toEqual([sheets, 0]);
});

test('hours carry into the party’s days, from a sheet as from the board', async () => {
  const { gm, logs, pass } = await partyOf({ Evan: { bloodLoss: 5 }, Hale: { bloodLoss: 5 } });
  pass({ minutes: 15 * HOUR });
  pass({ minutes: 15 * HOUR }, lucky, logs.Evan);
  expect(gm.record).toMatchObject({ days: 1, minutes: 10 * HOUR });
  pass({ minutes: DAY });
  expect(gm.record).toMatchObject({ days: 2, minutes: 10 * HOUR });
  expect(gm.sheet(logs.Hale)).toMatchObject({ bloodLoss: 3, minutesToday: 10 * HOUR });
});

test('a lone character keeps the hours on their own sheet', async () => {
  const { gm, pass } = await partyOf({});
  const log = 'sheet:lethal:ash';
  gm.write([creationEntry(log, gm.system, { name: 'Ash', sheet: { bloodLoss: 15 } })]);
  for (const hours of [7, 150, 43]) pass({ minutes: hours * HOUR }, lucky, log);
  expect(gm.sheet(log)).toMatchObject({ bloodLoss: 5, minutesToday: 0 });
});

test('until healed lasts as long for everyone as for the slowest', async () => {
  const { gm, logs, pass } = await partyOf({ ...hurt, Ilse: ilse });
  const { stepsOf } = pass({ minutes: 'healed' });
  const { days } = gm.record;
  for (const log of Object.values(logs)) {
    expect([stepsOf(log).length, gm.status(log).brief]).toEqual([days, 'Uninjured']);
  }
  const healings = (log: string) =>
    stepsOf(log).filter(({ result }) => result.verdict.label === 'Healed').length;
  expect([healings(logs.Evan), healings(logs.Ilse)]).toEqual([1, 0]);

  gm.undo();
  pass({ minutes: (days - 1) * DAY });
  expect(gm.status(logs.Hale).brief).not.toBe('Uninjured');
});

test.each([30 * DAY, 'healed'] as const)(
  'one patient’s infection stops the whole party, and no roll is asked past it (%s)',
  async (minutes) => {
    const { gm, logs, pass, pick } = await partyOf({ ...hurt, Ilse: ilse });
    pick({ ownCarers: { [logs.Evan]: 'nobody' } });
    // The medic's first try at a Serious injury is on the third day.
    let thrown = 0;
    const botching: Die = (sides) => (++thrown && sides === 100 ? 99 : 2);
    const { played, notices } = pass({ minutes }, botching);
    expect(notices).toEqual({ [logs.Hale]: 'Infected for 2 days' });
    expect([played.length, gm.record.days]).toEqual([9, 3]);
    expect(played.flatMap(({ result }) => Object.keys(result.answers))).toHaveLength(thrown);
  },
);

test('days that leave a patient at the same stage say how far they have come', async () => {
  const { gm, logs, pass } = await partyOf(hurt);
  const before = gm.sheet(logs.Hale);
  const results = pass({ minutes: 7 * DAY })
    .stepsOf(logs.Hale)
    .map(({ result }) => result);
  const left = gm.sheet(logs.Hale).boxes[3];
  expect(left).toBeLessThan(10);
  const { changes } = accountOf(downtimeOf(gm.table, gm.party), before, results);
  expect(changes.map(({ label }) => label)).toEqual([`Serious 10 → ${left}`]);
});

test('a medic is used as each day finds them, and is tended by the next best', async () => {
  const { logs, pass, pick } = await partyOf({
    Evan: { boxes: { 1: 90 } },
    Hale: { medicae: 35 },
    Ilse: { ...ilse, dazed: 1, unconscious: 5, fatigue: 2, bloodLoss: 2, boxes: { 1: 90 } },
  });
  pick({ tenders: { medic: logs.Ilse } });
  const { stepsOf } = pass({ minutes: 4 * DAY });
  const skills = (log: string) =>
    stepsOf(log).map(({ request }) => (request.input.medic as Data).skill);
  // Rest has ended all but the blood loss, which falls by a point a day.
  expect(skills(logs.Evan)).toEqual([45, 50, 55, 55]);
  expect(skills(logs.Ilse)).toEqual([35, 35, 35, 35]);
});

test.each([
  { system: 'lethal', state: { stunned: 3, dazed: 2, unconscious: 5 } },
  { system: 'wfrp', state: { conditions: { stunned: 2 } } },
  { system: 'hellcrashers', state: { outOfAction: true, roundsToWait: 2 } },
  { system: 'fudge', state: { unconscious: true, wakes: { left: 3, unit: 'rounds' } } },
] as { system: string; state: Data }[])(
  '$system: what lasts turns or rounds ends with the fight',
  async ({ system, state }) => {
    const { gm, logs } = await partyOf({ Evan: state }, system);
    gm.write(fightStartEntries(gm.table, gm.party));
    gm.play(endFightBatch(gm.party, true));
    const labels = gm.status(logs.Evan).conditions.map(({ label }) => label);
    expect(labels.join()).not.toMatch(/Stunned|Dazed|Unconscious|Out of action/);
  },
);

test.each([
  {
    system: 'hellcrashers',
    state: { damage: 25, clock: { unit: 'days', left: 1 } },
    minutes: 'healed',
    warning: 'will die',
  },
  {
    system: 'fudge',
    state: { dying: true, lastAct: 'faint', dies: { left: 3 * HOUR, unit: 'minutes' } },
    minutes: 8 * HOUR,
    warning: 'will die',
  },
  {
    system: 'twilight',
    state: { damage: { chest: 40 }, care: { chest: { surgery: 'major' } } },
    minutes: 2 * HOUR,
    warning: 'may die',
  },
  {
    system: 'twilight',
    state: { damage: { chest: 40 }, care: { chest: { surgery: 'major' } } },
    minutes: HOUR,
    warning: 'loses more blood from the chest',
  },
] as { system: string; state: Data; minutes: Span['minutes']; warning: string }[])(
  '$system: it is said first that someone $warning',
  async ({ system, state, minutes, warning }) => {
    const { gm, logs, pass } = await partyOf({ Evan: state }, system);
    expect(imperilledBy(gm.table, gm.party, { minutes }, true)).toMatchObject([{ warning }]);
    const { entries, notices } = pass({ minutes });
    expect([entries, Object.keys(notices!)]).toEqual([[], [logs.Evan]]);
  },
);

describe('foes left on the board', () => {
  async function withFoe(state: Data) {
    const party = await partyOf({ Evan: hurt.Evan, Ilse: ilse });
    const { gm } = party;
    const [foe] = gm.addFoes(1) as [string];
    const effects = Object.entries(state).map(([key, value]) => ['set', ['sheet', key], value]);
    gm.write([{ log: foe, content: { summary: 'Set', effects: effects as never } }]);
    return { ...party, foe };
  }

  test('burn out, and then heal', async () => {
    const { gm, pass, foe } = await withFoe({ burning: 3 });
    pass({ minutes: 7 * DAY }, unlucky, gm.party, false);
    expect(gm.sheet(foe)).toMatchObject({ burning: 0, burns: 0, dead: false });
  });

  test('hold nobody up and are not tended, and their death is announced', async () => {
    const { gm, pass, foe } = await withFoe({ bleeding: 2 });
    gm.write(promotionEntries(gm.table, gm.view(foe)));
    const span = { minutes: 7 * DAY };
    expect(imperilledBy(gm.table, gm.party, span, true)).toMatchObject([
      { view: { log: foe }, warning: 'will die' },
    ]);
    const { stepsOf } = pass(span);
    expect([gm.record.days, gm.sheet(foe).dead]).toEqual([7, true]);
    expect(stepsOf(foe)[0]!.request.input).not.toHaveProperty('medic');
  });
});

test('a death that was not announced stops time short of it', async () => {
  const dying = { brawn: 0, damage: 20, clock: { unit: 'days', left: 3 } };
  const { gm, logs, pass } = await partyOf({ Evan: dying }, 'hellcrashers');
  const span = { minutes: 240 * HOUR };
  const [peril] = imperilledBy(gm.table, gm.party, span, true);
  expect(peril).toMatchObject({ isDeadly: true, warning: 'will die' });

  pass(span);
  pass(span);
  expect([gm.record.days, gm.sheet(logs.Evan).dead]).toEqual([2, false]);
  pass({ minutes: 5 * HOUR });
  expect(gm.status(logs.Evan).deathClock?.text).toBe('Dies in 19 hours');
  pass({ ...span, risked: { [logs.Evan]: { isDeadly: true, warning: '' } } });
  expect(gm.sheet(logs.Evan).dead).toBe(true);
});
