import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { coerce } from '../../../src/engine/coerce';
import { accountOf } from '../../../src/engine/downtime/account';
import { perilsOf, type Span } from '../../../src/engine/downtime/span';
import type { Data } from '../../../src/engine/fields';
import { planOf } from '../../../src/engine/downtime/care';
import { range, sum } from '../../../src/engine/numbers';
import {
  SIMULATION_RUNS,
  prognosisFrom,
  simulatorOf,
} from '../../../src/engine/downtime/prognosis';
import { playAction, playUnattended, unattended } from '../../../src/engine/play-action';
import { seededDie } from '../../../src/engine/seeded';
import { headlineOf, outlookOf } from '../../../src/widgets/care/prognosis-words';
import { system } from '../../../src/systems/lethal';
import { days, downtimeOf, pass } from '../../support/downtime';

const medic = { skill: 52, intBonus: 4 };
const evan = { T: 32, boxes: { 1: 5, 2: 5, 4: 8 } };

function situationOf(sheet: Data, options: Data = {}) {
  return {
    shape: system.sheet,
    sheet: coerce(system.sheet, sheet),
    options: coerce(system.options, options),
    inFight: false,
  };
}

const alone = (sheet: Data, care: Data = {}) =>
  downtimeOf(system, { Evan: sheet }, planOf(system, care));

function prognosisOf(sheet: Data, care: Data) {
  return prognosisFrom(
    range(0, SIMULATION_RUNS - 1)
      .map(seededDie)
      .map(simulatorOf(alone(sheet, care), 'Evan')),
  );
}

/** Rests with these rolls, in order, having been warned of whatever the first day can do. */
function rest(sheet: Data, care: Data, span: Span, rolls: number[] = []) {
  const start = alone(sheet, care);
  const risked = perilsOf(start, days(system, 1));
  const { results, sheets, stops } = pass(start, { ...span, risked }, () => () => rolls.shift());
  const account = accountOf(start, start.members[0]!.sheet, results.Evan!);
  const changes = account.changes.map(({ label }) => label);
  return { ...account, changes, days: results.Evan!.length, sheet: sheets.Evan, stop: stops.Evan };
}

describe('the prognosis', () => {
  // The two figures come from a simulation that shares no code with this one.
  test.each([
    { care: { medic }, days: 23 },
    { care: { medic: null }, days: 125 },
  ])('gives Evan a median within a tenth of $days days', ({ care, days }) => {
    const { early, median, late } = prognosisOf(evan, care);
    expect(Math.abs(median! - days)).toBeLessThanOrEqual(days / 10);
    expect(early).toBeLessThan(median!);
    expect(late).toBeGreaterThan(median!);
  });

  test('plays the very days that resting until healed would, on the same dice', () => {
    for (const seed of range(1, 3)) {
      const dice = unattended(seededDie(seed));
      const { results } = pass(alone(evan), { minutes: 'healed' }, () => dice);
      expect(simulatorOf(alone(evan), 'Evan')(seededDie(seed)).days).toBe(results.Evan!.length);
    }
  });

  test('says why, where no roll can heal', () => {
    const prognosis = prognosisOf({ T: 25, boxes: { 4: 9 } }, { medic: null });
    expect(headlineOf(prognosis)).toBe('Does not heal');
    expect(outlookOf(prognosis)).toBe('At TB 2, no roll heals the Acute box. It needs a medic.');
  });

  test('gives no range where the days are certain', () => {
    const prognosis = prognosisOf({ T: 34, bloodLoss: 3 }, { medic: null });
    expect([headlineOf(prognosis), outlookOf(prognosis)]).toEqual(['3 days', '']);
  });

  test('counts those who die or stall among those who have not healed', () => {
    const prognosis = prognosisFrom([
      ...range(1, 6).map((days) => ({ days, ending: 'healed' as const })),
      ...range(1, 3).map((days) => ({ days, ending: 'died' as const })),
      { days: 2, ending: 'stuck', whyStuck: 'It needs surgery.' },
    ]);
    expect(headlineOf(prognosis)).toBe('About 6 days');
    expect(outlookOf(prognosis)).toBe(
      '60% heal in the end. 30% die. 10% stop healing. It needs surgery.',
    );
  });
});

