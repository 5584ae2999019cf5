import {
  isOpenTo,
  perform,
  type Action,
  type AnySheet,
  type Play,
  type SecondChanceOffer,
  type TableSet,
  type Verdict,
} from './action';
import { coerce } from './coerce';
import { throwDice, type Die } from './dice';
import { draftOf } from './draft';
import { copyOf, type Data, type GroupField, type Json } from './fields';
import { isAnswerTo, type Answers, type Question } from './questions';
import type { Step, Tag } from './status';
import { plain } from './words';

/** Everything that an action depends on, but for its input and its answers. */
export interface Situation<Sheet = AnySheet, Options = Data> {
  shape: GroupField<Sheet>;
  /** It must fit the shape, as any sheet that was folded or played does. */
  sheet: Sheet;
  options: Options;
  inFight: boolean;
  tableSets?: TableSet[];
  isOwnTurn?: boolean;
  /** Names the event, and so the list items that it makes. */
  eventId?: string;
}

/** Answers a question that has no answer yet, or leaves it to be asked. */
export type Answerer = (question: Question, key?: string) => Json | undefined;

export interface Answered {
  key: string;
  question: Question;
  answer: Json;
  /** How many lines the working had when it was asked. */
  stepsBefore: number;
  /** The id of the verdict that the next line gives, if it gives one. */
  gives?: string;
}

interface Progress {
  /** Only those that were used, in the order they were asked. */
  answers: Answers;
  /** The same with their questions, and without what the rule looked up. */
  answered: Answered[];
  steps: Step[];
  stakes: string[];
}

export interface Asking extends Progress {
  done: false;
  question: Question;
  /** Where its answer goes in `answers`. */
  key: string;
}

export interface Result<Sheet = AnySheet> extends Progress {
  done: true;
  sheet: Sheet;
  verdict: Verdict;
  gains: Tag[];
  /** The lines of the working that hold a sum or a die. */
  sums: Step[];
  damage?: number;
  detail?: string;
  days: number;
  secondChances: SecondChance[];
}

/** A way to play the same event again at a price, such as a reroll for a Fate point. */
export interface SecondChance extends Omit<SecondChanceOffer, 'isAffordable'> {
  /**
   * Run the same action on the same situation and input with these answers, and put the result in
   * the first one's place. `oddsOf` with them gives the odds.
   */
  answers: Answers;
}

const RECALLED = 'recalled ';

/** Runs an action from its start, up to the first question that nothing answers. Pure. */
export function playAction<Sheet extends AnySheet, Options extends Data>(
  action: Action<Sheet, Options>,
  situation: Situation<Sheet, Options>,
  input: Data,
  given: Answers = {},
  answerer?: Answerer,
): Asking | Result<Sheet> {
  const draft = draftOf(situation.shape, situation.sheet);
  const { play, record, offers } = startPlay(draft.sheet, situation, given);
  const { answers, answered, steps, stakes } = record;
  const finish = (verdict: Verdict): Result<Sheet> => ({
    done: true,
    sheet: draft.finished(),
    // It may hold a part of the draft, which could be neither stored nor sent to a worker.
    verdict: copyOf(verdict as unknown as Data) as unknown as Verdict,
    secondChances: offers
      .filter((offer) => offer.isAffordable())
      .map(({ key, label, detail, payer }) => ({
        label,
        detail,
        payer,
        answers: { ...answers, [key]: true },
      })),
    ...record,
  });
  if (!isOpenTo(action, play.sheet, play.options))
    return finish({ id: 'nothing', label: 'Nothing happens' });

  const procedure = perform(action, play, coerce(action.input, input));
  const keyFor = numbering();
  let next = procedure.next(null);
  while (!next.done) {
    const question = next.value;
    const key = keyFor(question.name);
    const answer = isAnswerTo(question, given[key]) ? given[key] : answerer?.(question, key);
    if (!isAnswerTo(question, answer))
      return { done: false, question, key, answers, answered, steps, stakes };
    answers[key] = answer;
    answered.push({ key, question, answer, stepsBefore: steps.length });
    next = procedure.next(answer);
  }
  return finish(next.value);
}

