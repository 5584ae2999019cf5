/** What every system's rules promise to the engine and the log. */
import { beforeAll, describe, expect, test } from 'vitest';
import { perform, type Action, type Verdict } from '../../../src/engine/action';
import { distributionOf } from '../../../src/engine/dice';
import { apply, difference } from '../../../src/engine/effects';
import type { Data } from '../../../src/engine/fields';
import { planOf } from '../../../src/engine/downtime/care';
import { range, sum } from '../../../src/engine/numbers';
import { keyOfVerdict, oddsOf, walkOdds, type Odds } from '../../../src/engine/odds';
import { simulatorOf } from '../../../src/engine/downtime/prognosis';
import { playAction, unattended } from '../../../src/engine/play-action';
import type { Answers } from '../../../src/engine/questions';
import { seededDie } from '../../../src/engine/seeded';
import type { System } from '../../../src/engine/system';
import { contentOf } from '../../../src/log/entry';
import { contentOfResult } from '../../../src/log/content';
import { loadSystem, registry } from '../../../src/systems/registry';
import { downtimeOf } from '../../support/downtime';
import { MemoryLog } from '../../support/memory-log';
import { answering, playCampaign, take, type Turn } from './campaign';
import { Chance } from './values';

const CAMPAIGNS = Number(process.env.CAMPAIGNS ?? 20);

const throughJson = <Value>(value: Value): Value => JSON.parse(JSON.stringify(value));

/** The same action, asking the same questions, with nothing to tell the odds which rolls are alike. */
function ungraded(action: Action): Action {
  return {
    ...action,
    *procedure(play, input) {
      const procedure = perform(action, play, input);
      let next = procedure.next(null);
      while (!next.done) {
        const question = next.value;
        next = procedure.next(
          yield question.kind === 'roll' ? { ...question, grade: undefined } : question,
        );
      }
      return next.value;
    },
  };
}

function chances({ outcomes }: Odds) {
  return Object.fromEntries(outcomes.map(({ label, chance }) => [label, chance.toFixed(9)]));
}

