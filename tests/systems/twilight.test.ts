import { describe, expect, test } from 'vitest';
import type { Data } from '../../src/engine/fields';
import { range } from '../../src/engine/numbers';
import { oddsOf } from '../../src/engine/odds';
import { LATER } from '../../src/engine/questions';
import { system } from '../../src/systems/twilight';
import { DIFFICULTIES } from '../../src/systems/twilight/data/terms';
import { playing } from './support';

const { options, next, take, statusOf, ...rules } = playing(system, {
  STR: 5,
  AGL: 6,
  CON: 6,
  WILL: 5,
});
const novak = rules.situationOf;

function chanceOfTask(state: Data, input: Data) {
  const { outcomes } = oddsOf(system.actions.task!, novak(state), input);
  return outcomes.find(({ succeeded }) => succeeded)?.chance ?? 0;
}

const chest = (damage: number): Data => ({ damage: { chest: damage } });
const bleeding = { ...chest(44), care: { chest: { surgery: 'major' } } };

describe('tasks', () => {
  test.each([
    ['easy', 18],
    ['routine', 13],
    ['average', 9],
    ['difficult', 4],
    ['formidable', 2],
    ['impossible', 0],
  ])('an asset of 9 passes %s on %i', (difficulty, target) => {
    expect(chanceOfTask({}, { skill: 4, attribute: 'STR', difficulty })).toBeCloseTo(target / 20);
  });

  test.each([
    ['a Moderate wound', chest(22), 14, 15],
    ['a Serious wound', chest(33), 6, 15],
    ['a Critical wound', chest(44), 2, 15],
    ['Moderate stun', { stun: 32 }, 14, 14],
    ['Serious stun', { stun: 48 }, 6, 6],
    ['Critical stun', { stun: 64 }, 2, 6],
    ['Deadly stun', { stun: 80 }, 0, 0],
    ['a Serious wound and Moderate stun', { ...chest(33), stun: 32 }, 6, 14],
    ['morphine on a Critical wound', { ...chest(44), painkiller: 'opioid' }, 6, 15],
  ])('with %s, an asset of 15 has its physical and mental targets', (_, state, body, mind) => {
    expect(chanceOfTask(state, { skill: 10, attribute: 'STR' })).toBeCloseTo(body / 20);
    expect(chanceOfTask(state, { skill: 10, attribute: 'WILL' })).toBeCloseTo(mind / 20);
  });

  test('no task gets easier as a wound or stun level rises', () => {
    const tracks = {
      wounds: (level: number, base: number) => chest(level * base),
      stun: (level: number, base: number) => ({ stun: level * (base + 5) }),
    };
    for (const [name, atLevel] of Object.entries(tracks)) {
      for (const STR of [1, 2, 5, 10]) {
        for (const attribute of ['STR', 'WILL']) {
          for (const difficulty of DIFFICULTIES) {
            for (const skill of [0, 1, 8, 20]) {
              const chances = range(0, 5).map((level) => {
                const state = { STR, lastAction: 'allowed', ...atLevel(level, STR + 6) };
                return chanceOfTask(state, { skill, attribute, difficulty }).toFixed(4);
              });
              const task = `${name}: ${difficulty}, skill ${skill} + ${attribute}, STR ${STR}`;
              expect(chances, task).toEqual(chances.toSorted().toReversed());
            }
          }
        }
      }
    }
  });

  test('the pad says what a task is rolled on', () => {
    expect(next('task', {}, { skill: 7, attribute: 'STR' }).stakes).toEqual([
      'Task: Average on skill + STR 12, so roll 12 or under',
    ]);
  });

  test('a shift past Impossible fails', () => {
    expect(chanceOfTask(chest(44), { skill: 30, difficulty: 'difficult' })).toBeCloseTo(2 / 20);
    expect(chanceOfTask(chest(44), { skill: 30, difficulty: 'formidable' })).toBe(0);
  });

  test('a last action has attributes at 1, is three levels harder and at disadvantage', () => {
    expect(take('lastAction', chest(55), {}, { lastAction: 6 }).sheet.lastAction).toBe('spent');
    const { sheet } = take('lastAction', chest(55), {}, { lastAction: 5 });
    expect(chanceOfTask(sheet, { skill: 11, difficulty: 'easy' })).toBeCloseTo((5 / 20) ** 2);
  });
});

