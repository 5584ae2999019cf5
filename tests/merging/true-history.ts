// What really happened at a table, and the sheets that it gives, worked out with no log at all.
import { coerce } from '../../src/engine/coerce';
import type { Data } from '../../src/engine/fields';
import type { Answers, Question } from '../../src/engine/questions';
import { run } from '../../src/engine/run';
import type { System } from '../../src/engine/system';
import { answerTo } from './seats';

export interface Fact {
  /** Whose sheet it happened to. A move changes this. */
  log: string;
  /** An action, with its input, or else a change by hand. */
  action?: string;
  input?: Data;
  /** The second chances that were taken. */
  answers?: Answers;
  inFight?: boolean;
  edit?: (sheet: any) => void;
  isRemoved?: boolean;
}

/** The table's own dice: one question about one kind of blow always rolls the same, whoever asks it. */
export function trueDie(question: Question, input: Data) {
  return answerTo(question, JSON.stringify([input.location, input.type]));
}

export function trueSheet(system: System, facts: Fact[], log: string, start: Data) {
  let sheet = coerce(system.sheet, start);
  const options = system.options.initial;
  for (const fact of facts.filter((each) => each.log === log && !each.isRemoved)) {
    const { action: id, input = {}, answers = {}, edit } = fact;
    edit?.(sheet);
    // Nobody has two turns in one round, however often the button is tapped.
    if (!id || (id === 'endTurn' && sheet.acted)) continue;
    const action = system.actions[id]!;
    const inFight = fact.inFight ?? action.time === 'fight';
    const situation = { shape: system.sheet, sheet, options, inFight };
    const eventId = `fact ${facts.indexOf(fact)}`;
    const result = run(action, { ...situation, eventId }, input, answers, (question) =>
      trueDie(question, input),
    );
    if (!result.done) throw new Error(`No answer to ${result.key}`);
    sheet = result.sheet;
  }
  return sheet;
}

/** The items of a sheet's lists are named after their events, and those names are random. */
export function withoutIds(sheet: Data) {
  return JSON.parse(JSON.stringify(sheet, (key, value) => (key === 'id' ? undefined : value)));
}
