// A warning is the worst that can happen, and a figure on the screen is the one that is rolled on.
import { describe, expect, test } from 'vitest';
import { asUnhurt, planOf } from '../../src/engine/downtime/care';
import { diesAtFightsEnd, perilAlone } from '../../src/engine/downtime/peril';
import { simulatorOf } from '../../src/engine/downtime/prognosis';
import { perilsOf } from '../../src/engine/downtime/span';
import { seededDie } from '../../src/engine/seeded';
import { isUp } from '../../src/engine/status';
import { system as fudge } from '../../src/systems/fudge';
import { system as hellcrashers } from '../../src/systems/hellcrashers';
import { system as lethal } from '../../src/systems/lethal';
import { system as wfrp } from '../../src/systems/wfrp';
import { days, downtimeOf } from '../support/downtime';
import { playing } from './support';

describe('an infection that takes Toughness below 20 with an Acute injury', () => {
  const sick = { T: 22, boxes: { 4: 9 }, infection: 5 };
  const downtime = downtimeOf(lethal, { Ann: sick }, planOf(lethal, lethal.recovery.tended.care));

  test('is a death in the warning, whatever milder days follow it', () => {
    const warnings = [2, 3, 7].map((count) => perilsOf(downtime, days(lethal, count)).Ann?.warning);
    expect(warnings).toEqual([
      'loses 1 S, T and WP to each day of infection',
      'will die',
      'will die',
    ]);
  });

  test('is a death in the prognosis, though a medic could heal the injury', () => {
    expect(simulatorOf(downtime, 'Ann')(seededDie(1))).toEqual({ days: 3, ending: 'died' });
  });

  test('shows until the GM confirms or overrules it', () => {
    const { statusOf, take } = playing(lethal);
    const sunk = { ...sick, tcd: { T: 3 } };
    expect(statusOf(sunk).brief).toBe('Counts as dead');
    expect(statusOf(take('spare', sunk).sheet).brief).toBe('Acute');
  });
});

describe('a drug whose end kills', () => {
  const { situationOf, take, options } = playing(lethal, { T: 35 });
  const rules = { system: lethal, options };
  const drugged = (fatigue: number, lasts = 'rounds') =>
    situationOf({ fatigue, traits: [{ id: 'd', lasts, duration: 3, fatigueAfter: 1 }] }).sheet;

  test.each([17, 18])('is foreseen at the end of a fight, with Fatigue %i', (fatigue) => {
    const { dead } = take('endFight', drugged(fatigue), {}, { out: 1 }).sheet;
    expect([diesAtFightsEnd(rules, drugged(fatigue)), dead]).toEqual([
      fatigue === 18,
      fatigue === 18,
    ]);
  });

  test('is foreseen for a foe who is left alone', () => {
    expect(perilAlone(rules, drugged(18), { from: 0, minutes: 60 })?.isDeadly).toBe(true);
  });

  test('is foreseen past days on which nothing happens', () => {
    const traits = [{ id: 'd', lasts: 'days', duration: 3, fatigueAfter: 20 }];
    const downtime = downtimeOf(lethal, { Ann: { T: 35, traits } });
    expect(perilsOf(downtime, days(lethal, 7)).Ann?.warning).toBe('will die');
  });
});

test('staunching is not said to save someone whom the fire would still kill', () => {
  const { statusOf } = playing(lethal, { T: 35, bloodLoss: 15, bleeding: 1 });
  expect(statusOf({ burning: 3 }).deathClock?.rescue?.action).toBe('staunch');
  expect(statusOf({ burning: 4 }).deathClock?.rescue).toBeUndefined();
});

test('WFRP’s Recovery gives the number that the night’s Endurance test is rolled on', () => {
  const { situationOf, take, options } = playing(wfrp, { T: 25, lost: 5 });
  const tired = {
    conditions: { fatigued: 2 },
    traits: [
      { id: 'a', kind: 'drug', modifier: -5, lasts: 'hours', duration: 2 },
      { id: 'b', kind: 'drug', modifier: -1, lasts: 'days', duration: 2 },
    ],
  };
  const [due] = wfrp.recovery.due(situationOf(tired).sheet, options);
  const { stakes } = take('passDays', tired, { days: 1 }, { endurance: 99 });
  expect([due?.label, ...stakes]).toEqual(['Endurance test on 44', 'Endurance on 44']);
});

test.each([
  ['rounds', 'Dies in 1 hour'],
  ['hours', 'Dies in 1 day and 1 hour'],
])('a Hellcrashers hospital at 23:00, for someone with 2 %s, says: %s', (unit, words) => {
  const { take, statusOf } = playing(hellcrashers);
  const dying = { damage: 99, clock: { unit, left: 2 }, minutesToday: 23 * 60 };
  const { gains, sheet } = take('hospital', dying, {}, { successes: 1, heal: 1, clock: 1 });
  expect([gains.at(-1)?.label, statusOf(sheet).deathClock?.text]).toEqual([words, words]);
});

describe('a Mortal wound in Fudge', () => {
  const { statusOf, situationOf, options } = playing(fudge, {
    wounds: [{ id: 'w', level: 'mortal' }],
    bleedsOut: { left: 5, unit: 'minutes' },
  });

  test('is given odds only for the treatment that would save them', () => {
    const states = [{}, ...['faint', 'speak'].map((lastAct) => ({ dying: true, lastAct }))];
    expect(states.map((state) => statusOf(state).deathClock?.rescue?.action)).toEqual([
      'bind',
      'deryniHealing',
      undefined,
    ]);
  });

  test('offers that treatment first', () => {
    const { prompts, deathClock } = statusOf({ dying: true, lastAct: 'faint' });
    expect(prompts[0]?.action).toBe(deathClock?.rescue?.action);
  });

  test('does not ask for a rescue after Last words', () => {
    const { sheet } = situationOf({ dying: true, lastAct: 'speak' });
    expect(fudge.recovery.blocked(sheet, options)).toBe(
      'They are dying, and have their last words to say.',
    );
  });
});

test.each([
  [lethal, { unconscious: 2 }],
  [wfrp, { unconscious: true }],
  [fudge, { unconscious: true }],
  [hellcrashers, { damage: 99 }],
])('the unconscious and the helpless are not up (%#)', (system, state) => {
  const { statusOf } = playing(system);
  expect([isUp(statusOf({})), isUp(statusOf(state))]).toEqual([true, false]);
});

test('a group’s armour is told without one foe’s wear', () => {
  const { situationOf, statusOf } = playing(wfrp, { armour: { body: 2 } });
  const { sheet } = situationOf({ wear: { body: 1 } });
  expect([sheet, asUnhurt(wfrp, sheet)].map((each) => statusOf(each).defences)).toEqual([
    'TB 3 · Armour 0–1',
    'TB 3 · Armour 0–2',
  ]);
});
