/** What an action would do, for a screen to show before anything is rolled or saved. */
import { walkOdds, type Odds } from '../../engine/odds';
import { playAction } from '../../engine/play-action';
import type { Answers, Question } from '../../engine/questions';
import { titleOf, type ActionRequest } from '../../log/content';

export interface Preview {
  title: string;
  /** The sum so far: "12 − armour 2". */
  sums: string[];
  /** What it would ask next. Absent where it needs nothing more. */
  question?: Question;
}

export function previewOf(request: ActionRequest, answers: Answers = {}): Preview {
  const next = playAction(request.action, request.situation, request.input, answers);
  const question = next.done ? undefined : next.question;
  return { title: titleOf(request), sums: next.stakes, question };
}

/** Enough for a hit of two dice, and done before the next frame or two. */
const QUICK_RUNS = 100;

/** Gives nothing where the odds take too long to find on the page. */
export function quickOddsOf(request: ActionRequest, answers: Answers = {}): Odds | undefined {
  const { action, situation, input } = request;
  return walkOdds(action, situation, input, answers, { mostRuns: QUICK_RUNS }).odds;
}
