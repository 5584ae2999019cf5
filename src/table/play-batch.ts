/** The one way that the rules are played on the table. */
import type { Die } from '../engine/dice';
import type { Json } from '../engine/fields';
import {
  numbering,
  playAction,
  rolling,
  type Answerer,
  type Asking,
  type Result,
} from '../engine/play-action';
import { isAnswerTo, type Answers, type Question } from '../engine/questions';
import { titleOf } from '../log/content';
import { kindOf, type LogId } from '../log/ids';
import { hasTurnOrder } from '../log/records/party';
import type { Asked, Ending, OpenBatch, Played, Playing, TableInPlay } from './batch';
import { requestOn, viewAfter, type SheetRequest } from './requests';
import type { Table } from './table';
import { characterView, followsGm, isInCrowd, mayTake, type CharacterView } from './views';

export interface Answer {
  step: string;
  key: string;
  value: Json;
}

/** The app's dice, and whether they are used for every roll or only where a step says so. */
export interface Roller {
  die: Die;
  rollsAll: boolean;
  /** Takes the usual option of every choice, for a forecast. */
  choosesAll?: boolean;
}

/** A die or a choice that has its answer. */
export interface Answered extends Asked {
  value: Json;
  /** "Passed, 4 degrees". */
  meaning: string;
}

interface Progress {
  /** Every question that has been answered so far, in order. */
  answered: () => Answered[];
}

export interface Waiting extends Progress {
  done: false;
  asked: Asked;
  /** What the app rolled or looked up on the way, which must be given again with the answer. */
  found: Answer[];
}

export interface Finished extends Ending, Progress {
  done: true;
  played: Played[];
  answers: Answer[];
}

/** Plays a batch up to the first question that someone at the table must answer. Saves nothing. */
export function playBatch(
  table: Table,
  batch: OpenBatch,
  given: Answer[],
  roller: Roller,
): Waiting | Finished {
  const known = new Map<string, Answers>();
  const learn = ({ step, key, value }: Answer): void => {
    known.set(step, Object.assign(known.get(step) ?? {}, { [key]: value }));
  };
  given.forEach(learn);

  const found: Answer[] = [];
  const played: Played[] = [];
  const latest = new Map<LogId, Played | CharacterView>();
  const eventCounts = new Map<LogId, { place: number; events: number }>();
  const trail: (() => Answered[])[] = [];
  // Steps are named and not numbered, so that each keeps its dice if an earlier one drops out.
  const numbered = numbering();

  function note(step: string, answers: Answers): void {
    for (const [key, value] of Object.entries(answers)) {
      if (known.get(step)?.[key] === value) continue;
      found.push({ step, key, value });
      learn({ step, key, value });
    }
  }

  /** Counted for each log, so that a reroll which adds a step leaves other sheets' events their ids. */
  function nextEventId(log: LogId): string {
    const count = eventCounts.get(log) ?? { place: eventCounts.size + 1, events: 0 };
    eventCounts.set(log, count);
    return `${batch.id}-${count.place}-${++count.events}`;
  }

  function* play(
    step: string,
    request: SheetRequest,
    kept?: Answers,
    isRolledByApp = false,
  ): Playing<Played> {
    const { view, action, situation, input } = request;
    const answerer = answererFor(roller, isRolledByApp, isInCrowd(view));
    const result = playAction(
      action,
      situation,
      input,
      { ...request.earlyDice, ...kept, ...known.get(step) },
      answerer,
    );
    note(step, result.answers);
    trail.push(() => answeredIn(step, request, result));
    while (!result.done) {
      const { question, key, answers } = result;
      const about = { name: view.character.name, title: titleOf(request) };
      yield { step, question, key, ...about, progress: { request, answers } };
    }
    const taken = {
      request,
      result: withoutTurnOffer(table, view, result),
      step,
      byApp: roller.rollsAll,
    };
    played.push(taken);
    latest.set(view.log, taken);
    return taken;
  }

  const inPlay: TableInPlay = {
    ...table,
    play: (request, kept) =>
      play(numbered(stepName(request.view.log, request.actionId)), request, kept),
    forget: (view) => void latest.set(view.log, view),
    view(log) {
      const last = latest.get(log);
      if (!last || !('result' in last)) return last ?? characterView(table, log);
      const view = viewAfter(table, last.request, last.result);
      latest.set(log, view);
      return view;
    },
    *take(step) {
      const view = inPlay.view(step.log);
      const isNoted = step.isForAll && kindOf(step.log) === 'sheet';
      if (!view?.character.present || !(isNoted || mayTake(view, step))) return undefined;
      const name = numbered(stepName(step.log, step.action));
      const eventId = step.eventId ?? nextEventId(step.log);
      const request = requestOn(table, view, step.action, step.input, { ...step, eventId });
      return yield* play(name, request, step.given, step.isRolledByApp);
    },
    *takeAll(steps) {
      const first = played.length;
      for (const step of steps) yield* inPlay.take(step);
      return played.slice(first);
    },
    *ask(title, procedure) {
      const step = numbered(title);
      let next = procedure.next(null);
      while (!next.done) {
        const question = next.value;
        const key = numbered(`${step} ${question.name}`);
        const kept = known.get(step)?.[key];
        const value = isAnswerTo(question, kept) ? kept : answererFor(roller)(question);
        while (value === undefined) yield { step, question, key, title };
        note(step, { [key]: value });
        trail.push(() => [
          { step, key, question, title, value, meaning: meaningOf(question, value) ?? '' },
        ]);
        next = procedure.next(value);
      }
      return next.value;
    },
  };

  const next = batch.script(inPlay, ...batch.args).next();
  const answered = (): Answered[] => trail.flatMap((each) => each());
  return next.done
    ? { done: true, played, answers: [...given, ...found], answered, ...next.value }
    : { done: false, asked: next.value, found, answered };
}

