import { coerce } from '../../../src/engine/coerce';
import type { Data } from '../../../src/engine/fields';
import { playAction } from '../../../src/engine/play-action';
import type { Answers } from '../../../src/engine/questions';
import { system } from '../../../src/systems/lethal';
import { presets } from '../../../src/systems/lethal/presets';
import type { Sheet } from '../../../src/systems/lethal/sheet';

export { system };

export const evan = system.samples[0]!.sheet;

/** A preset as it would be on a sheet, with its name for an id. */
export function preset(name: string): Data {
  const { traits, armour, weapons, hazards = [] } = presets;
  const found = [...traits, ...armour, ...weapons, ...hazards].find((each) => each.name === name);
  if (!found) throw new Error(`There is no preset "${name}".`);
  return { ...found, id: name };
}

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
  const result = playAction(
    system.actions[action]!,
    situationOf(sheet, {}, inFight),
    input,
    answers,
  );
  if (!result.done) throw new Error(`It still asks for "${result.key}".`);
  return { ...result, sheet: result.sheet as Sheet };
}

export function statusOf(sheet: Data) {
  return system.status(coerce(system.sheet, sheet), system.options.initial);
}
