/** What an action would do, for a screen to show before anything is rolled or saved. */
import { shallow } from 'zustand/shallow';
import { afterPaint } from '../../device/after-paint';
import type { Data } from '../../engine/fields';
import { oddsOf, type Odds } from '../../engine/odds';
import type { Answers, Question } from '../../engine/questions';
import { run } from '../../engine/run';
import { titleOf, type ActionRequest } from '../../log/content';

export interface Preview {
  title: string;
  /** The sum so far: "12 − armour 2". */
  sums: string[];
  /** What it would ask next. Absent where it needs nothing more. */
  question?: Question;
}

export interface Stakes extends Preview {
  odds?: Odds;
}

interface Known {
  request: ActionRequest;
  preview: Preview;
  stakes?: Stakes;
  /** How long its odds took to work out. */
  milliseconds?: number;
}

/** Enough for the number on a pad, and for each that the next key could make of it. */
const MOST_KEPT = 32;

/** By input and answers, oldest first. The rules are pure, so an equal request needs no second run. */
const recent = new Map<string, Known>();

function lookUp(request: ActionRequest, answers: Answers): Known {
  const { action, situation, input } = request;
  const key = JSON.stringify([input, answers]);
  const kept = recent.get(key);
  if (kept?.request.action === action && shallow(kept.request.situation, situation)) return kept;

  const next = run(action, situation, input, answers);
  const question = next.done ? undefined : next.question;
  const known = { request, preview: { title: titleOf(request), sums: next.stakes, question } };
  recent.delete(key);
  recent.set(key, known);
  const [oldest = key] = recent.keys();
  if (recent.size > MOST_KEPT) recent.delete(oldest);
  return known;
}

export function previewOf(request: ActionRequest, answers: Answers = {}): Preview {
  return lookUp(request, answers).preview;
}

export function stakesOf(request: ActionRequest, answers: Answers = {}): Stakes {
  const known = lookUp(request, answers);
  if (known.stakes) return known.stakes;

  const { action, situation, input } = request;
  const { question } = known.preview;
  // Until a choice is made, its own buttons say what each option costs.
  const isChoice = question?.kind === 'choice' && !question.showsOdds;
  const started = performance.now();
  const odds = isChoice ? undefined : oddsOf(action, situation, input, answers);
  known.milliseconds = performance.now() - started;
  return (known.stakes = { ...known.preview, odds });
}

/** Odds that take longer than this could hold up a tap, and so are left until they are wanted. */
const SLOW_MS = 30;

/**
 * Works out the stakes of this request with each of these inputs, one at a time between other tasks,
 * so that they are known by the time they are asked for. Gives the function that stops it.
 */
export function workOutAhead(
  request: ActionRequest,
  answers: Answers = {},
  inputs: () => Data[],
): () => void {
  let isWanted = true;
  function workOut(last: ActionRequest, [input, ...rest]: Data[]): void {
    if (!isWanted || !input || (lookUp(last, answers).milliseconds ?? 0) > SLOW_MS) return;
    const next = { ...request, input };
    stakesOf(next, answers);
    setTimeout(() => workOut(next, rest));
  }
  afterPaint(() => isWanted && workOut(request, inputs()));
  return () => void (isWanted = false);
}
