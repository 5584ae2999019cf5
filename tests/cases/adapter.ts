import type { Data, Json } from '../../src/engine/fields';
import type { Question } from '../../src/engine/questions';
import type { Played } from '../../src/table/batch';

export interface CaseStep {
  do: string;
  dice?: Record<string, number>;
  expect?: Record<string, unknown>;
  [input: string]: unknown;
}

export interface Case {
  name: string;
  system: string;
  character?: Data;
  options?: Data;
  steps: CaseStep[];
}

/** A die that an attack asks for. `nth` counts the dice of its name, and `hit` the hits, from 0. */
export interface AttackDie {
  name: string;
  nth: number;
  isAttackers: boolean;
  hit?: number;
}

/** How a system reads an `attack` step. */
export interface AttackWords {
  /** The attacker's sheet, with the one weapon. */
  attacker(step: any): Data;
  choices(step: any): { mode: string; lit: string[]; reaction: string };
  /** What is typed for every hit. */
  input(step: any): Data;
  die(die: AttackDie, step: any): Json | undefined;
  /** The fields that are not on the target's sheet, from the attacker's sheet and each side's steps. */
  fields(exchange: {
    attacker: any;
    attacking: Played[];
    defending: Played[];
  }): Record<string, unknown>;
}

/** Translates between a case's words and one system's. Each is `systems/<id>.ts`. */
export interface Adapter {
  /** The sheet for a case's `character`. By default the names are the same. */
  sheet?(character: any): Data;
  /** The actions for a step, in order. By default one, named by `do`, with the step as its input. */
  requests?(step: any, sheet: any): { action: string; input: Data }[];
  /** Answers a choice, or a die that cases do not name. By default a roll comes from `dice`. */
  answer?(question: Question, step: any): Json | undefined;
  attack?: AttackWords;
  /** Every field that a case can expect. */
  fields(sheet: any, options: any): Record<string, unknown>;
  /** Fields of which only the named parts are compared. */
  partial?: string[];
}

export function withoutZeros(map: Record<string, number>): Record<string, number> {
  return Object.fromEntries(Object.entries(map).filter(([, value]) => value !== 0));
}
