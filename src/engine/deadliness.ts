/** How deadly a fight would be, found by playing its attacks many times under the real rules. */
import { dequal } from 'dequal/lite';
import type { Action, AnySheet, TableSet, Verdict } from './action';
import { throwDice, type Die } from './dice';
import type { Data } from './fields';
import type { Weapon } from './fight';
import { clamp, range, sum } from './numbers';
import type { Outcome } from './odds';
import { assumptionOf } from './questions';
import { run, unattended, type Result } from './run';
import { seededDie } from './seeded';
import type { Prompt } from './status';
import type { System } from './system';

export const ROUNDS = 3;
export const ATTACKS_PLAYED = 1000;
const MOST_FIGHTS = 1000;
const FEWEST_FIGHTS = 200;
/** The figures so far are given after every so many fights. */
const FIGHTS_IN_STEP = 100;
/** A horde's fights are fewer, so that they hold about this many attacks together. */
const ATTACKS_IN_ALL = 90_000;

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

/** Long work that pauses often. Some pauses give what has been found so far. */
export type Work<Found> = Generator<Found | undefined, Found, undefined>;

const MISS: Verdict = { label: 'Miss' };

/** The attack roll that is made, if there is one. */
export function modeOf(conditions: Conditions, { sheet, weapon }: Attacker): Prompt | undefined {
  const { system, options, isRapid } = conditions;
  return system.attacks.modes?.(weapon, sheet, options).at(isRapid ? -1 : 0);
}

/** One series of plays: its dice, and the choices that it has made for the players. */
interface Trial extends Conditions {
  die: Die;
  assumes: Set<string>;
  events: number;
}

function trialOf(conditions: Conditions): Trial {
  return { ...conditions, die: seededDie(1), assumes: new Set(), events: 0 };
}

function play(trial: Trial, sheet: AnySheet, actionId: string, input: Data = {}): Result {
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

type Happened = Pick<Result, 'sheet' | 'verdict'>;

/** One whole attack. Gives the target's sheet afterwards, and the worst that a hit did. */
function playAttack(trial: Trial, attacker: Attacker, target: AnySheet): Happened {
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
    const placed = actions.hit.adjust?.(input, sheet, 'location') ?? input;
    const result = play(trial, sheet, 'hit', placed);
    sheet = result.sheet;
    if ((result.verdict.severity ?? 0) >= (verdict.severity ?? 0)) verdict = result.verdict;
  }
  return { sheet, verdict };
}

/** The chance of each result of one attack on one character. A miss is first, then the mildest. */
export function* attackOdds(
  conditions: Conditions,
  attacker: Attacker,
  target: AnySheet,
): Generator<undefined, Outcome[]> {
  const trial = trialOf(conditions);
  const byLabel = new Map<string, { verdict: Verdict; times: number }>();
  for (let played = 0; played < ATTACKS_PLAYED; played++) {
    const { verdict } = playAttack(trial, attacker, target);
    byLabel.set(verdict.label, { verdict, times: (byLabel.get(verdict.label)?.times ?? 0) + 1 });
    yield;
  }
  const rank = (verdict: Verdict): number =>
    verdict.label === MISS.label ? -1 : (verdict.severity ?? 0);
  return [...byLabel.values()]
    .toSorted((one, other) => rank(one.verdict) - rank(other.verdict))
    .map(({ verdict: { label, brief, severity }, times }) => ({
      label,
      brief,
      severity,
      chance: times / ATTACKS_PLAYED,
    }));
}

/** What a fight has done to a character, the mildest first. Only the worst that applies counts. */
export const FATES = ['unhurt', 'hurt', 'down', 'maimed', 'dead'] as const;
export type Fate = (typeof FATES)[number];
export type Fates = Record<Fate, number>;

export interface Deadliness {
  fights: number;
  /** By the end of each round: the chance of each fate being the worst in the party. */
  rounds: Fates[];
  /** For each character, by the end of the last round. */
  characters: Fates[];
  /** The choices that were made for the players. */
  assumes: string[];
}