describe('passing days', () => {
  test('ends with each change of status, and the lasting costs', () => {
    const sheet = { T: 34, tcd: { S: 2 }, boxes: { 1: 3, 2: 4 } };
    expect(rest(sheet, { medic }, { minutes: 'healed' }, [40, 50])).toMatchObject({
      days: 3,
      label: 'Healed',
      changes: ['Day 2: Heavy → Light', 'Day 3: Light → Uninjured', 'S −2'],
      offers: [{ action: 'recover' }],
    });
  });

  test('stops for an infection, and offers to treat it', () => {
    expect(rest(evan, { medic }, days(system, 30), [97, 3])).toMatchObject({
      days: 4,
      stop: 'Infected for 3 days',
      offers: [{ action: 'treatInfection' }],
    });
  });

  test('stops the day before an infection would leave too little Toughness to live', () => {
    const rested = rest({ T: 22, boxes: { 4: 9 }, infection: 5 }, {}, days(system, 5));
    expect(rested).toMatchObject({ days: 2, stop: 'One more day of infection kills' });
    expect(system.status(rested.sheet, system.options.initial).vitals).toBe('T 20 · TB 2');
  });

  test('stops the day before an infection would kill by Fatigue', () => {
    const first = rest({ T: 31, bloodLoss: 18, infection: 4 }, {}, days(system, 4));
    expect(first).toMatchObject({ days: 1, sheet: { dead: false } });
    expect(rest(first.sheet, {}, days(system, 1)).sheet.dead).toBe(true);
  });

  test('passes no day while Bleeding', () => {
    expect(rest({ ...evan, bleeding: 1 }, {}, days(system, 3)).days).toBe(0);
  });

  test('passes no day towards a healing that cannot come', () => {
    const rested = rest({ T: 25, boxes: { 5: 9 } }, {}, { minutes: 'healed' });
    expect(rested.days).toBe(0);
    expect(rested.stop).toMatch(/no roll heals the Crippling box/);
  });
});

describe('a whole rest that was stored as one event', () => {
  test('stops where it first did', () => {
    const answers = { medicae: 97, infection: 3 };
    const result = playAction(
      system.actions.passDays!,
      situationOf(evan),
      { medic, days: 30 },
      answers,
    );
    expect(result).toMatchObject({ days: 4, sheet: { infection: 3 } });
  });

  test('names the day of each roll, for whoever throws their own dice', () => {
    const asking = playAction(
      system.actions.passDays!,
      situationOf(evan),
      { days: 9 },
      { natural: 90 },
    );
    expect(asking).toMatchObject({
      key: 'natural#2',
      question: { label: 'Day 8: Natural healing' },
    });
  });
});

test('healing never raises the total damage on the track, nor the status', () => {
  const upTo = (max: number) => fc.integer({ min: 0, max });
  const box = fc.oneof(fc.constant(0), upTo(30));
  const patients = fc.record({
    T: fc.integer({ min: 5, max: 99 }),
    boxes: fc.record({ 1: box, 2: box, 3: box, 4: box, 5: box }),
    bloodLoss: upTo(6),
    burns: upTo(4),
    infection: fc.oneof(fc.constant(0), upTo(5)),
  });
  const houseRules = fc.record({
    degrees: fc.constantFrom('tens', 'marginPlusOne', 'margin'),
    damageLowersTB: fc.boolean(),
    minimumHeal: upTo(1),
  });
  const treatments = fc.record({
    action: fc.constantFrom('passDays', 'rest', 'transfuse', 'graft', 'treatInfection', 'recover'),
    medic: fc.option(fc.record({ skill: fc.integer({ min: -20, max: 110 }), intBonus: upTo(8) })),
    days: fc.integer({ min: 1, max: 12 }),
  });
  const boxesOf = (sheet: Data) => Object.values(sheet.boxes as Record<string, number>);
  const statusOf = (sheet: Data) => boxesOf(sheet).findLastIndex((damage) => damage > 0);

  let pointsHealed = 0;
  const holds = fc.property(
    patients,
    houseRules,
    fc.array(treatments, { minLength: 4, maxLength: 12 }),
    fc.nat(),
    (patient, options, simulationRun, seed) => {
      const situation = situationOf(patient, options);
      const die = seededDie(seed);
      for (const { action, ...input } of simulationRun) {
        const before = situation.sheet;
        const { sheet } = playUnattended(system.actions[action]!, situation, input, die);
        const healed = sum(boxesOf(before)) - sum(boxesOf(sheet));
        expect(healed).toBeGreaterThanOrEqual(0);
        expect(statusOf(sheet)).toBeLessThanOrEqual(statusOf(before));
        pointsHealed += healed;
        situation.sheet = sheet;
      }
    },
  );
  fc.assert(holds, { seed: 3, numRuns: 200 });
  expect(pointsHealed).toBeGreaterThan(0);
});
