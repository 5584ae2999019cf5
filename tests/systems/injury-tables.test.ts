import { describe, expect, test } from 'vitest';
import type { TableSet } from '../../src/engine/action';
import { coerce } from '../../src/engine/coerce';
import type { Data } from '../../src/engine/fields';
import { oddsOf } from '../../src/engine/odds';
import { playAction } from '../../src/engine/play-action';
import type { Answers } from '../../src/engine/questions';
import type { System } from '../../src/engine/system';
import { STANDARD_SET, STARTER_NOTE, emptyTables } from '../../src/engine/system/tables';
import { system as hellcrashers } from '../../src/systems/hellcrashers';
import { system as wfrp } from '../../src/systems/wfrp';

/** A character who takes actions one after another. */
function character(system: System, start: Data, tableSets: TableSet[] = []) {
  const options = system.options.initial;
  let events = 0;
  const self = {
    sheet: coerce(system.sheet, start) as any,
    situation: () => ({
      shape: system.sheet,
      sheet: self.sheet,
      options,
      inFight: true,
      tableSets,
      eventId: `${events}`,
    }),
    attempt: (action: string, input: Data = {}, answers: Answers = {}) =>
      playAction(system.actions[action]!, self.situation(), input, answers),
    asked(action: string, input: Data = {}, answers: Answers = {}): any {
      const next = self.attempt(action, input, answers);
      return next.done ? undefined : next.question;
    },
    take(action: string, input: Data = {}, answers: Answers = {}) {
      const result = self.attempt(action, input, answers);
      if (!result.done) throw new Error(`Unanswered: ${result.key}`);
      events += 1;
      self.sheet = result.sheet;
      return result;
    },
    status: () => system.status(self.sheet, options),
    figure: (label: string) => self.status().figures.find((each) => each.label === label)?.value,
  };
  return self;
}

const stout = { S: 35, T: 35, WP: 35 };
const bodyTable = (...body: Data[]): TableSet[] => [{ ...STANDARD_SET, tables: { body } }];
const blow = (damage: number) => ({ damage, direct: true });

describe('a group’s tables', () => {
  test('starter tables are labelled as the app’s own, and edited ones are not', async () => {
    const [view] = (await wfrp.guide()).reference(
      wfrp.options.initial,
      bodyTable({ upTo: 1, name: 'Ours' }),
    );
    const starters = view?.charts.filter(({ note }) => note === STARTER_NOTE);
    expect(starters?.map(({ title }) => title)).toEqual(['Head', 'Arm', 'Leg']);
  });

  test('a row serves the values up to its own, and the last all higher ones', () => {
    const sets = bodyTable({ upTo: 4, name: 'High' }, { upTo: 2, name: 'Low' });
    const names = [1, 2, 3, 40].map((value) => {
      const victim = character(wfrp, stout, sets);
      victim.take('hit', blow(12 + value));
      return victim.sheet.criticals[0].name;
    });
    expect(names).toEqual(['Low', 'Low', 'High', 'High']);
  });

  test('the set is asked for only where there are several, and only for an injury', () => {
    const fire = { id: 'fire', name: 'Fire', tables: { body: [{ upTo: 1, name: 'Scorched' }] } };
    expect(character(wfrp, stout).asked('hit', blow(13))).toBeUndefined();

    const victim = character(wfrp, stout, [fire]);
    expect(victim.asked('hit', blow(1))).toBeUndefined();
    expect(victim.asked('hit', blow(13)).options).toMatchObject([
      { label: 'Standard' },
      { label: 'Fire' },
    ]);
    victim.take('hit', blow(13), { set: 'fire' });
    expect(victim.sheet.criticals[0].name).toBe('Scorched');
  });

  test('a past event is the same after its set is deleted and another edited', () => {
    const rows = [1, 2].map((upTo) => ({ upTo, name: `Burn ${upTo}`, dice: upTo }));
    const fire = { id: 'fire', name: 'Fire', tables: { severe: rows } };
    const hit = { rating: 3, successes: 1 };
    const answers = { choice: 'severe', set: 'fire', injury: 2 };
    const then = character(hellcrashers, {}, [fire]).take('hit', hit, answers);
    const now = character(hellcrashers, {}, emptyTables(hellcrashers.tables));
    expect(now.take('hit', hit, then.answers)).toEqual(then);
    expect(now.sheet.injuries[0].name).toBe('Burn 2');
  });
});

