import { coerce } from '../../src/engine/coerce';
import type { Data } from '../../src/engine/fields';
import { playAction } from '../../src/engine/play-action';
import type { Answers } from '../../src/engine/questions';
import type { System } from '../../src/engine/system';

let events = 0;

/** Plays one system in a fight. Each sheet is `character` with some state laid over it. */
export function playing(system: System, character: Data = {}) {
  const options = system.options.initial;

  function situationOf(state: Data = {}) {
    const sheet = coerce(system.sheet, { ...character, ...state });
    return { shape: system.sheet, sheet, options, inFight: true, eventId: `event ${++events}` };
  }

  function next(action: string, state: Data, input: Data = {}, answers: Answers = {}) {
    return playAction(system.actions[action]!, situationOf(state), input, answers);
  }

  /** Takes an action that these answers must finish. */
  function take(action: string, state: Data, input: Data = {}, answers: Answers = {}) {
    const result = next(action, state, input, answers);
    if (!result.done) throw new Error(`It still asks for "${result.key}".`);
    return { ...result, sheet: result.sheet as any };
  }

  const statusOf = (state: Data) => system.status(situationOf(state).sheet, options);
  return { options, situationOf, next, take, statusOf };
}
