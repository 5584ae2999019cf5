import { limitsOf, type Dice } from './dice';
import type { Json } from './fields';
import type { Severity } from './status';

export interface Roll {
  kind: 'roll';
  name: string;
  label: string;
  /** What is at stake, for whoever picks up the dice: "29 or under". */
  detail?: string;
  /** How the number to roll under adds up: "RC 38, Aim +10". */
  sum?: string;
  dice: Dice;
  /** The label says which dice, so a screen need not. */
  namesDice?: boolean;
  /**
   * Totals of one grade must lead to the same verdict. The odds then follow one total of each
   * grade and stay exact. `aside` is the grade of a roll that cannot change the verdict.
   */
  grade?: (total: number) => number | string | boolean;
  /**
   * All that the rest of the rule takes from the dice before this one. The odds work out what
   * follows once for each value, which keeps them exact where there are many dice.
   */
  soFar?: string;
  /** What a total means, for the dice tray: "Right arm". By default, the working's next line. */
  means?: (total: number) => string;
  /** A die of the attack itself, such as damage, which all who are caught in a blast share. */
  aboutAttack?: boolean;
  /** It only settles one of the verdict's `hits`, so the odds of the verdict itself pass it over. */
  isOfHit?: boolean;
  /** Nobody owns such a die, so the app throws it even where the rest are typed. */
  isByApp?: boolean;
  /** May be answered with `LATER`. */
  canWait?: boolean;
}

export interface Option<Value extends string = string> {
  value: Value;
  label: string;
  /** Where this option leaves the character. */
  detail?: string;
  severity?: Severity;
}

export interface Choice<Value extends string = string> {
  kind: 'choice';
  name: string;
  label: string;
  detail?: string;
  /** A fact about the attack that only the table knows, so it is asked even of a foe. */
  aboutAttack?: boolean;
  /** The first is the usual one: odds, forecasts and the GM's foes take it. */
  options: Option<Value>[];
  /** Set where the first option only leads to a roll, so that its odds are worth showing. */
  showsOdds?: boolean;
  /** How the odds word taking the first option, after "If". Empty where it cannot change them. */
  assumption?: string;
}

export type Question = Roll | Choice;

/** By question name. The second question of one name is `name#2`, and so on. */
export type Answers = Record<string, Json>;

export type Procedure<Result = void> = Generator<Question, Result, Json>;

export const LATER = 'later';

export const aside = (): number => 0;

export function* roll(question: Omit<Roll, 'kind' | 'canWait'>): Procedure<number> {
  return (yield { kind: 'roll', ...question }) as number;
}

/** Gives nothing when the player leaves the roll for later; the rule then notes it on the sheet. */
export function* rollOrWait(
  question: Omit<Roll, 'kind' | 'canWait'>,
): Procedure<number | undefined> {
  const answer = yield { kind: 'roll', canWait: true, ...question };
  return answer === LATER ? undefined : (answer as number);
}

export function* choose<Value extends string>(
  question: Omit<Choice<Value>, 'kind'>,
): Procedure<Value> {
  return (yield { kind: 'choice', ...question }) as Value;
}

/** What taking a choice's usual option takes for granted, where that can change the odds. */
export function assumptionOf(question: Question): string | undefined {
  if (question.kind !== 'choice') return undefined;
  return question.assumption ?? `${question.label}: ${question.options[0]?.label}`;
}

export function isAnswerTo(question: Question, answer: Json | undefined): answer is Json {
  if (question.kind === 'choice') return question.options.some(({ value }) => value === answer);
  if (answer === LATER) return question.canWait === true;
  const { min, max } = limitsOf(question.dice);
  return Number.isInteger(answer) && (answer as number) >= min && (answer as number) <= max;
}