/** A character at one moment of a fight. Every fight starts from the same ones. */
interface Fighter {
  sheet: AnySheet;
  isUp: boolean;
  fate: Fate;
  maimings: number;
  /** Remembered where the round's end needs no dice for them, as is usual. */
  afterRound?: Fighter;
}

function worst(fates: Fate[]): Fate {
  return FATES.findLast((fate) => fates.includes(fate)) ?? 'unhurt';
}

function fighterOf({ system, options }: Conditions, sheet: AnySheet): Fighter {
  const { awake, down } = system.status(sheet, options);
  const isUp = awake && !down;
  const maimings = system.recovery.maiming?.count(sheet) ?? 0;
  return { sheet, isUp, maimings, fate: sheet.dead ? 'dead' : isUp ? 'unhurt' : 'down' };
}

function after(trial: Trial, before: Fighter, { sheet, verdict }: Happened): Fighter {
  if (dequal(sheet, before.sheet)) return before;
  const now = fighterOf(trial, sheet);
  const fates: Fate[] = [before.fate, now.fate];
  if (verdict.severity) fates.push('hurt');
  if (now.maimings > before.maimings) fates.push('maimed');
  return { ...now, fate: worst(fates) };
}

function endRound(trial: Trial, fighter: Fighter): Fighter {
  if (fighter.sheet.dead) return fighter;
  if (fighter.afterRound) return fighter.afterRound;
  const result = play(trial, fighter.sheet, 'endRound');
  const next = after(trial, fighter, result);
  if (Object.keys(result.answers).length === 0) fighter.afterRound = next;
  return next;
}

/** Gives the party after the round. */
function* playRound(
  trial: Trial,
  foes: Attacker[],
  before: Fighter[],
): Generator<undefined, Fighter[]> {
  let party = before;
  for (const foe of foes) {
    const standing = party.filter(({ isUp }) => isUp);
    const target = standing.length > 0 && standing[trial.die(standing.length) - 1];
    if (!target) break;
    const attacked = after(trial, target, playAttack(trial, foe, target.sheet));
    party = party.with(party.indexOf(target), attacked);
    yield;
  }
  return party.map((fighter) => endRound(trial, fighter));
}

/**
 * Each round every foe attacks someone who is still up, picked at random, and then the round ends.
 * Nobody fights back, dodges or is treated.
 */
export function* deadlinessOf(
  conditions: Conditions,
  foes: Attacker[],
  characters: AnySheet[],
): Work<Deadliness> {
  const affordable = Math.round(ATTACKS_IN_ALL / (ROUNDS * foes.length) / FIGHTS_IN_STEP);
  const fights = clamp(affordable * FIGHTS_IN_STEP, FEWEST_FIGHTS, MOST_FIGHTS);
  const trial = trialOf(conditions);
  const starting = characters.map((sheet) => fighterOf(conditions, sheet));
  const byRound = range(1, ROUNDS).map((): Fate[] => []);
  const byCharacter = characters.map((): Fate[] => []);
  const found = (fought: number): Deadliness => ({
    fights: fought,
    rounds: byRound.map(sharesOf),
    characters: byCharacter.map(sharesOf),
    assumes: [...trial.assumes],
  });

  for (let fought = 1; fought <= fights; fought++) {
    let party = starting;
    for (const worstFates of byRound) {
      party = yield* playRound(trial, foes, party);
      worstFates.push(worst(party.map(({ fate }) => fate)));
    }
    party.forEach(({ fate }, index) => byCharacter[index]?.push(fate));
    yield fought % FIGHTS_IN_STEP === 0 ? found(fought) : undefined;
  }
  return found(fights);
}

function sharesOf(fates: Fate[]): Fates {
  const share = (fate: Fate): number => sum(fates.map((each) => +(each === fate))) / fates.length;
  return Object.fromEntries(FATES.map((fate) => [fate, share(fate)])) as Fates;
}
