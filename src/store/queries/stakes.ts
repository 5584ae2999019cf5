/** What an action would do, for a screen to show before anything is rolled or saved. */
import { oddsOf, type Odds } from '../../engine/odds';
import type { Answers, Question } from '../../engine/questions';
import { run } from '../../engine/run';
import type { ActionRequest } from '../../log/content';

export interface Preview {
  /** The sum so far: "12 − armour 2". */
  sums: string[];
  /** What it would ask next. Absent where it needs nothing more. */
  question?: Question;
}

export function previewOf(
  { action, situation, input }: ActionRequest,
  answers: Answers = {},
): Preview {
  const next = run(action, situation, input, answers);
  return { sums: next.stakes, question: next.done ? undefined : next.question };
}

export interface Stakes extends Preview {
  odds?: Odds;
}

export function stakesOf(request: ActionRequest, answers: Answers = {}): Stakes {
  const { action, situation, input } = request;
  const preview = previewOf(request, answers);
  // Until a choice is made, its own buttons say what each option costs.
  const isChoice = preview.question?.kind === 'choice' && !preview.question.showsOdds;
  return { ...preview, odds: isChoice ? undefined : oddsOf(action, situation, input, answers) };
}
