/** Time played on copies of sheets, to see what it would do. */
import { quietly, type Action, type AnySheet, type Play } from '../action';
import { limitsOf } from '../dice';
import { noInput, type Data } from '../fields';
import { elapse, leaveFight } from '../system/pass-time';
import { playAction, type Answerer } from '../play-action';
import type { Procedure } from '../questions';
import type { Stretch } from '../recovery';
import { careFrom, type Member, type Ward } from './care';

/** Every roll at one end of its range, and the usual option of every choice. */
function extreme(end: 'min' | 'max'): Answerer {
  return (question) =>
    question.kind === 'roll' ? limitsOf(question.dice)[end] : question.options[0]?.value;
}

export const LOWEST_DICE = extreme('min');
export const HIGHEST_DICE = extreme('max');

/** Gives the sheet as `procedure` would leave it. */
export function imagine(
  { system, options }: Pick<Ward, 'system' | 'options'>,
  sheet: AnySheet,
  dice: Answerer,
  procedure: (play: Play<AnySheet, Data>) => Procedure,
): AnySheet {
  const action: Action = {
    label: 'Imagined',
    input: noInput,
    *procedure(play) {
      yield* procedure(quietly(play));
      return { label: 'Over' };
    },
  };
  const result = playAction(
    action,
    { shape: system.sheet, sheet, options, inFight: false },
    {},
    {},
    dice,
  );
  if (!result.done) throw new Error(`"${result.question.label}" has no possible answer.`);
  return result.sheet;
}

/**
 * Each patient's care over one stretch. Carers mostly work at the day's end, and so are taken as
 * the stretch will leave them: a medic who is Dazed after a fight has slept that off by then.
 */
export function careOver(
  ward: Ward,
  skilled: Member[],
  stretch: Stretch,
): (patient: string) => Data {
  const { system, options, plan } = ward;
  const { recovery } = system;
  const rest = { ...recovery.day.input.initial, ...plan.values };
  const carers = skilled
    .filter(({ sheet }) => !sheet.dead && !recovery.blocked(sheet, options))
    .map((carer) => ({
      ...carer,
      sheet: imagine(ward, carer.sheet, HIGHEST_DICE, function* (play) {
        yield* leaveFight(system, play);
        if (!recovery.tendsAtDawn) yield* elapse(system, play, stretch, rest);
      }),
    }));
  return careFrom(ward, carers);
}