describe('Hellcrashers', () => {
  const hit = { rating: 4, successes: 2 };

  test('a table for 2d6 is rolled on 2d6', () => {
    const severe = [
      { upTo: 6, name: 'Low' },
      { upTo: 12, name: 'High' },
    ];
    const victim = character(hellcrashers, {}, [
      { ...STANDARD_SET, tables: { severe, 'severe dice': '2d6' } },
    ]);
    expect(victim.asked('hit', hit, { choice: 'severe' }).dice).toEqual({ count: 2, sides: 6 });
    expect(victim.take('hit', hit, { choice: 'severe', injury: 7 }).sheet.injuries[0].name).toBe(
      'High',
    );
  });

  test('each option says where it leaves the victim, and the third Injury says it kills', () => {
    const victim = character(hellcrashers, { resolve: 1, thisFight: { moderate: 1, severe: 2 } });
    expect(victim.asked('hit', hit).options).toMatchObject([
      { detail: 'Damage 0 → 8: Beaten, −3 dice.' },
      { detail: expect.stringMatching(/^Damage 0 → 5: Bruised.*One more this fight kills/) },
      { label: 'Severe Injury: you die', severity: 6 },
    ]);
    expect(victim.status().danger).toBe('One more Severe Injury kills');
  });

  test('a row takes dice from its kind of roll, with riot gear, until it heals', () => {
    const victim = character(hellcrashers, { armour: 'riot' });
    victim.take('hit', hit, { choice: 'moderate', injury: 3 });
    expect([victim.figure('Athletics and Reflex'), victim.figure('Talking')]).toEqual(['−2', '±0']);
    victim.take('hours', { hours: 3 }, { mend: 4 });
    expect(victim.status().lasting[0]?.label).toBe('Dead leg · 1 hour');
    victim.take('hours', { hours: 1 });
    expect(victim.figure('Athletics and Reflex')).toBe('−1');
  });

  test.each([
    [false, true, { count: 2 }],
    [true, false, { count: 3, keepLowest: 2 }],
    [true, true, { count: 4, keepLowest: 2 }],
  ])('healing time, in hospital %s and with Bounce Back %s', (hospital, bounceBack, dice) => {
    const victim = character(hellcrashers, { bounceBack });
    victim.take('hit', hit, { choice: 'moderate', injury: 12 });
    expect(victim.asked('passDays', { hospital }).dice).toEqual({
      ...dice,
      sides: 6,
      explodes: true,
    });
  });

  test('time does not pass on a rounds clock without a warning', () => {
    const victim = character(hellcrashers, { damage: 20, clock: { unit: 'rounds', left: 3 } });
    expect(victim.asked('wait', { hours: 1 }).label).toBe('Waiting means death');
    expect(victim.take('wait', { hours: 1 }, { warning: 'stop' }).sheet.dead).toBe(false);
    expect(victim.take('passDays', { days: 1 }).days).toBe(0);
    expect(hellcrashers.recovery.blocked(victim.sheet, {})).toMatch(/means death/);
  });

  test('with Brawn 0 and no help, it says that nothing heals', () => {
    const { gains } = character(hellcrashers, { brawn: 0, damage: 3 }).take('passDays', {
      untilHealed: true,
    });
    expect(gains.map(({ label }) => label).join()).toMatch(/nothing heals/);
  });

  test('a pool of four dice fails 16 times in 81', () => {
    const victim = character(hellcrashers, { damage: 20, clock: { unit: 'rounds', left: 3 } });
    const odds = oddsOf(hellcrashers.actions.firstAid!, victim.situation(), { medic: { pool: 4 } });
    expect(odds.outcomes.find(({ label }) => label === 'Failed')?.chance).toBeCloseTo(16 / 81);
  });

  test.each(['wait', 'passDays'])('%s ends the fight, and so the count of Injuries', (action) => {
    const victim = character(hellcrashers, { thisFight: { moderate: 2, severe: 1 } });
    expect(victim.take(action).sheet.thisFight).toEqual({ moderate: 0, severe: 0 });
  });

  test('damage set by hand asks for a clock', () => {
    const victim = character(hellcrashers, { damage: 20 });
    expect(victim.status().prompts[0]?.action).toBe('rollClock');
    victim.take('endRound', {}, { clock: 3 });
    expect(victim.status().deathClock?.text).toBe('Dies in 2 rounds');
  });
});

