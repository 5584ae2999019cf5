import { d100 } from '../../../engine/dice';
import { counted, plain, spellOut } from '../../../engine/words';
import { range, tens, totalOf, type Modifier } from '../../../engine/numbers';
import { roll, type Procedure, type Roll } from '../../../engine/questions';
import type { Characteristic } from '../data/terms';
import type { Options } from '../options';
import type { Play, Sheet } from '../sheet';
import { current, penalties } from './character';

const ALWAYS_FAILS = 96;
const EVERY_ROLL = range(1, 100);

export interface Attempt {
  passed: boolean;
  degrees: number;
  /** 96 or more, which infects the patient of a Medicae test. */
  botched: boolean;
}

export interface Test {
  die: string;
  label: string;
  /** The starting value first, then what modifies it. */
  modifiers: Modifier[];
  /** All that the rule takes from the attempt. Where every roll gives the same, none is asked for. */
  matters(attempt: Attempt): number | string | boolean;
}

export function attemptAt(target: number, rolled: number, options: Options): Attempt {
  const botched = rolled >= ALWAYS_FAILS;
  if (botched || rolled > target) return { passed: false, degrees: 0, botched };
  const degrees = {
    tens: 1 + tens(target) - tens(rolled),
    marginPlusOne: 1 + tens(target - rolled),
    margin: tens(target - rolled),
  }[options.degrees];
  return { passed: true, degrees, botched };
}

export function* percentileTest(play: Play, test: Test): Procedure<Attempt> {
  const target = totalOf(test.modifiers);
  const grade = (rolled: number): ReturnType<Test['matters']> =>
    test.matters(attemptAt(target, rolled, play.options));

  play.note(`${test.label}: ${spellOut(test.modifiers)}`, target);
  const best = grade(1);
  if (EVERY_ROLL.every((rolled) => grade(rolled) === best)) {
    play.note('No roll could change this');
    return attemptAt(target, ALWAYS_FAILS - 1, play.options);
  }

  play.stakes(`${test.label} on ${plain(target)}`);
  const rolled = yield* roll({ ...percentileRoll(test.die, test.label, target), grade });
  return noteAttempt(play, target, rolled);
}

export function percentileRoll(name: string, label: string, target: number): Omit<Roll, 'kind'> {
  const detail = target < 1 ? 'Cannot pass' : `${Math.min(target, ALWAYS_FAILS - 1)} or under`;
  return { name, label, detail, dice: d100 };
}

export function noteAttempt(play: Play, target: number, rolled: number): Attempt {
  const attempt = attemptAt(target, rolled, play.options);
  const verdict = attempt.passed ? `Passed, ${counted(attempt.degrees, 'degree')}` : 'Failed';
  play.note(`Rolled ${rolled}`, verdict);
  return attempt;
}

/** A character's own test: the characteristic, what the rule adds, and their penalty. */
export function ownTest(sheet: Sheet, tested: Characteristic, ...added: Modifier[]): Modifier[] {
  return [{ label: tested, value: current(sheet, tested) }, ...added, ...penalties(sheet)];
}
