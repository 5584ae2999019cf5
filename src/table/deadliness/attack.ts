/** What one attack would do, found by playing it many times under the real rules. */
import type { Action, AnySheet, TableSet, Verdict } from '../../engine/action';
import { type Die } from '../../engine/dice';
import type { Data } from '../../engine/fields';
import type { Weapon } from '../../engine/fight';
import type { Outcome } from '../../engine/odds';
import { assumptionOf } from '../../engine/questions';
import { run, unattended, type Result } from '../../engine/run';
import { seededDie } from '../../engine/seeded';
import type { Mode } from '../../engine/attacks';
import type { System } from '../../engine/system';
import { logId } from '../../log/ids';
import { idOfSystem } from '../../systems/registry';
import { targetAt, typedAttack } from '../attacks/attack';
import { attackBatch } from '../attacks/batch';
import { worstOn } from '../attacks/odds';
import { playBatch, type Finished } from '../runner';
import { sandbox } from '../sandbox';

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

const MISS: Verdict = { id: 'miss', label: 'Miss' };

/** The attack roll that is made, if there is one. */
export function modeOf(conditions: Conditions, { sheet, weapon }: Attacker): Mode | undefined {
  const { system, options, isRapid } = conditions;
  const modes = system.attacks.modes?.(weapon, sheet, options) ?? [];
  return (isRapid && modes.findLast(({ spread }) => spread === 'burst')) || modes[0];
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
export function attackOnce(trial: Trial, { sheet, weapon }: Attacker, target: AnySheet): Happened {
  const { system, options, tableSets, percentHitting, die } = trial;
  const mode = modeOf(trial, { sheet, weapon })?.id;
  if (!mode && die(100) > percentHitting) return { sheet: target, verdict: MISS };

  const attacker = logId('sheet', idOfSystem(system), 'attacker');
  const victim = logId('sheet', idOfSystem(system), 'target');
  const table = sandbox({
    [attacker]: { sheet, rules: { options, tableSets } },
    [victim]: { sheet: target, rules: { options, tableSets } },
  });
  const attack = { ...typedAttack([targetAt(victim)]), attacker, weapon, mode };
  const batch = { ...attackBatch(victim, attack), id: `event${++trial.events}` };
  const { played } = playBatch(table, batch, [], {
    die,
    rollsAll: true,
    choosesAll: true,
  }) as Finished;
  const own = played.filter(({ request }) => request.view.log === victim);
  for (const { question } of own.flatMap(({ result }) => result.answered)) {
    const assumption = assumptionOf(question);
    if (assumption) trial.assumes.add(assumption);
  }
  const worst = worstOn(victim, own);
  return { sheet: own.at(-1)?.result.sheet ?? target, verdict: worst.id === 'miss' ? MISS : worst };
}

/** The chance of each result of one attack on one character. A miss is first, then the mildest. */
export function weaponOutcomes(
  conditions: Conditions,
  attacker: Attacker,
  target: AnySheet,
): Outcome[] {
  const trial = trialOf(conditions);
  const byLabel = new Map<string, { verdict: Verdict; times: number }>();
  for (let played = 0; played < ATTACKS_PLAYED; played++) {
    const { verdict } = attackOnce(trial, attacker, target);
    byLabel.set(verdict.label, { verdict, times: (byLabel.get(verdict.label)?.times ?? 0) + 1 });
  }
  const rank = (verdict: Verdict): number => (verdict.id === 'miss' ? -1 : (verdict.severity ?? 0));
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