/** Gives `name` the first time, and then `name#2` and so on. */
export function numbering(): (name: string) => string {
  const uses = new Map<string, number>();
  return (name) => {
    const times = (uses.get(name) ?? 0) + 1;
    uses.set(name, times);
    return times === 1 ? name : `${name}#${times}`;
  };
}

type KeyedOffer = SecondChanceOffer & { key: string };

type PlayRecord = Progress & Pick<Result, 'gains' | 'sums' | 'damage' | 'detail' | 'days'>;

function startPlay<Sheet extends AnySheet, Options>(
  draft: Sheet,
  situation: Situation<Sheet, Options>,
  given: Answers,
): { play: Play<Sheet, Options>; record: PlayRecord; offers: KeyedOffer[] } {
  const record: PlayRecord = {
    answers: {},
    answered: [],
    steps: [],
    stakes: [],
    gains: [],
    sums: [],
    days: 0,
  };
  const offers: KeyedOffer[] = [];
  const keyFor = numbering();
  let idsMade = 0;
  const play: Play<Sheet, Options> = {
    sheet: draft,
    options: situation.options,
    inFight: situation.inFight,
    tableSets: situation.tableSets ?? [],
    note(label, value) {
      const verdict = typeof value === 'object' ? value : undefined;
      const shown =
        typeof value === 'number' ? plain(value) : (verdict?.label ?? (value as string));
      const step = shown === undefined ? { label } : { label, value: shown };
      const latest = record.answered.at(-1);
      const isNext = latest?.stepsBefore === record.steps.length;
      if (isNext && verdict) latest.gives = verdict.id;
      if ((isNext && latest.question.kind === 'roll') || typeof value === 'number')
        record.sums.push(step);
      record.steps.push(step);
    },
    gain(label, severity) {
      record.gains.push(severity === undefined ? { label } : { label, severity });
    },
    tell(damage, kind) {
      record.damage ??= damage;
      record.detail ??= `${plain(damage)} ${kind}`;
    },
    stakes(text) {
      record.stakes.push(text);
    },
    passed(days) {
      record.days += days;
    },
    isOwnTurn() {
      const key = `${RECALLED}own turn`;
      if (given[key] ?? situation.isOwnTurn) record.answers[key] = true;
      return key in record.answers;
    },
    newId: () => `${situation.eventId ?? 'new'}.${++idsMade}`,
    recall(key, field, read) {
      const kept = RECALLED + key;
      const value = coerce(field, Object.hasOwn(given, kept) ? given[kept] : read());
      record.answers[kept] = value;
      return coerce(field, value);
    },
    secondChance(name, offer) {
      const key = keyFor(`${RECALLED}second chance ${name}`);
      if (given[key] !== true || !offer.isAffordable()) {
        offers.push({ ...offer, key });
        return false;
      }
      record.answers[key] = true;
      return true;
    },
  };
  return { play, record, offers };
}

/** The app's dice: throws every roll, and leaves the choices to the player. */
export function rolling(die: Die): Answerer {
  return (question) => (question.kind === 'roll' ? throwDice(question.dice, die) : undefined);
}

/** Throws every roll and takes the usual option of every choice. */
export function unattended(die: Die): Answerer {
  return (question) =>
    question.kind === 'roll' ? throwDice(question.dice, die) : question.options[0]?.value;
}

export function playUnattended<Sheet extends AnySheet, Options extends Data>(
  action: Action<Sheet, Options>,
  situation: Situation<Sheet, Options>,
  input: Data,
  die: Die,
): Result<Sheet> {
  const result = playAction(action, situation, input, {}, unattended(die));
  if (!result.done) throw new Error(`"${result.question.label}" has no possible answer.`);
  return result;
}