describe('WFRP', () => {
  const double = { location: 'body', ...blow(1), roll: 55 };
  const openCount = (sheet: any) => sheet.criticals.filter((each: any) => !each.healed).length;

  test.each([
    [90, 'head'],
    [1, 'left arm'],
    [42, 'left arm'],
    [52, 'right arm'],
    [34, 'right arm'],
    [54, 'body'],
    [97, 'body'],
    [8, 'left leg'],
    [98, 'left leg'],
    [9, 'right leg'],
    [100, 'right leg'],
  ])('an attack roll of %i hits the %s', (roll, where) => {
    const { hit } = wfrp.actions;
    expect(hit.title?.(coerce(hit.input, { roll }), wfrp.sheet.initial)).toBe(
      `Hit to the ${where}`,
    );
  });

  test('Wounds lost to a row give no further Critical Wound', () => {
    const victim = character(wfrp, stout, bodyTable({ upTo: 1, name: 'Gored', wounds: 30 }));
    victim.take('hit', double);
    expect([victim.sheet.lost, victim.sheet.criticals.length]).toEqual([12, 1]);
  });

  test('a Critical Wound heals when its conditions end, and then stops counting', () => {
    const victim = character(wfrp, stout, bodyTable({ upTo: 1, name: 'Cut', other: 'Pinned' }));
    victim.take('hit', double);
    victim.take('endRound');
    expect(openCount(victim.sheet)).toBe(1);
    victim.take('loseCondition', { condition: 'other', name: 'pinned ' });
    victim.take('hit', double);
    expect(victim.sheet.criticals).toMatchObject([{ healed: true }, { value: 5 }]);
  });

  test('days wait for surgery, and a permanent penalty outlasts them', () => {
    const row = { upTo: 1, name: 'Lung', days: 2, surgery: true, penalty: 10, permanent: true };
    const victim = character(wfrp, stout, bodyTable(row));
    victim.take('hit', { ...double, damage: 0 });
    expect(victim.take('passDays', { untilHealed: true }).days).toBe(0);
    victim.take('operate', { id: victim.sheet.criticals[0].id }, { heal: 10 });
    expect(victim.take('passDays', { untilHealed: true }).days).toBe(2);
    expect([openCount(victim.sheet), victim.status().penalty.label]).toEqual([0, 'All tests −10']);
  });

  test('one with no row stays until it is marked healed', () => {
    const victim = character(wfrp, stout, emptyTables(wfrp.tables));
    victim.take('hit', { ...double, damage: 0 });
    victim.take('passDays', { days: 30 });
    expect(openCount(victim.sheet)).toBe(1);
    victim.take('healCritical', { id: victim.sheet.criticals[0].id });
    expect(openCount(victim.sheet)).toBe(0);
  });

  test('a fatal row offers Fate', () => {
    const victim = character(wfrp, { ...stout, fate: 1 });
    const { verdict } = victim.take('hit', blow(40));
    expect(verdict.label).toBe('Dead');
    expect(victim.status().cheatDeath?.action).toBe('spendFate');
  });

  test.each([
    [{ lost: 12 }, 'Passes out in 3 rounds'],
    [
      { lost: 8, conditions: { bleeding: 2 } },
      'Passes out in 2 rounds, then 19% to bleed to death each round',
    ],
    [{ lost: 12, criticals: ['a', 'b', 'c', 'd'].map((id) => ({ id })) }, 'Dies in 3 rounds'],
    [{ lost: 11 }, undefined],
  ])('the death clock for %j', (state, text) => {
    expect(character(wfrp, { ...stout, ...state }).status().deathClock?.text).toBe(text);
  });

  test.each([
    [12, 1],
    [10, 2],
    [7, 4],
  ])('Bleeding 2 with %i of 12 Wounds lost leaves %i tries to stop it', (lost, tries) => {
    const victim = character(wfrp, { ...stout, lost, conditions: { bleeding: 2 } });
    expect(victim.status().deathClock?.rescue).toEqual({ action: 'staunch', tries });
  });
});
