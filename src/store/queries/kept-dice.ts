/** Which of an event's dice and choices still apply when it is run again, changed. */
import { isRecalled, run } from '../../engine/run';
import { dequal } from 'dequal/lite';
import { perform, type Action } from '../../engine/action';
import type { Json } from '../../engine/fields';
import type { Answers, Question } from '../../engine/questions';
import type { ActionRequest } from '../../log/content';

export interface Answered {
  key: string;
  question: Question;
  answer: Json;
}

/** The questions that the action asks and these answers settle, up to the first that they do not. */
export function answeredIn(
  { action, situation, input }: ActionRequest,
  answers: Answers,
): Answered[] {
  const asked: Question[] = [];
  const watched: Action = {
    ...action,
    *procedure(play, given) {
      const running = perform(action, play, given);
      let next = running.next(null);
      while (!next.done) {
        asked.push(next.value);
        next = running.next(yield next.value);
      }
      return next.value;
    },
  };
  const used = Object.entries(run(watched, situation, input, answers).answers);
  return used
    .filter(([key]) => !isRecalled(key))
    .map(([key, answer], index) => ({ key, answer, question: asked[index] as Question }));
}

/** A total thrown on a d10 says nothing about a d5, though it is asked for under the same name. */
export function keptAnswers(played: Answered[], answers: Answers, changed: ActionRequest): Answers {
  const diceOf = (question: Question): unknown => question.kind === 'roll' && question.dice;
  const thrown = new Map(played.map(({ key, question }) => [key, diceOf(question)]));
  const spoilt = answeredIn(changed, answers).filter(
    ({ key, question }) => thrown.has(key) && !dequal(thrown.get(key), diceOf(question)),
  );
  return without(
    answers,
    spoilt.map(({ key }) => key),
  );
}

export function without(answers: Answers, keys: string[]): Answers {
  return Object.fromEntries(Object.entries(answers).filter(([key]) => !keys.includes(key)));
}
