import type { Data, Json } from '../../src/engine/fields';
import type { Question } from '../../src/engine/questions';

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

/** Translates between a case's words and one system's. Each is `systems/<id>.ts`. */
export interface Adapter {
  /** The sheet for a case's `character`. By default the names are the same. */
  sheet?(character: any): Data;
  /** The actions for a step, in order. By default one, named by `do`, with the step as its input. */
  requests?(step: any, sheet: any): { action: string; input: Data }[];
  /** Answers a choice, or a die that cases do not name. By default a roll comes from `dice`. */
  answer?(question: Question, step: any): Json | undefined;
  /** Every field that a case can expect. */
  fields(sheet: any, options: any): Record<string, unknown>;
  /** Fields of which only the named parts are compared. */
  partial?: string[];
}

export function withoutZeros(map: Record<string, number>): Record<string, number> {
  return Object.fromEntries(Object.entries(map).filter(([, value]) => value !== 0));
}
