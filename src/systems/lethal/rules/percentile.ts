import { d100 } from '../../../engine/dice';
import { passedOrFailed } from '../../../engine/verdicts';
import { counted, plain, spellOut } from '../../../engine/words';
import { range, tens, totalOf, unlessZero, type Modifier } from '../../../engine/numbers';
import { aside, roll, type Procedure, type Roll } from '../../../engine/questions';
import type { Characteristic } from '../data/terms';
import type { Options } from '../options';
import type { Play, Sheet } from '../sheet';
import { wordsOf } from '../words';
import { current, fateLeft, modifiersTo, penalties } from './character';

const ALWAYS_FAILS = 96;
const FATE_BONUS = 10;
/** The worst first, since it nearly always differs from the best. */
const EVERY_ROLL = range(1, 100).toReversed();

export interface Attempt {
  /** 0 where no roll was asked for, since none could change the result. */
  rolled: number;
  passed: boolean;
  /** Degrees of Success, which are 0 on a failure. */
  degrees: number;
  /** Degrees of Failure, which are 0 on a pass. */
  failure: number;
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
  /** The medic or ally who makes it, if it is not their own. Only a party member has Fate for it. */
  by?: object;
  /** Whether the roll fails though it is under the target, as a jam does. */
  spoils?(attempt: Attempt): boolean;
  /** Its Degrees of Success are of use at the table, whatever the rule takes from them. */
  showsDegrees?: boolean;
  /** It cannot change the verdict, so the pad's stakes and odds leave it out. */
  isAside?: boolean;
  soFar?: Roll['soFar'];
}

export function attemptAt(target: number, rolled: number, options: Options): Attempt {
  const botched = rolled >= ALWAYS_FAILS;
  if (botched || rolled > target) {
    const failure = Math.max(1, 1 + tens(rolled) - tens(Math.max(0, target)));
    return { rolled, passed: false, degrees: 0, failure, botched };
  }
  const degrees = {
    tens: 1 + tens(target) - tens(rolled),
    marginPlusOne: 1 + tens(target - rolled),
    margin: tens(target - rolled),
  }[options.degrees];
  return { rolled, passed: true, degrees, failure: 0, botched };
}

export function* percentileTest(play: Play, test: Test): Procedure<Attempt> {
  const isFavoured = play.sheet.favoured && !test.by && totalOf(test.modifiers) < ALWAYS_FAILS - 1;
  const modifiers = [...test.modifiers, ...unlessZero('Fate', isFavoured ? FATE_BONUS : 0)];
  const target = totalOf(modifiers);
  const grade = gradeOf(play, test, target);

  const sum = spellOut(inPartysWords(modifiers, play.options));
  play.note(`${test.label}: ${sum}`, target);
  const best = grade(1);
  if (EVERY_ROLL.every((rolled) => grade(rolled) === best)) {
    play.note('No roll could change this');
    return { ...attemptAt(target, ALWAYS_FAILS - 1, play.options), rolled: 0 };
  }

  if (isFavoured) play.sheet.favoured = false;
  if (!test.isAside) play.stakes(`${test.label} on ${plain(target)}`);
  const rolled = yield* roll({
    ...percentileRoll(test.die, test.label, target),
    grade: test.isAside ? aside : grade,
    sum,
    soFar: test.soFar,
  });
  return yield* settleRoll(play, test, target, rolled);
}

function inPartysWords(modifiers: Modifier[], options: Options): Modifier[] {
  const names: Record<string, string> = wordsOf(options).short;
  return modifiers.map((each) => ({ ...each, label: names[each.id ?? ''] ?? each.label }));
}

type RolledTest = Omit<Test, 'modifiers'>;

function gradeOf(play: Play, test: RolledTest, target: number): NonNullable<Roll['grade']> {
  return (rolled) => test.matters(attemptAt(target, rolled, play.options));
}

export function percentileRoll(name: string, label: string, target: number): Omit<Roll, 'kind'> {
  const detail = target < 1 ? 'Cannot pass' : `${Math.min(target, ALWAYS_FAILS - 1)} or under`;
  return { name, label, detail, dice: d100 };
}

/** Notes a roll, and offers what a Fate point can do about it: a reroll, or one more degree. */
export function* settleRoll(
  play: Play,
  test: RolledTest,
  target: number,
  rolled: number,
): Procedure<Attempt> {
  let attempt = noteAttempt(play, test, target, rolled);

  if (!attempt.passed && target > 0 && spendsFate(play, test, test.die, `Reroll ${test.label}`)) {
    const again = yield* roll({
      ...percentileRoll(`${test.die} again`, `${test.label}, second roll`, target),
      grade: test.isAside ? aside : gradeOf(play, test, target),
    });
    attempt = noteAttempt(play, test, target, again);
  }

  const better = { ...attempt, degrees: attempt.degrees + 1 };
  const helps =
    attempt.passed && (test.showsDegrees || test.matters(better) !== test.matters(attempt));
  const isRaised =
    helps && spendsFate(play, test, `${test.die} degree`, `Add a degree to ${test.label}`);
  return isRaised ? better : attempt;
}

function spendsFate(play: Play, { by }: RolledTest, name: string, label: string): boolean {
  if (by) return helperSpendsFate(play, (by as { member?: string }).member, name, label);
  const isAffordable = (): boolean => fateLeft(play.sheet) > 0;
  if (!play.secondChance(name, { label, detail: '1 Fate point', isAffordable })) return false;
  play.sheet.fateSpent += 1;
  play.note('Spends a Fate point', label);
  play.gain(`Fate spent · ${fateLeft(play.sheet)} left`);
  return true;
}

/** The point is on the helper's own sheet, so whoever takes the offer checks it and spends it. */
function helperSpendsFate(
  play: Play,
  member: string | undefined,
  name: string,
  label: string,
): boolean {
  if (!member) return false;
  const payer = { member, action: 'spendFateOnAnother' };
  const isTaken = play.secondChance(name, {
    label,
    detail: '1 Fate point',
    payer,
    isAffordable: () => true,
  });
  if (isTaken) play.note('The helper spends a Fate point', label);
  return isTaken;
}

function noteAttempt(play: Play, test: RolledTest, target: number, rolled: number): Attempt {
  const tried = attemptAt(target, rolled, play.options);
  const attempt = test.spoils?.(tried) ? { ...tried, passed: false, degrees: 0 } : tried;
  const passed = `Passed, ${counted(attempt.degrees, 'degree')}`;
  play.note(`Rolled ${rolled}`, attempt.passed ? passed : passedOrFailed(false));
  return attempt;
}

export function isPassed({ passed }: Attempt): boolean {
  return passed;
}

/** A character's own test: the characteristic, what the rule adds, their penalty and their traits. */
export function ownTest(sheet: Sheet, tested: Characteristic, ...added: Modifier[]): Modifier[] {
  return [
    { id: tested, label: tested, value: current(sheet, tested) },
    ...added,
    ...penalties(sheet),
    ...modifiersTo(sheet, tested),
  ];
}