describe('the sheet', () => {
  test.each([
    [{}, 'Can act'],
    [chest(11), 'Can act, sprint on 11 or under'],
    [chest(22), 'Can act, no sprint · physical tasks −1'],
    [chest(33), 'Can act, run on 9 or under · physical tasks 1 level harder and −1'],
    [chest(44), 'Can act, no sprint or run · physical tasks 2 levels harder and −1'],
    [chest(55), 'No actions, unless the GM allows a last one'],
    [
      { stun: 64 },
      'Can act, trot on 6 or under · physical tasks 2 levels harder and −1 · mental tasks 1 level harder and −1',
    ],
    [
      { stun: 80 },
      'Can act, walk only · all tasks 3 levels harder and −1 · may pass out each round',
    ],
    [{ stun: 80, AGL: 1 }, 'Cannot act'],
  ])('one line says what is left at %j', (state, line) => {
    expect(statusOf(state).readiness.label).toBe(line);
  });

  test('each location shows where its five levels start', () => {
    const starts = statusOf({}).regions.map(({ cells }) => cells.map(({ value }) => value).join());
    expect(new Set(starts)).toEqual(
      new Set(['6,12,18,24,30', '16,32,48,64,80', '11,22,33,44,55', '17,34,51,68,85']),
    );
  });

  test('the death clock runs from the worst dice to the best', () => {
    expect(statusOf(bleeding).deathClock).toEqual({
      text: 'Bleeds to death in 2–5 hours',
      rescue: { action: 'majorSurgery', tries: 2 },
    });
    const stable = take('stabilise', bleeding, {}, { medical: 1 }).sheet;
    expect(statusOf(stable).deathClock?.text).toBe('Bleeds to death in 8–11 hours');
  });

  test('the rolls for lasting harm can wait', () => {
    const later = { attribute: LATER, 'attribute#2': 10, 'attribute#3': LATER };
    const { sheet } = take('hit', chest(40), { damage: 4 }, later);
    expect(statusOf(sheet).prompts[0]?.detail).toBe('d10 over STR, CON');
    const rolled = take('rollAttributes', sheet, {}, { attribute: 5, 'attribute#2': 7 });
    expect(rolled.sheet.lost).toEqual({ STR: 1, AGL: 0, CON: 0 });
  });

  test('blood loss that reaches Deadly leaves the consciousness check waiting', () => {
    const { sheet } = take('hours', bleeding, { hours: 1 }, { bleed: 10 });
    expect(statusOf(sheet).prompts[0]?.action).toBe('rollConscious');
  });
});

describe('accepting lower hit points', () => {
  const operated = { ...chest(54), care: { chest: { treated: true } }, lost: { CON: 1 } };

  test('warns of a wound that would turn Deadly, and waiting changes nothing', () => {
    expect(statusOf(operated).prompts.at(-1)?.detail).toBe('Chest Critical → Deadly');
    expect(next('acceptLosses', operated)).toMatchObject({ done: false, key: 'warning' });
    const { sheet } = take('acceptLosses', operated, {}, { warning: 'wait' });
    expect(sheet).toEqual(novak(operated).sheet);
  });

  test('a wound that turns Deadly takes a consciousness check', () => {
    const awake = [10, 11].map((conscious) => {
      const { sheet } = take('acceptLosses', operated, {}, { warning: 'accept', conscious });
      return statusOf(sheet).awake;
    });
    expect(awake).toEqual([true, false]);
  });

  test('asks nothing where nothing gets worse', () => {
    expect(take('acceptLosses', { ...chest(3), lost: { CON: 1 } }).sheet.accepted.CON).toBe(1);
  });
});

describe('treatment', () => {
  test('a Deadly wound built up from several hits is stable for its minutes', () => {
    const stable = take('stabilise', chest(58), {}, { medical: 1, quality: 'plain' }).sheet;
    expect(statusOf(stable).conditions[0]?.label).toBe('Stable 11 min · chest');
    const later = take('minutes', stable, { minutes: 11 }).sheet;
    expect(statusOf(later).conditions[0]?.label).toMatch(/^Needs stabilising/);
  });

  test('says what it uses up, and what it risks', () => {
    const used = (action: string, state: Data) =>
      take(action, state, {}, { medical: 20 }).gains.map(({ label }) => label);
    expect(used('stabilise', chest(55))).toEqual(['Uses 3 units of blood or plasma']);
    expect(used('invasiveSurgery', chest(55))).toEqual([
      'Uses 9 units of blood or plasma',
      'Uses 6 units of saline',
    ]);
    expect(used('majorSurgery', bleeding)).toContain('The chance of infection is doubled');
  });

  test('a wounded medic works under their own wounds', () => {
    const { sheet } = novak({ ...chest(33), medical: 12 });
    expect(system.roles.medic!(sheet, options)).toMatchObject({ medical: 12, harder: 1 });
  });

  test('the prognosis says why a wound will not heal', () => {
    const { hopeless, tended } = system.recovery;
    const { sheet } = novak(chest(33));
    expect(hopeless(sheet, options, {})).toBe(
      'The chest will not heal without treatment by a medic.',
    );
    expect(hopeless(sheet, options, tended.care)).toBeUndefined();
  });
});
