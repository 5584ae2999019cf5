/** What one attack would do, found by playing it many times under the real rules. */
import { inputFrom, whatIsSet } from '../action';
import type { Action, AnySheet, TableSet, Verdict } from '../action';
import { throwDice, type Die } from '../dice';
import type { Data } from '../fields';
import type { Weapon } from '../fight';
import type { Outcome } from '../odds';
import { assumptionOf } from '../questions';
import { run, unattended, type Result } from '../run';
import { seededDie } from '../seeded';
import type { Prompt } from '../status';
import type { System } from '../system';

export const ATTACKS_PLAYED = 1000;

/** The rules that the party plays by, and how the foes are taken to fight. */
export interface Conditions {
  system: System;
  options: Data;
  tableSets: TableSet[];
  /** A weapon is fired at its highest rate, and not the usual one. */
  isRapid: boolean;
  /** How often an attack hits where the rules have no roll for it. */
  percentHitting: number;
}

export interface Attacker {
  sheet: AnySheet;
  weapon: Weapon;
}

const MISS: Verdict = { label: 'Miss' };

/** The attack roll that is made, if there is one. */
export function modeOf(conditions: Conditions, { sheet, weapon }: Attacker): Prompt | undefined {
  const { system, options, isRapid } = conditions;
  return system.attacks.modes?.(weapon, sheet, options).at(isRapid ? -1 : 0);
}

/** One series of plays: its dice, and the choices that it has made for the players. */
export interface Trial extends Conditions {
  die: Die;
  assumes: Set<string>;
  events: number;
}

export function trialOf(conditions: Conditions): Trial {
  return { ...conditions, die: seededDie(1), assumes: new Set(), events: 0 };
}

export function play(trial: Trial, sheet: AnySheet, actionId: string, input: Data = {}): Result {
  const { system, options, tableSets, die, assumes } = trial;
  const eventId = `event${++trial.events}`;
  const situation = { shape: system.sheet, sheet, options, tableSets, inFight: true, eventId };
  const result = run(system.actions[actionId] as Action, situation, input, {}, (question) => {
    const assumption = assumptionOf(question);
    if (assumption) assumes.add(assumption);
    return unattended(die)(question);
  });
  if (!result.done) throw new Error(`"${result.question.label}" has no possible answer.`);
  return result;
}

export type Happened = Pick<Result, 'sheet' | 'verdict'>;

/** One whole attack. Gives the target's sheet afterwards, and the worst that a hit did. */
export function playAttack(trial: Trial, attacker: Attacker, target: AnySheet): Happened {
  const { system, options, percentHitting, die } = trial;
  const { attacks, locationRoll, actions } = system;
  const mode = modeOf(trial, attacker);
  const hits = mode
    ? (play(trial, attacker.sheet, mode.action, mode.input).verdict.hits ?? [])
    : die(100) <= percentHitting
      ? [{}]
      : [];

  let [sheet, verdict] = [target, MISS];
  for (const hit of hits) {
    if (sheet.dead) break;
    const location = locationRoll?.locate(throwDice(locationRoll.dice, die));
    const input = {
      ...attacks.hitWith(attacker.weapon, attacker.sheet, options),
      ...(location && { location }),
      ...hit,
    };
    const placed = inputFrom(actions.hit, sheet, whatIsSet(actions.hit, input));
    const result = play(trial, sheet, 'hit', placed);
    sheet = result.sheet;
    if ((result.verdict.severity ?? 0) >= (verdict.severity ?? 0)) verdict = result.verdict;
  }
  return { sheet, verdict };
}

/** The chance of each result of one attack on one character. A miss is first, then the mildest. */
export function attackOdds(
  conditions: Conditions,
  attacker: Attacker,
  target: AnySheet,
): Outcome[] {
  const trial = trialOf(conditions);
  const byLabel = new Map<string, { verdict: Verdict; times: number }>();
  for (let played = 0; played < ATTACKS_PLAYED; played++) {
    const { verdict } = playAttack(trial, attacker, target);
    byLabel.set(verdict.label, { verdict, times: (byLabel.get(verdict.label)?.times ?? 0) + 1 });
  }
  const rank = (verdict: Verdict): number =>
    verdict.label === MISS.label ? -1 : (verdict.severity ?? 0);
  return [...byLabel.values()]
    .toSorted(
      ({ verdict: one }, { verdict: other }) =>
        rank(one) - rank(other) || other.label.localeCompare(one.label, 'en', { numeric: true }),
    )
    .map(({ verdict: { label, brief, severity }, times }) => ({
      label,
      brief,
      severity,
      chance: times / ATTACKS_PLAYED,
    }));
}
