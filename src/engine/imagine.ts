/** Rules played on a copy of a sheet, to see what they would do. */
import { quietly, type Action, type AnySheet, type Play } from './action';
import { limitsOf } from './dice';
import { noInput, type Data } from './fields';
import { playAction, type Answerer, type Situation } from './play-action';
import type { Procedure } from './questions';

/** Every roll at one end of its range, and the usual option of every choice. */
function extreme(end: 'min' | 'max'): Answerer {
  return (question) =>
    question.kind === 'roll' ? limitsOf(question.dice)[end] : question.options[0]?.value;
}

export const LOWEST_DICE = extreme('min');
export const HIGHEST_DICE = extreme('max');

/** Gives the sheet as `procedure` would leave it. Nothing befalls the dead. */
export function imagine<Sheet extends AnySheet, Options extends Data>(
  situation: Situation<Sheet, Options>,
  dice: Answerer,
  procedure: (play: Play<Sheet, Options>) => Procedure,
): Sheet {
  const action: Action<Sheet, Options> = {
    label: 'Imagined',
    input: noInput,
    *procedure(play) {
      yield* procedure(quietly(play));
      return { id: 'over', label: 'Over' };
    },
  };
  const result = playAction(action, situation, {}, {}, dice);
  if (!result.done) throw new Error(`"${result.question.label}" has no possible answer.`);
  return result.sheet;
}