describe.each(Object.keys(registry))('%s', (id) => {
  let system: System;
  let campaigns: Turn[][];
  let turns: Turn[];
  /** The turns that ask something, but not so much that their odds could only be sampled. */
  let brief: Turn[];

  beforeAll(async () => {
    system = await loadSystem(id);
    campaigns = range(1, CAMPAIGNS).map((seed) => playCampaign(system, seed));
    turns = campaigns.flat();
    brief = turns.filter(({ actionId, result }) => {
      const asked = Object.keys(result.answers).length;
      return actionId !== 'passDays' && asked > 0 && asked <= 6;
    });
  });

  test('the campaigns reach death, healing and most actions', () => {
    const taken = new Set(turns.map(({ actionId }) => actionId));
    expect(taken.size / Object.keys(system.actions).length).toBeGreaterThan(0.7);
    expect(turns.some(({ result }) => result.sheet.dead)).toBe(true);
    expect(turns.some(({ result }) => result.days > 0)).toBe(true);
  });

  test('no sequence of actions takes a value out of range', () => {
    for (const { name, newEntry, result } of turns) expect(newEntry, name).toEqual(result.sheet);
  });

  test('every action ends, on any sheet and with any input', () => {
    const chance = new Chance(1);
    for (const [actionId, action] of Object.entries(system.actions)) {
      for (const round of range(1, actionId === 'passDays' ? 3 : 12)) {
        const situation = {
          shape: system.sheet,
          sheet: { ...(chance.any(system.sheet) as Data), dead: action.forTheDead ?? false },
          options: chance.any(system.options) as Data,
          inFight: chance.oneIn(2),
          eventId: `sheet ${round}`,
        };
        const input = chance.any(action.input) as Data;
        const { name, result } = take({ system, actionId, action, situation, input }, chance);
        expect(result.verdict.label, name).toMatch(/^(?!.*(undefined|NaN))./);
      }
    }
  });

  test('every path that the odds follow ends, and the odds sum to 1', () => {
    for (const { name, action, situation, input } of brief.slice(0, 60)) {
      const { outcomes } = oddsOf(action, situation, input);
      expect(sum(outcomes.map(({ chance }) => chance)), name).toBeCloseTo(1, 9);
    }
  });

  test('in the odds of one action, each id has words of its own', () => {
    for (const { name, action, situation, input } of brief.slice(0, 60)) {
      const keyOf = (verdict: Verdict) => `${keyOfVerdict(verdict)} ${verdict.label}`;
      const { odds } = walkOdds(action, situation, input, {}, { mostRuns: 500, keyOf });
      const outcomes = odds?.outcomes ?? [];
      expect(new Set(outcomes.map(keyOfVerdict)).size, name).toBe(outcomes.length);
      const words = outcomes.map((outcome) => outcome.brief ?? outcome.label);
      expect(new Set(words).size, name).toBe(outcomes.length);
    }
  });

  test('a verdict can be stored, and sent to a worker', () => {
    for (const { name, result } of turns)
      expect(structuredClone(result.verdict), name).toEqual(result.verdict);
  });

  test('graded odds equal the odds over every total', () => {
    const simple = brief.filter(({ result }) => Object.keys(result.answers).length <= 2);
    let compared = 0;
    for (const { name, action, situation, input } of simple.slice(0, 15)) {
      const whole = oddsOf(ungraded(action), situation, input);
      if (whole.method === 'sampled') continue;
      expect(chances(oddsOf(action, situation, input)), name).toEqual(chances(whole));
      compared += 1;
    }
    expect(compared).toBeGreaterThan(5);
  });

  test('another total of the same grade gives the same verdict', () => {
    const chance = new Chance(2);
    for (const { name, action, situation, input, result } of brief) {
      const earlier: Answers = {};
      for (const [key, answer] of Object.entries(result.answers)) {
        const next = playAction(action, situation, input, earlier);
        earlier[key] = answer;
        if (next.done || next.key !== key || next.question.kind !== 'roll') continue;
        const { dice, grade } = next.question;
        if (!grade || typeof answer !== 'number') continue;

        const alike = distributionOf(dice).filter(([total]) => grade(total) === grade(answer));
        const [other] = chance.pick(alike.length > 0 ? alike : [[answer]]);
        const answers = { ...result.answers, [key]: other };
        const again = playAction(
          action,
          situation,
          input,
          answers,
          unattended(() => 1),
        );
        const label = again.done && again.verdict.label;
        expect(label, `${name}, ${key} ${other} for ${answer}`).toBe(result.verdict.label);
      }
    }
  });

  /** A question's functions are new at each play, so they are compared by what they say of its answer. */
  const comparable = (result) => ({
    ...result,
    answered: result.answered.map(({ question, answer, ...rest }) => ({
      ...rest,
      answer,
      question: Object.entries(question).map(([name, part]) => [
        name,
        typeof part === 'function' ? part(answer) : part,
      ]),
    })),
  });

  test('typed dice give what the same rolled dice give', () => {
    for (const { name, action, situation, input, result } of brief) {
      const typed: Answers = {};
      let next = playAction(action, situation, input, typed);
      while (!next.done) {
        expect(typed, name).not.toHaveProperty([next.key]);
        typed[next.key] = result.answers[next.key]!;
        next = playAction(action, situation, input, throughJson(typed));
      }
      expect(comparable(next), name).toEqual(comparable(result));
    }
  });

  test('a second chance keeps the dice before it, is paid for, and is not offered twice', () => {
    const chance = new Chance(4);
    for (const { name, action, situation, input, result } of brief) {
      for (const { label, answers, payer } of result.secondChances) {
        const again = playAction(action, situation, input, answers, answering(chance));
        if (!again.done) throw new Error(`${name}: ${label} cannot be finished`);
        const taken = Object.keys(answers).find((key) => !(key in result.answers))!;
        const order = Object.keys(again.answers);
        for (const key of order.slice(0, order.indexOf(taken) + 1))
          expect(again.answers[key], name).toEqual(answers[key]);
        expect(order, name).toContain(taken);
        if (payer) expect(system.actions, name).toHaveProperty(payer.action);
        else expect(again.sheet, name).not.toEqual(result.sheet);
        expect(
          again.secondChances.map((other) => other.answers),
          name,
        ).not.toContainEqual(again.answers);
      }
    }
  });

  test('a rule leaves the sheet that it was handed alone', () => {
    for (const { name, action, situation, input, result } of turns) {
      const sheet = throughJson(situation.sheet);
      playAction(action, { ...situation, sheet }, input, result.answers);
      expect(sheet, name).toEqual(situation.sheet);
    }
  });

  test('effects survive JSON', () => {
    for (const { name, situation, result } of turns) {
      const effects = throughJson(difference(system.sheet, situation.sheet, result.sheet));
      expect(apply(system.sheet, situation.sheet, effects), name).toEqual(result.sheet);
    }
  });

  test('undo is exact, and undo then redo changes nothing', () => {
    for (const campaign of campaigns.slice(0, 4)) {
      const log = new MemoryLog(id, system, campaign[0]!.situation.sheet);
      const entries = campaign.map((turn) =>
        log.write(contentOfResult(turn, turn.result), turn.situation.eventId!),
      );
      for (const [index, entry] of [...entries.entries()].toReversed()) {
        log.write({ ...contentOf(entry), undone: true }, entry.slot);
        expect(log.sheet, campaign[index]!.name).toEqual(campaign[index]!.situation.sheet);
      }
      for (const [index, entry] of entries.entries()) {
        log.write(contentOf(entry), entry.slot);
        expect(log.sheet, campaign[index]!.name).toEqual(campaign[index]!.result.sheet);
      }
    }
  });

  test('the verdict and the sheet agree about a death, and overruling undoes it', () => {
    for (const { name, actionId, result } of turns) {
      if (actionId === 'overrule') expect(result.sheet.dead, name).toBe(false);
      expect(result.verdict.severity === 6, name).toBe(result.sheet.dead);
    }
  });

  test('recovery says why, wherever a day cannot pass', () => {
    const { blocked } = system.recovery;
    const day = system.actions.passDays!;
    for (const { name, situation, result } of turns.filter((turn) => !turn.result.sheet.dead)) {
      const passes = day.applies?.(result.sheet, situation.options) ?? true;
      expect(passes || blocked(result.sheet, situation.options), name).toBeTruthy();
    }
  });

  test('with good care, some of the hurt get well', () => {
    const { recovery } = system;
    const plan = planOf(system, recovery.tended.care);
    const hurt = turns
      .map(({ situation }) => situation)
      .filter(({ sheet, options }) => !sheet.dead && !recovery.blocked(sheet, options))
      .filter(({ sheet, options }) => !recovery.isHealed(sheet, options));
    const endings = hurt
      .slice(0, 20)
      .map(
        ({ sheet, options }) =>
          simulatorOf(downtimeOf(system, { sheet }, plan, options), 'sheet')(seededDie(1)).ending,
      );
    expect(endings).toContain('healed');
  });
});
