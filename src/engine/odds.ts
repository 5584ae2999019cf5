import type { Action, Verdict } from './action';
import { distributionOf, type Die } from './dice';
import type { Data, Json } from './fields';
import { range, sum } from './numbers';
import { playAction, unattended, type Situation } from './play-action';
import { assumptionOf, type Answers, type Question } from './questions';
import { seededDie } from './seeded';

export interface Outcome extends Verdict {
  chance: number;
}

export interface Odds {
  /** Mildest first. */
  outcomes: Outcome[];
  /** `cut off` where exploding dice were followed only so far. */
  method: 'exact' | 'cut off' | 'sampled';
  /** The choices that the odds take for granted. */
  assumes: string[];
}

/** Enough for a hit with several damage dice, and still done within a second. */
const MOST_RUNS = 6000;
const SAMPLES = 400;

/** Walks every answer by its weight, or samples where there are too many paths. */
export function oddsOf(
  action: Action,
  situation: Situation,
  input: Data,
  given: Answers = {},
): Odds {
  const { odds, assumes } = walkOdds(action, situation, input, given, { mostRuns: MOST_RUNS });
  if (odds) return odds;
  const sampled = sampledOdds(SAMPLES, (die) => {
    const result = playAction(action, situation, input, given, unattended(die));
    return result.done ? result.verdict : undefined;
  });
  return { ...sampled, assumes };
}

export interface Walk {
  /** There are no odds if they would take more runs of the rules than this. */
  mostRuns: number;
  /** Which verdicts are added up as one. By default, those with one id. */
  keyOf?: (verdict: Verdict) => string;
  /** Whether to follow the dice that only settle the verdict's `hits`. */
  followsHits?: boolean;
}

export function walkOdds(
  action: Action,
  situation: Situation,
  input: Data,
  given: Answers,
  { mostRuns, keyOf, followsHits }: Walk,
): { odds?: Odds; assumes: string[] } {
  const assumes = new Set<string>();
  const walked = new Map<string, Outcome[]>();
  let method: Odds['method'] = 'exact';
  let runsLeft = mostRuns;

  /** The odds from these answers on, or nothing if there are too many paths. */
  function walk(answers: Answers, breadth: number): Outcome[] | undefined {
    const next = playAction(action, situation, input, answers, onlyAnswer);
    if (--runsLeft < 0) return undefined;
    if (next.done) return [{ ...next.verdict, chance: 1 }];

    const { question, key } = next;
    const state = question.kind === 'roll' && question.soFar && `${key} ${question.soFar}`;
    if (state && walked.has(state)) return walked.get(state);
    const branches = branchesOf(question);
    const wider = (state ? 1 : breadth) * branches.length;
    if (wider > mostRuns) return undefined;
    if (question.kind === 'roll' && question.dice.explodes) method = 'cut off';
    const cases: Case[] = [];
    for (const [answer, weight] of branches) {
      const after = walk({ ...next.answers, ...answers, [key]: answer }, wider);
      if (!after) return undefined;
      cases.push([after, weight]);
    }
    const totals = addedUp(cases, keyOf);
    if (state) walked.set(state, totals);
    return totals;
  }

  function onlyAnswer(question: Question): Json | undefined {
    const assumption = assumptionOf(question);
    if (assumption) assumes.add(assumption);
    const branches = branchesOf(question);
    const isPassedOver = question.kind === 'roll' && question.isOfHit && !followsHits;
    return branches.length === 1 || isPassedOver ? branches[0]?.[0] : undefined;
  }

  const exact = walk(given, 1);
  const about = { assumes: [...assumes] };
  return { odds: exact && { outcomes: exact, method, ...about }, ...about };
}

/** Always with the same dice, so that the figures do not flicker. */
export function sampledOdds(samples: number, verdictFor: (die: Die) => Verdict | undefined): Odds {
  const die = seededDie(1);
  const verdicts = range(1, samples).flatMap(() => verdictFor(die) ?? []);
  const outcomes = addedUp([[verdicts.map((verdict) => ({ ...verdict, chance: 1 })), 1 / samples]]);
  return { outcomes, method: 'sampled', assumes: [] };
}

/** The odds where one of these cases comes about, each with its chance. */
export function mixedOdds(cases: [odds: Odds, chance: number][]): Odds {
  return {
    outcomes: addedUp(cases.map(([{ outcomes }, chance]) => [outcomes, chance])),
    method: cases.map(([{ method }]) => method).find((method) => method !== 'exact') ?? 'exact',
    assumes: [...new Set(cases.flatMap(([{ assumes }]) => assumes))],
  };
}

export function keyOfVerdict({ id, succeeded }: Pick<Verdict, 'id' | 'succeeded'>): string {
  return `${id} ${succeeded === true}`;
}

type Case = [outcomes: Outcome[], chance: number];

/** One outcome for each result that any of these cases can end in, the mildest first. */
function addedUp(cases: Case[], keyOf: NonNullable<Walk['keyOf']> = keyOfVerdict): Outcome[] {
  const byKey = new Map<string, Outcome>();
  for (const [outcomes, weight] of cases) {
    for (const outcome of outcomes) {
      const key = keyOf(outcome);
      const chance = (byKey.get(key)?.chance ?? 0) + outcome.chance * weight;
      byKey.set(key, { ...outcome, chance });
    }
  }
  return [...byKey.values()].toSorted((one, other) => (one.severity ?? 0) - (other.severity ?? 0));
}

/** One answer for each grade of a roll, with the chance of the whole grade. */
function branchesOf(question: Question): [answer: Json, chance: number][] {
  if (question.kind === 'choice') return [[question.options[0]?.value ?? null, 1]];
  const grades = new Map<unknown, [number, number]>();
  for (const [total, chance] of distributionOf(question.dice)) {
    const grade = question.grade ? question.grade(total) : total;
    const branch = grades.get(grade);
    if (branch) branch[1] += chance;
    else grades.set(grade, [total, chance]);
  }
  return [...grades.values()];
}

/** The chance that at least one of so many tries succeeds. */
export function chanceWithin(tries: number, odds: Odds): number {
  const once = sum(odds.outcomes.map(({ succeeded, chance }) => (succeeded ? chance : 0)));
  return 1 - (1 - once) ** tries;
}
