/** What every system promises about time: spans add up, harm is announced, forecasts are true. */
import { describe, expect, test } from 'vitest';
import type { AnySheet } from '../../../src/engine/action';
import { coerce } from '../../../src/engine/coerce';
import { BEST, NO_CARE, planOf } from '../../../src/engine/downtime/care';
import { simulatorOf } from '../../../src/engine/downtime/prognosis';
import { perilsOf, type Downtime, type Span } from '../../../src/engine/downtime/span';
import { range, sum } from '../../../src/engine/numbers';
import { unattended, type Answerer } from '../../../src/engine/play-action';
import { minutesInDay } from '../../../src/engine/recovery';
import { seededDie } from '../../../src/engine/seeded';
import { loadSystem, registry } from '../../../src/systems/registry';
import { downtimeOf, pass } from '../../support/downtime';
import { playCampaign } from './campaign';
import { Chance } from './values';

/** Each character has a run of dice for each kind of roll, however the time is cut up. */
function sameDice(seed: number) {
  const runs = new Map<string, Answerer>();
  return ({ member }: { member: string }): Answerer =>
    (question) => {
      const key = `${member} ${question.label}`;
      if (!runs.has(key))
        runs.set(
          key,
          unattended(seededDie(seed + sum(Array.from(key, (letter) => letter.charCodeAt(0))))),
        );
      return runs.get(key)!(question);
    };
}

/** Passes exactly this long, going on at once from wherever it stops. */
function insist(start: Downtime, lengths: number[], seed: number) {
  const dice = sameDice(seed);
  const risked = Object.fromEntries(
    start.members.map(({ id }) => [id, { isDeadly: true, warning: '' }]),
  );
  return lengths.reduce((downtime, minutes) => {
    const passed = pass(downtime, { minutes, risked }, dice);
    const isAnyoneLeft = passed.after.members.some(({ sheet }) => !sheet.dead);
    if (isAnyoneLeft) expect(passed.minutes).toBe(minutes);
    return passed.after;
  }, start);
}

/** The moment of a death is all that the parts may change. */
const living = ({ members, now }: Downtime) => [
  now,
  members.map(({ sheet }) => sheet.dead || sheet),
];

describe.each(Object.keys(registry))('%s', async (id) => {
  const system = await loadSystem(id);
  const { recovery } = system;
  const options = system.options.initial;
  const day = minutesInDay(recovery);
  const chance = new Chance(7);
  const hurt = [1, 3, 7, 9, 11, 13, 17, 19]
    .flatMap((seed) => playCampaign(system, seed).map(({ result }) => result.sheet))
    .filter((sheet) => !sheet.dead && !recovery.blocked(sheet, options))
    .filter((sheet) => !recovery.isHealed(sheet, options));
  const threatened = hurt.filter(
    (sheet) => system.status(sheet, options).deathClock ?? sheet.infection,
  );
  const skilled = system.samples
    .map(({ sheet }) => sheet)
    .filter((sheet) =>
      Object.entries(system.roles).some(
        ([role, offers]) =>
          /medic|healer/.test(role) && offers(coerce(system.sheet, sheet), options),
      ),
    );

  /** Two patients and a medic who is as hurt as they are, under one of three kinds of care. */
  function ward(round: number): Downtime {
    const abilities = Object.entries(chance.pick(skilled)).filter(
      ([, value]) => typeof value !== 'object',
    );
    const sheets = {
      one: chance.pick(hurt),
      other: chance.pick(threatened.length > 0 ? threatened : hurt),
      medic: { ...chance.pick(hurt), ...Object.fromEntries(abilities) },
    };
    const plans = [{ ...NO_CARE, carer: BEST }, NO_CARE, planOf(system, recovery.tended.care)];
    const downtime = downtimeOf(system, sheets, plans[round % 3]);
    const members = downtime.members.filter(({ sheet }) => !recovery.blocked(sheet, options));
    return { ...downtime, members };
  }

  test(
    'a week equals seven days, and a day equals its hours',
    { tags: id === 'lethal' ? [] : ['long'] },
    () => {
      for (const round of range(1, 9)) {
        const start = ward(round);
        const week = living(insist(start, [7 * day], round));
        expect(living(insist(start, Array(7).fill(day), round))).toEqual(week);
        const hours = [...Array(recovery.hoursInDay).fill(60), 5 * 60, 3 * day, 30, 30];
        expect(living(insist(start, [...hours, 7 * day - sum(hours)], round))).toEqual(week);
      }
    },
  );

  test('time kills or worsens only those of whom it has warned', () => {
    const severity = (sheet: AnySheet) => system.status(sheet, options).severity;
    for (const round of range(1, 18)) {
      const start = ward(round);
      const span: Span = { minutes: chance.pick([60, 8 * 60, day, 5 * day, 12 * day]) };
      const warned = perilsOf(start, span);
      for (const risked of [{}, warned] as (typeof warned)[]) {
        const { sheets } = pass(start, { ...span, risked }, sameDice(round));
        for (const { id: member, sheet } of start.members) {
          if (!risked[member]?.isDeadly) expect(sheets[member].dead).toBe(false);
          if (!risked[member])
            expect(severity(sheets[member])).toBeLessThanOrEqual(severity(sheet));
        }
      }
    }
  });

  test('the prognosis is what passing time does, the carer’s own healing included', () => {
    let compared = 0;
    // Few of the wounded heal soon with nothing but a hurt medic.
    for (let round = 1; round <= 60 && compared < 3; round += 1) {
      const start = ward(3 * round);
      // With one face on every die, it cannot matter in which order they are thrown.
      const face = (sides: number) => Math.ceil(sides * 0.3);
      const { days, ending } = simulatorOf(start, 'one')(face);
      if (ending !== 'healed' || days > 40) continue;
      const risked = Object.fromEntries(
        start.members.map(({ id: member }) => [member, { isDeadly: true, warning: '' }]),
      );
      const { results } = pass(start, { minutes: days * day, risked }, () => unattended(face));
      expect(results.one!.findIndex(({ verdict }) => verdict.label === 'Healed') + 1).toBe(days);
      compared += 1;
    }
    expect(compared).toBeGreaterThan(0);
  });

  test('a trait that lasts hours or days ends on time', () => {
    const traits = [
      { id: 'a', lasts: 'hours', duration: 30 },
      { id: 'b', lasts: 'days', duration: 2 },
    ];
    const left = (lengths: number[]) =>
      insist(downtimeOf(system, { sheet: { traits } }), lengths, 1).members[0]!.sheet.traits;
    expect(left([29 * 60])).toHaveLength(2);
    expect(left([29 * 60, 60])).toMatchObject([{ id: 'b' }]);
    expect(left([60, day, day - 60])).toEqual([]);
  });
});
