/** How deadly a whole fight would be, found by playing its first rounds many times. */
import { dequal } from 'dequal/lite';
import type { AnySheet } from '../../engine/action';
import { clamp, range, sum } from '../../engine/numbers';
import {
  play,
  attackOnce,
  trialOf,
  type Attacker,
  type Conditions,
  type Happened,
  type Trial,
} from './attack';

export const ROUNDS = 3;
const MOST_FIGHTS = 1000;
const FEWEST_FIGHTS = 200;
/** The figures so far are given after every so many fights. */
const FIGHTS_IN_STEP = 100;
/** A horde's fights are fewer, so that they hold about this many attacks together. */
const ATTACKS_IN_ALL = 90_000;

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
function playRound(trial: Trial, foes: Attacker[], before: Fighter[]): Fighter[] {
  let party = before;
  for (const foe of foes) {
    const standing = party.filter(({ isUp }) => isUp);
    const target = standing.length > 0 && standing[trial.die(standing.length) - 1];
    if (!target) break;
    const attacked = after(trial, target, attackOnce(trial, foe, target.sheet));
    party = party.with(party.indexOf(target), attacked);
  }
  return party.map((fighter) => endRound(trial, fighter));
}

/**
 * Each round every foe attacks someone who is still up, picked at random, and then the round ends.
 * Each meets an attack as best they can, but nobody fights back or is treated.
 */
export function deadlinessOf(
  conditions: Conditions,
  foes: Attacker[],
  characters: AnySheet[],
  onProgress?: (soFar: Deadliness) => void,
): Deadliness {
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
      party = playRound(trial, foes, party);
      worstFates.push(worst(party.map(({ fate }) => fate)));
    }
    party.forEach(({ fate }, index) => byCharacter[index]?.push(fate));
    if (fought % FIGHTS_IN_STEP === 0) onProgress?.(found(fought));
  }
  return found(fights);
}

function sharesOf(fates: Fate[]): Fates {
  const share = (fate: Fate): number => sum(fates.map((each) => +(each === fate))) / fates.length;
  return Object.fromEntries(FATES.map((fate) => [fate, share(fate)])) as Fates;
}
