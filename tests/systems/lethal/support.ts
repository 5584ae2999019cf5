import { coerce } from '../../../src/engine/coerce';
import type { Data } from '../../../src/engine/fields';
import type { Answers } from '../../../src/engine/questions';
import { run } from '../../../src/engine/run';
import { system } from '../../../src/systems/lethal';
import type { Sheet } from '../../../src/systems/lethal/sheet';

export { system };

export const evan = system.samples[0]!.sheet;

export function situationOf(sheet: Data, options: Data = {}, inFight = true) {
  return {
    shape: system.sheet,
    sheet: coerce(system.sheet, sheet),
    options: coerce(system.options, options),
    inFight,
  };
}

/** Takes an action that these answers must finish. */
export function take(
  sheet: Data,
  action: string,
  input: Data = {},
  answers: Answers = {},
  inFight = true,
) {
  const result = run(system.actions[action]!, situationOf(sheet, {}, inFight), input, answers);
  if (!result.done) throw new Error(`It still asks for "${result.key}".`);
  return { ...result, sheet: result.sheet as Sheet };
}

export function statusOf(sheet: Data) {
  return system.status(coerce(system.sheet, sheet), system.options.initial);
}
