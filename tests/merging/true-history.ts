// What really happened at a table, and the sheets that it gives, worked out with no log at all.
import { coerce } from '../../src/engine/coerce';
import { throwDice } from '../../src/engine/dice';
import type { Data, Json } from '../../src/engine/fields';
import { playAction } from '../../src/engine/play-action';
import type { Answers, Question } from '../../src/engine/questions';
import { seededDie } from '../../src/engine/seeded';
import type { System } from '../../src/engine/system';
import { murmur } from '../../src/log/hash';

export interface Fact {
  /** Whose sheet it happened to. */
  log: string;
  /** An action, with its input, or else a change by hand. */
  action?: string;
  input?: Data;
  /** The dice that someone threw for it. Any others show what `seed` gives. */
  dice?: Answers;
  seed: string;
  inFight?: boolean;
  options: Data;
  edit?: (sheet: any) => void;
  isRemoved?: boolean;
  /** By the table's own count: "in round 3", or "on day 2". */
  when: string;
}

/** The same question about the same thing always gets the same answer, on any device. */
export function answerTo(question: Question, about: string): Json {
  if (question.kind === 'choice') return question.options[0]!.value;
  return throwDice(question.dice, seededDie(parseInt(murmur(`${about} ${question.name}`), 36)));
}

export function trueSheet(system: System, facts: Fact[], log: string, start: Data) {
  let sheet = coerce(system.sheet, start);
  for (const [index, fact] of facts.entries()) {
    if (fact.log !== log || fact.isRemoved) continue;
    const { action: id, input = {}, dice = {}, options, edit, seed } = fact;
    edit?.(sheet);
    sheet = coerce(system.sheet, sheet);
    if (!id) continue;
    const action = system.actions[id]!;
    const inFight = fact.inFight ?? action.time === 'fight';
    const situation = { shape: system.sheet, sheet, options, inFight, eventId: `fact ${index}` };
    const result = playAction(action, situation, input, dice, (question) =>
      answerTo(question, seed),
    );
    if (!result.done) throw new Error(`No answer to ${result.key}`);
    sheet = result.sheet;
  }
  return sheet;
}

/** The items of a sheet's lists are named after their events, which the truth does not know. */
export function withoutIds(sheet: Data) {
  return JSON.parse(JSON.stringify(sheet, (key, value) => (key === 'id' ? undefined : value)));
}