function meaningOf(question: Question, value: Json): string | undefined {
  return question.kind === 'roll' && typeof value === 'number'
    ? question.means?.(value)
    : undefined;
}

/** A die means what the working says next. The step's last one also gives its result. */
function answeredIn(step: string, request: SheetRequest, result: Asking | Result): Answered[] {
  const about = { step, name: request.view.character.name, title: titleOf(request) };
  return result.answered.map(({ key, question, answer: value, stepsBefore, gives }, index) => {
    const next = result.answered[index + 1];
    const [line] = result.steps.slice(stepsBefore, next?.stepsBefore);
    const own =
      meaningOf(question, value) ??
      (Number(line?.value) ? `Makes ${line?.value}` : (line?.value ?? line?.label));
    const ending = !next && result.done && result.verdict.id !== gives ? result.verdict.label : '';
    // "Failed: Pinned" needs no "Failed" before it, and "Failed, −3 SL" none after.
    const said = ending.startsWith(own ?? '')
      ? [ending]
      : [own, !own?.startsWith(ending) && ending];
    const meaning = said.filter(Boolean).join(' · ');
    return { ...about, key, question, value, meaning };
  });
}

/** A device that follows the GM's turn order knows who has acted, so it never asks. */
function withoutTurnOffer(table: Table, view: CharacterView, result: Result): Result {
  const offers = result.verdict.offers?.filter(({ action }) => action !== 'markActed');
  return offers && hasTurnOrder(view.party) && followsGm(table, view)
    ? { ...result, verdict: { ...result.verdict, offers } }
    : result;
}

/** The name of the first step that takes this action on this sheet. */
export function stepName(log: LogId, action: string): string {
  return `${log} ${action}`;
}

function answererFor(
  { die, rollsAll, choosesAll }: Roller,
  isRolledByApp = false,
  isMook = false,
): Answerer {
  return (question) => {
    if (question.kind === 'roll') {
      return rollsAll || isRolledByApp || question.isByApp ? rolling(die)(question) : undefined;
    }
    return choosesAll || (isMook && !question.aboutAttack) ? question.options[0]?.value : undefined;
  };
}
